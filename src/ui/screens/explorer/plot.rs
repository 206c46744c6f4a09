//! Paints the plane of Wythoff's game. The cost follows the pixels, never the range.

use std::ops::Range;

use super::viewport::Viewport;
use crate::draw::{Area, Ink, Paint, Painter, Ramp, Rgb, at, text};
use crate::english::grouped;
use crate::maths::golden;
use crate::params::HUGE;
use crate::play::pairs::Pair;

const PHI: f64 = 1.618_033_988_749_895;

/// The pairs with their smaller pile in a range, and those with their larger pile there, by n.
struct Pairs {
    by_smaller: Range<u64>,
    by_larger: Range<u64>,
}

impl Pairs {
    fn within(sizes: Range<u64>) -> Pairs {
        // The pair (0, 0) is below every size but 0, and each other size is in just one pair.
        let below = |size: u64| {
            size.checked_sub(1).map_or((0, 0), |last| {
                let smaller = golden::lowers_up_to(last);
                (smaller + 1, last - smaller + 1)
            })
        };
        let (from, to) = (below(sizes.start), below(sizes.end));
        Pairs { by_smaller: from.0..to.0, by_larger: from.1..to.1 }
    }

    /// The n of a pair in the block where this column meets that row, and whether its larger pile comes first.
    fn meet(&self, row: &Pairs) -> Option<(u64, bool)> {
        let shared = |x: &Range<u64>, y: &Range<u64>| Some(x.start.max(y.start)).filter(|&n| n < x.end.min(y.end));
        let above = shared(&self.by_smaller, &row.by_larger).map(|n| (n, false));
        above.or_else(|| shared(&self.by_larger, &row.by_smaller).map(|n| (n, true)))
    }
}

/// The P-position in the block that starts here, so that a lit pixel can be zoomed into; or else the block's start.
pub fn pair_in_block(view: &Viewport, (a, b): Pair) -> Pair {
    let within = |start: u64| Pairs::within(start..(start + view.zoom.span()).min(HUGE + 1));
    within(a).meet(&within(b)).map_or((a, b), |(n, is_mirrored)| {
        let (smaller, larger) = golden::pair(n);
        if is_mirrored { (larger, smaller) } else { (smaller, larger) }
    })
}

/// The first square of each block in view that holds a P-position.
pub fn lit_blocks(view: &Viewport) -> Vec<Pair> {
    let rows: Vec<(u64, Pairs)> = view.rows().map(|row| (row.start, Pairs::within(row))).collect();
    let mut lit = Vec::new();
    for column in view.columns() {
        let (a, pairs) = (column.start, Pairs::within(column));
        lit.extend(rows.iter().filter(|(_, row)| pairs.meet(row).is_some()).map(|&(b, _)| (a, b)));
    }
    lit
}

/// A round number of squares between grid lines or labels, so that they are at least this many pixels apart.
fn interval(view: &Viewport, pixels: u64) -> u64 {
    let least = (pixels * view.zoom.span()).div_ceil(view.zoom.side());
    (0..19)
        .flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)))
        .find(|&step| step >= least)
        .unwrap_or(u64::MAX)
}

/// The multiples of `step` that are in view along one axis.
fn ticks(blocks: impl Iterator<Item = Range<u64>>, step: u64) -> impl Iterator<Item = u64> {
    blocks.filter_map(move |block| block.start.checked_next_multiple_of(step).filter(|tick| block.contains(tick)))
}

/// The whole row, column and diagonal through a square.
pub fn paint_lines(painter: &mut Painter, view: &Viewport, (a, b): Pair, paint: Paint) {
    let (block, area) = (view.block((a, b)), view.area);
    painter.fill(Area { x: area.x, w: area.w, ..block }, paint);
    painter.fill(Area { y: area.y, h: area.h, ..block }, paint);
    for x in view.columns().map(|column| column.start) {
        (x + b).checked_sub(a).into_iter().for_each(|y| painter.fill(view.block((x, y)), paint));
    }
}

/// The squares that one move reaches.
pub fn paint_reach(painter: &mut Painter, view: &Viewport, from: Pair, paint: Paint) {
    let (block, area) = (view.block(from), view.area);
    let behind = Area::new(area.x, block.y, block.right() - area.x, area.bottom() - block.y);
    painter.clipped(behind, |painter| paint_lines(painter, view, from, paint));
}

