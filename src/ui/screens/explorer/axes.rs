//! Round numbers left of the plot and under it.

use std::ops::Range;

use super::numeral::Numeral;
use super::viewport::Viewport;
use super::zoom::round_numbers;
use crate::draw::{Area, Ink, LINE, Painter, at};
use crate::english::{ending_of, grouped};
use crate::params::HUGE;

/// The most characters in a number, and the room that they need left of the plot.
const LONGEST: usize = 7;
pub const MARGIN: f32 = LONGEST as f32 + 1.0;

/// Between two numbers, in units.
const GAP: f32 = 1.5;
const LEAST_PITCH: f32 = 6.0;
/// Squares this wide each have a number.
const EVERY_SQUARE_FROM: f32 = 3.0;
const TICK_LENGTH: f32 = 0.4;

/// A round number of squares between ticks, so that they are at least this many units apart.
fn interval(view: &Viewport, units: f32) -> u64 {
    let least = f64::from(units / view.size().x) * view.zoom.span as f64;
    round_numbers().find(|&step| step as f64 >= least).unwrap_or(u64::MAX)
}

/// The multiples of `step` that are in view along one axis.
pub fn ticks(mut blocks: impl Iterator<Item = Range<u64>>, step: u64) -> impl Iterator<Item = u64> {
    let first = blocks.next().unwrap_or_default();
    let end = blocks.last().map_or(first.end, |last| last.end);
    let ticks = std::iter::successors(first.start.checked_next_multiple_of(step), move |tick| tick.checked_add(step));
    ticks.take_while(move |&tick| tick < end)
}

/// In full, as `25e15`, or by its last digits that differ.
fn numeral(tick: u64, step: u64) -> Numeral {
    if tick < 1_000_000 {
        return Numeral::of(grouped(tick));
    }
    let zeros = if tick == 10u64.pow(tick.ilog10()) && step >= tick / 10 { tick.ilog10() } else { step.ilog10() };
    let power = Some(zeros).filter(|&zeros| zeros >= 3);
    // The power takes room from the digits.
    let room = power.map_or(LONGEST, |power| LONGEST - 3 - power.ilog10() as usize);
    Numeral { digits: ending_of(tick / 10u64.pow(power.unwrap_or(0)), room), power }
}

/// The squares between numbers. Both axes have the same, so that the grid is square.
pub fn step(painter: &Painter, view: &Viewport) -> u64 {
    let last = view.columns().last().map_or(0, |column| column.end.min(HUGE));
    let least = interval(view, if view.size().y < EVERY_SQUARE_FROM { LEAST_PITCH } else { EVERY_SQUARE_FROM });
    let has_room = |&step: &u64| {
        let widest = ticks(view.columns(), step).map(|tick| numeral(tick, step).width(painter)).fold(0.0, f32::max);
        step > last || interval(view, widest + GAP) <= step
    };
    round_numbers().filter(|&step| step >= least).find(has_room).unwrap_or(least)
}

pub fn paint(painter: &mut Painter, view: &Viewport) {
    let (theme, area, step, dot) = (painter.theme, view.area, step(painter, view), view.output.dot());
    let (has_pixels, plane) = (painter.has_pixels(), view.plane());
    let place = |pair| if has_pixels { view.point(pair) } else { view.block(pair).centre() };
    if has_pixels {
        painter.fill(Area::new(area.x - dot.x, plane.y, dot.x, plane.h + dot.y), theme.faint);
        painter.fill(Area::new(area.x, area.bottom(), plane.w, dot.y), theme.faint);
    } else if painter.is_sketch() {
        painter.line(at(area.x - 0.5, plane.y + 1.0), at(area.x - 0.5, area.bottom() - 1.0), 1.0, theme.faint);
    }
    let mut name = at(area.x - 2.0, area.y);
    for b in ticks(view.rows(), step) {
        let (number, y) = (numeral(b, step), place((view.origin.0, b)).y);
        let (start, is_by_name) =
            (area.x - 1.0 - number.width(painter), y < name.y + if has_pixels { 3.0 } else { LINE });
        if !(area.y + 0.5..=area.bottom()).contains(&y) || (is_by_name && start - 2.0 < area.x - MARGIN) {
            continue;
        }
        name.x = if is_by_name { start - 1.5 } else { name.x };
        number.paint_before(painter, at(area.x - 1.0, y), theme.dim);
        if has_pixels {
            painter.fill(Area::around(at(area.x - TICK_LENGTH / 2.0, y), TICK_LENGTH, dot.y), theme.dim);
        }
    }
    for a in ticks(view.columns(), step) {
        let (number, x) = (numeral(a, step), place((a, view.origin.1)).x);
        if x >= area.x && x + number.width(painter) / 2.0 <= area.right() - if has_pixels { 0.4 } else { 1.0 } {
            number.paint(painter, at(x, area.bottom() + 1.25), theme.dim);
            if has_pixels {
                painter.fill(Area::around(at(x, area.bottom() + TICK_LENGTH / 2.0), dot.x, TICK_LENGTH), theme.dim);
            }
        }
    }
    painter.write(at(area.right(), area.bottom()), "a", Ink::bold(theme.text));
    painter.write(name, "b", Ink::bold(theme.text));
}
