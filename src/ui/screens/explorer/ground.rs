//! What the plane is drawn on: a chequerboard close up, and graph paper further out.

use super::axes::{self, ticks};
use super::viewport::Viewport;
use crate::draw::{Area, Paint, Painter, at, ease};

/// The sides of a square, in units, between which the chequers come and the paper's lines go.
const CHEQUERS_FROM: [f32; 2] = [0.9, 1.6];

/// The units between lines at which they start to show, show fully, start to fade, and are gone.
const LINE_PITCHES: [f32; 4] = [2.0, 4.5, 20.0, 45.0];

pub fn paint(painter: &mut Painter, view: &Viewport) {
    if painter.is_sketch() {
        return sketch(painter, view);
    }
    let (theme, side) = (painter.theme, view.size().y);
    let chequers = match painter.has_pixels() {
        true => ease::phase(side, CHEQUERS_FROM[0], CHEQUERS_FROM[1]),
        false => f32::from(side >= 2.0),
    };
    painter.fill(view.plane(), theme.panel);
    if chequers > 0.0 {
        let (count, first) = ((view.columns().count(), view.rows().count()), view.origin.0 + view.origin.1);
        let tint = theme.panel.mix(theme.raised, 0.34 * chequers).into();
        let is_tinted = |col: usize, row: usize| (first + (col + count.1 - 1 - row) as u64).is_multiple_of(2);
        painter.mosaic(
            view.first_blocks(count),
            count,
            |col, row| if is_tinted(col, row) { tint } else { Paint::NONE },
        );
    }
    if painter.has_pixels() {
        paint_paper(painter, view, 1.0 - chequers);
    } else if chequers == 0.0 {
        let (step, line, plane) = (axes::step(painter, view), theme.panel.mix(theme.raised, 0.4), view.plane());
        ticks(view.columns(), step)
            .for_each(|a| painter.fill(Area { y: plane.y, h: plane.h, ..view.block((a, 0)) }, line));
        ticks(view.rows(), step)
            .for_each(|b| painter.fill(Area { x: plane.x, w: plane.w, ..view.block((0, b)) }, line));
    }
}

/// Lines at every 5, 10, 50, 100… squares. Each set fades as it crowds, so none appears suddenly in a zoom.
fn paint_paper(painter: &mut Painter, view: &Viewport, strength: f32) {
    let (plane, dot, [first, full, fading, last]) = (view.plane(), view.output.dot(), LINE_PITCHES);
    for step in (0..18).flat_map(|power| [5, 10].map(|digit| digit * 10u64.pow(power))) {
        let pitch = (step as f64 / view.zoom.span as f64) as f32 * view.size().y;
        let strength = strength * ease::phase(pitch, first, full) * ease::phase(pitch, last, fading);
        if strength > 0.0 {
            let line = painter.theme.faint.alpha(0.2 * strength);
            for x in ticks(view.columns(), step).map(|a| view.point((a, view.origin.1)).x) {
                painter.fill(Area::around(at(x, plane.centre().y), dot.x, plane.h), line);
            }
            for y in ticks(view.rows(), step).map(|b| view.point((view.origin.0, b)).y) {
                painter.fill(Area::around(at(plane.centre().x, y), plane.w, dot.y), line);
            }
        }
    }
}

/// A cross wherever two numbers of the axes meet.
fn sketch(painter: &mut Painter, view: &Viewport) {
    let step = axes::step(painter, view);
    for place in ticks(view.columns(), step).flat_map(|a| ticks(view.rows(), step).map(move |b| (a, b))) {
        painter.label(view.block(place).centre(), "+", painter.theme.faint);
    }
}
