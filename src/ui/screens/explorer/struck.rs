//! The marks of the backward sweep.

use super::plot::Halo;
use super::viewport::Viewport;
use crate::draw::{Area, Painter, ease};
use crate::engine::Player;
use crate::play::pairs::Pair;

/// How far a newly found pair's ring starts from it, in units.
const RING_SPREAD: f32 = 7.0;

/// The squares from which one move reaches any of these pairs, darker for each way that one does.
pub fn paint_struck(painter: &mut Painter, view: &Viewport, pairs: &[Pair]) {
    let count = (view.columns().count(), view.rows().count());
    let mut partners = vec![u64::MAX; pairs.last().map_or(0, |&(_, larger)| larger as usize + 1)];
    pairs.iter().for_each(|&(a, b)| (partners[a as usize], partners[b as usize]) = (b, a));
    let strikes = |a: u64, b: u64| {
        let is_past = |line: u64, along: u64| partners.get(line as usize).is_some_and(|&partner| partner < along);
        let diagonal = pairs.get(a.abs_diff(b) as usize).is_some_and(|&(smaller, _)| smaller < a.min(b));
        usize::from(is_past(a, b)) + usize::from(is_past(b, a)) + usize::from(diagonal)
    };
    let colour = painter.theme.player(Player::One);
    if painter.is_sketch() {
        let squares = (0..count.0 as u64).flat_map(|a| (0..count.1 as u64).map(move |b| (a, b)));
        for place in squares.filter(|&(a, b)| strikes(a, b) > 0) {
            painter.label(view.block(place).centre(), ".", colour);
        }
    } else {
        let alphas = if painter.has_few_colours() { [0.0, 0.35, 0.35, 0.35] } else { [0.0, 0.17, 0.25, 0.33] };
        // In cells, chequers that showed through would only muddy it.
        let tints = alphas.map(|alpha| match painter.has_pixels() || alpha == 0.0 {
            true => colour.alpha(alpha),
            false => painter.theme.panel.mix(colour, alpha).into(),
        });
        let tint = |col: usize, row: usize| tints[strikes(col as u64, (count.1 - 1 - row) as u64)];
        painter.mosaic(view.first_blocks(count), count, tint);
    }
}

/// A ring that closes in on a square.
pub fn paint_finding(painter: &mut Painter, block: Area, t: f32) {
    let (theme, closed, pen) = (painter.theme, ease::out(t), painter.pen());
    if painter.has_pixels() || (t < 1.0 && !painter.is_sketch()) {
        let ring = painter.circle(block.centre(), Halo::radius(block) + pen + RING_SPREAD * (1.0 - closed));
        painter.ring(ring, pen, theme.text.alpha(closed));
    } else {
        Halo::Ring.paint(painter, block, theme.text);
    }
}