/// A move, as a line that ends in a dot.
pub fn paint_move(painter: &mut Painter, view: &Viewport, from: Pair, to: Pair, colour: Rgb) {
    // A far block is drawn nearer, one axis at a time, so a slanting move is first cut down to the window.
    let (reach, near) = (view.zoom.span().saturating_mul(2000), view.origin.0);
    let cut = |(a, b): Pair| {
        let shift = i128::from(a.clamp(near.saturating_sub(reach), near.saturating_add(reach)).clamp(to.0, from.0))
            - i128::from(a);
        if from.0 > to.0 && from.1 > to.1 {
            ((i128::from(a) + shift) as u64, (i128::from(b) + shift) as u64)
        } else {
            (a, b)
        }
    };
    let (start, end) = (view.block(cut(from)), view.block(cut(to)));
    painter.line(start.centre(), end.centre(), (start.w / 4.0).max(1.0), colour);
    painter.disc(end.centre(), (end.w / 4.0).max(1.0), colour);
}

pub fn paint_ground(painter: &mut Painter, view: &Viewport) {
    let (theme, side) = (painter.theme, view.zoom.side());
    let plane = view.plane();
    painter.fill(plane, theme.panel);
    if side >= 2 {
        let tint = theme.panel.mix(theme.raised, if side >= 4 { 0.42 } else { 0.26 });
        let corner = (view.origin.0 + view.origin.1) % 2;
        for (up, row) in view.rows().enumerate() {
            let first = view.block((view.origin.0, row.start));
            for across in ((up as u64 + corner) % 2..=view.blocks().0).step_by(2) {
                painter.fill(first.shifted(at((across * side) as f32, 0.0)).overlap(plane), tint);
            }
        }
        return;
    }
    let (step, line) = (interval(view, 14), theme.panel.mix(theme.raised, 0.55));
    ticks(view.columns(), step).for_each(|a| painter.fill(Area { x: view.block((a, 0)).x, w: 1.0, ..plane }, line));
    ticks(view.rows(), step).for_each(|b| painter.fill(Area { y: view.block((0, b)).y, h: 1.0, ..plane }, line));
}

/// The lines of slope φ and 1/φ through the corner.
pub fn paint_rays(painter: &mut Painter, view: &Viewport) {
    let (side, span) = (view.zoom.side() as f64, view.zoom.span() as f64);
    let (paint, corner) =
        (painter.theme.gold.alpha(if side > 1.0 { 0.4 } else { 0.2 }), view.block(view.origin).centre());
    for mirrored in [false, true] {
        let (x, y) = if mirrored { (view.origin.1, view.origin.0) } else { view.origin };
        // How far above the view's corner the ray passes: the whole part exactly, and only the fraction as a float.
        let height = ((i128::from(golden::lower(x)) - i128::from(y)) as f64 + golden::fraction(x)) * side / span;
        let reach = f64::from(view.area.w + view.area.h);
        if height.abs() < 3.0 * reach {
            let [from, to] = [if x == 0 { 0.0 } else { -side }, reach].map(|along| {
                let (along, up) = (along as f32, (height + along * PHI) as f32);
                corner + if mirrored { at(up, -along) } else { at(along, -up) }
            });
            painter.clipped(view.plane(), |painter| painter.line(from, to, 1.0, paint));
        }
    }
}

/// A P-position, as large as its square allows.
pub fn paint_gem(painter: &mut Painter, block: Area, colour: Rgb) {
    if block.w < 4.0 {
        return painter.fill(block, colour);
    }
    painter.glow(block.inset(-block.w * 0.4, -block.w * 0.4), colour.alpha(0.16));
    crate::boards::ball(painter, block, &Ramp::of(colour));
}

pub fn paint_pairs(painter: &mut Painter, view: &Viewport) {
    for place in lit_blocks(view) {
        paint_gem(painter, view.block(place), painter.theme.gold);
    }
}

