//! Rows, columns and diagonals, and moves along them.
//!
//! A slanting line is made of short pieces, so that only the cells that it crosses are painted again when it moves.

use std::ops::RangeBounds;

use super::plot::Halo;
use super::viewport::Viewport;
use crate::draw::{Area, Depth, Ink, Paint, Painter, Point, Rgb, at};
use crate::games::wythoff::winning_targets;
use crate::play::pairs::Pair;

/// From this side, in units, real pixels show each square of a line as a tile.
const TILES_FROM: f32 = 1.1;
/// Of a piece of a slanting line, in units.
const PIECE: f32 = 3.0;

#[derive(Clone, Copy, PartialEq)]
enum Line {
    Row,
    Column,
    Diagonal,
}

impl Line {
    const ALL: [Line; 3] = [Line::Row, Line::Column, Line::Diagonal];

    /// One block further from the corner.
    fn step(self, view: &Viewport) -> Point {
        let size = view.size();
        [at(size.x, 0.0), at(0.0, -size.y), at(size.x, -size.y)][self as usize]
    }

    /// Those of its blocks that are in view, and that are so many steps from a square. From the corner out.
    fn blocks(self, view: &Viewport, (a, b): Pair, steps: &impl RangeBounds<i64>) -> Vec<Area> {
        let ((across, up), span) = (view.offset((a, b)), view.zoom.span);
        let (count, own) =
            if self == Line::Column { (view.rows().count(), up) } else { (view.columns().count(), across) };
        let on = |from: u64, step: i64| (from / span).checked_add_signed(step).map(|block| block * span);
        let place = |step: i64| match self {
            Line::Row => Some((on(a, step)?, b)),
            Line::Column => Some((a, on(b, step)?)),
            Line::Diagonal => on(a, step).zip(on(b, step)),
        };
        let (plane, steps) = (view.plane(), (-own..count as i64 - own).filter(|step| steps.contains(step)));
        let is_in_view = |block: &Area| !block.inset(0.01, 0.01).overlap(plane).is_empty();
        steps.filter_map(place).map(|place| view.block(place)).filter(is_in_view).collect()
    }

    fn paint(self, painter: &mut Painter, view: &Viewport, through: Pair, steps: &impl RangeBounds<i64>, paint: Paint) {
        let (side, blocks) = (view.size().y, self.blocks(view, through, steps));
        let (Some(&first), Some(&last)) = (blocks.first(), blocks.last()) else { return };
        // With fewer colours, a tint would change its hue with the ground under it.
        let is_clear = painter.output.depth == Depth::True || painter.is_sketch();
        let paint = if is_clear { paint } else { painter.theme.panel.mix(paint.rgb, paint.alpha * 1.3).into() };
        if painter.is_sketch() {
            let beyond = self.step(view) * 0.4;
            painter.line(first.centre() - beyond, last.centre() + beyond, 1.0, paint.rgb);
        } else if painter.has_pixels() && side >= TILES_FROM {
            let tile = |block: Area| block.inset(block.w * 0.05, block.h * 0.05);
            blocks.into_iter().for_each(|block| painter.round_rect(tile(block), side * 0.18, paint));
        } else if self == Line::Diagonal {
            // Small squares that touch only at their corners look fainter than a row of them.
            blocks.into_iter().for_each(|block| painter.fill(block, paint.times(if side < 1.0 { 1.5 } else { 1.0 })));
        } else {
            painter.fill(first.union(last), paint);
        }
    }
}

/// The squares of the row, the column and the diagonal through a square, so many steps out from it.
pub fn paint_lines(painter: &mut Painter, view: &Viewport, through: Pair, steps: impl RangeBounds<i64>, paint: Paint) {
    Line::ALL.into_iter().for_each(|line| line.paint(painter, view, through, &steps, paint));
}

/// The squares that one move reaches.
pub fn paint_reach(painter: &mut Painter, view: &Viewport, from: Pair, colour: Rgb) {
    paint_lines(painter, view, from, ..0, colour.alpha(if view.size().y < 1.0 { 0.45 } else { 0.3 }));
}

pub fn paint_winning_moves(painter: &mut Painter, view: &Viewport, from: Pair) {
    for to in winning_targets(from.0, from.1) {
        paint_move(painter, view, from, to, painter.theme.hint);
    }
}

/// A move: a line to a ring.
pub fn paint_move(painter: &mut Painter, view: &Viewport, from: Pair, to: Pair, colour: Rgb) {
    let line = match (from.0 == to.0, from.1 == to.1) {
        (_, true) => Line::Row,
        (true, _) => Line::Column,
        _ => Line::Diagonal,
    };
    let (start, end) = (view.offset(from), view.offset(to));
    let steps = if line == Line::Column { start.1 - end.1 } else { start.0 - end.0 };
    let blocks = line.blocks(view, to, &(0..=steps));
    if let (Some(&near), Some(&far)) = (blocks.first(), blocks.last()) {
        let (step, target) = (line.step(view), view.block(to));
        // An end that is out of view is drawn just out of view.
        let beyond = step * ((Halo::radius(target) * 4.0 + 2.0) / step.length());
        let head = if near == target { near.centre() } else { near.centre() - beyond };
        let is_cut = far.inset(-step.length(), -step.length()).overlap(view.block(from)).is_empty();
        let tail = if is_cut { far.centre() + beyond } else { far.centre() };
        let passed = blocks.into_iter().filter(|&block| block != target && block != view.block(from));
        painter.clipped(view.area, |painter| {
            if painter.has_pixels() {
                paint_arrow(painter, tail, head, target, colour);
            } else {
                passed.for_each(|block| paint_footprint(painter, block, line, colour));
            }
        });
    }
    Halo::Ring.paint(painter, view.block(to), colour);
}

/// From the edge of one block's halo to the edge of another's.
fn paint_arrow(painter: &mut Painter, tail: Point, head: Point, block: Area, colour: Rgb) {
    let (length, clear, width) = ((head - tail).length(), Halo::radius(block), (block.h * 0.1).clamp(0.2, 0.45));
    let (way, barb) = ((head - tail) * (1.0 / length), width * 4.0);
    // The cursor's frame is square, so it is further off along a diagonal.
    let start = clear / way.x.abs().max(way.y.abs()).max(0.8);
    let shaft = length - start - clear - barb;
    if shaft > 0.0 {
        let (tail, neck, pieces) = (tail + way * start, head - way * (clear + barb), (shaft / PIECE).ceil());
        let ends = |piece: u16| [piece, piece + 1].map(|end| tail.towards(neck, f32::from(end) / pieces));
        // Squares as small as the shaft is wide would only fray its edges.
        let casing = (block.h < TILES_FROM).then_some((block.h * 1.6, painter.theme.panel));
        for (width, colour) in casing.into_iter().chain([(width, colour)]) {
            (0..pieces as u16).for_each(|piece| painter.lines(&ends(piece), width, colour));
        }
        let aside = at(-way.y, way.x) * (barb * 0.52);
        painter.polygon(&[neck + aside, neck + way * barb, neck - aside], colour);
    }
}

/// A square that a move passes over, in cells.
fn paint_footprint(painter: &mut Painter, block: Area, line: Line, colour: Rgb) {
    if painter.is_sketch() {
        painter.label(block.centre(), ["<<", "v", "//"][line as usize], Ink::bold(colour));
    } else if block.h < 3.0 {
        painter.fill(block, colour.alpha(0.55));
    } else {
        let margin = (block.h / 3.0).floor();
        painter.fill(block.inset(margin, margin), colour.alpha(0.7));
    }
}
