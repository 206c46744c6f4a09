//! Piles that are too large or too many to draw: each is its number, beside one of its pieces.

use super::icon::Icon;
use super::usage::PaperUse;
use crate::draw::{Area, Lettering, Nib, Painter, Point, Rgb, at};
use crate::english::grouped;

const NUMBER: Lettering = Lettering::bold(21.0);
/// The size that room is asked for.
const SMALLEST: Lettering = Lettering::bold(8.0);
/// A plaque's height, the room for its piece, and the margin round its number, in ems.
const HEIGHT: f32 = 2.0;
const PIECE: f32 = 1.7;
const MARGIN: f32 = 0.5;

fn width_in_ems(piles: &[(Icon, u64)]) -> f32 {
    piles.iter().map(|(_, count)| NUMBER.width(&grouped(*count)) / NUMBER.em).fold(1.0, f32::max) + PIECE + 2.0 * MARGIN
}

/// How many columns give the largest numbers, and their size then.
fn best_fit(piles: &[(Icon, u64)], size: Point) -> (usize, f32) {
    let width = width_in_ems(piles);
    let em = |cols: usize| (size.x / cols as f32 / width).min(size.y / piles.len().div_ceil(cols) as f32 / HEIGHT);
    let fits = (1..=piles.len()).rev().map(|cols| (cols, em(cols).min(NUMBER.em)));
    fits.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((1, NUMBER.em))
}

pub fn plaques_room(piles: &[(Icon, u64)]) -> Point {
    let (usual, most) = (PaperUse::Decide.usual_room(), PaperUse::Decide.most_room());
    let is_legible = |size: &Point| best_fit(piles, *size).1 >= SMALLEST.em;
    [usual, at(usual.x * 2.0, usual.y)].into_iter().find(is_legible).unwrap_or(most)
}

pub fn print_plaques(painter: &mut Painter, area: Area, piles: &[(Icon, u64)]) {
    let (cols, em) = best_fit(piles, at(area.w, area.h));
    let (size, rows) = (at(width_in_ems(piles), HEIGHT) * em, piles.len().div_ceil(cols));
    let corner = area.centre() - at(size.x * cols as f32, size.y * rows as f32) * 0.5;
    for (nth, (icon, count)) in piles.iter().enumerate() {
        let place = Area::new((nth % cols) as f32 * size.x, (nth / cols) as f32 * size.y, size.x, size.y);
        let plaque = place.shifted(corner).inset(em * 0.12, em * 0.12);
        painter.ink_rect(plaque, em * 0.3, Nib::FINE, Rgb::WHITE);
        let mut face = plaque.inset(em * 0.25, em * 0.25);
        icon.print(painter, face.cut_right(face.h), 0);
        painter.inscribe_in(face, &grouped(*count), Lettering { em, ..NUMBER });
    }
}