/// A frame round a square, large enough to find at any zoom.
pub fn paint_cursor(painter: &mut Painter, block: Area, colour: Rgb) {
    let reach = if block.w < 4.0 { 2.0 } else { 1.0 };
    painter.outline(block.inset(-reach, -reach), 1.0, colour);
}

/// At most 7 characters: a number in full, as `25e15`, or by its last digits that differ.
fn tick_label(tick: u64, step: u64) -> String {
    let zeros = if tick == HUGE { 18 } else { step.ilog10() };
    if tick < 1_000_000 {
        return grouped(tick);
    }
    let (head, power) = if zeros >= 3 { (tick / 10u64.pow(zeros), format!("e{zeros}")) } else { (tick, String::new()) };
    let (head, room) = (head.to_string(), 7 - power.len());
    if head.len() <= room { head + &power } else { format!("…{}{power}", &head[head.len() + 1 - room..]) }
}

/// The room that the labels need left of the plot.
pub const MARGIN: f32 = 8.0;

/// Numbers left of the plot and under it.
pub fn paint_axes(painter: &mut Painter, view: &Viewport) {
    let (theme, area) = (painter.theme, view.area);
    let step =
        interval(view, if view.zoom.side() == 2 { 10 } else { 4 }.max(if view.zoom.side() == 1 { 8 } else { 0 }));
    for b in ticks(view.rows(), step) {
        let y = view.block((0, b)).centre().y;
        if y >= area.y + 2.0 {
            painter.write_right(Area::new(area.x - MARGIN, y, MARGIN - 1.0, 2.0), &tick_label(b, step), theme.dim);
        }
    }
    let widest = view.columns().last().map_or(1, |column| grouped(column.end).len().min(7));
    let step = interval(view, if view.zoom.side() <= 2 { 10 } else { widest as u64 + 1 });
    for a in ticks(view.columns(), step) {
        let (label, x) = (tick_label(a, step), view.block((a, 0)).centre().x);
        if x + text::width(&label) as f32 / 2.0 <= area.right() - 2.0 {
            painter.label(at(x, area.bottom()), &label, theme.dim);
        }
    }
    painter.write(at(area.right() - 1.0, area.bottom()), "a", Ink::bold(theme.text));
    painter.write(at(area.x - 1.0, area.y), "b", Ink::bold(theme.text));
}

#[cfg(test)]
mod tests {
    use super::super::viewport::Zoom;
    use super::*;

    /// By visiting every column of every block, anywhere on the plane.
    #[test]
    fn a_block_is_lit_exactly_when_it_holds_a_p_position() {
        let mut rng = fastrand::Rng::with_seed(1);
        let pairs = golden::fibonacci_pairs().chain([
            (0, 0),
            golden::pair(102_334_155),
            golden::pair(golden::uppers_up_to(HUGE)),
        ]);
        for (a, b) in pairs {
            let place = if rng.bool() { (a, b) } else { (b, a) };
            let mut view = Viewport::new(Area::new(0.0, 0.0, 31.0, 22.0), Zoom::with_side(4));
            (0..rng.u8(..8)).for_each(|_| view.zoom_about(place, false));
            view.follow(place);
            let mut expected = Vec::new();
            for column in view.columns() {
                let partners: Vec<u64> = column.clone().map(golden::partner).collect();
                let rows = view.rows().filter(|row| partners.iter().any(|partner| row.contains(partner)));
                expected.extend(rows.map(|row| (column.start, row.start)));
            }
            assert!(!expected.is_empty());
            assert_eq!(lit_blocks(&view), expected, "{view:?}");
            for (x, y) in expected.into_iter().map(|block| pair_in_block(&view, block)) {
                assert!(golden::is_p_position(x, y));
            }
        }
    }

    #[test]
    fn every_zoom_out_to_the_whole_plane_keeps_a_pair_lit() {
        let place = golden::fibonacci_pairs().last().unwrap();
        let mut view = Viewport::new(Area::new(0.0, 0.0, 42.0, 42.0), Zoom::with_side(12));
        view.follow(place);
        for _ in 0..70 {
            view.zoom_about(place, false);
            assert!(lit_blocks(&view).into_iter().any(|lit| view.block(lit) == view.block(place)), "{view:?}");
        }
        assert_eq!(view, Viewport::showing(view.area, (HUGE, HUGE)));
    }
}
