//! The strip on paper: with its pennies, or with a ring where each real one starts.

use super::rules::Slide;
use crate::boards::paper::{Icon, PENNY_PLACE, TileRow, captioned_room};
use crate::boards::{PaperUse, Piece, Scene};
use crate::draw::{Area, Nib, Painter, Point, Rgb, at};

/// A smaller square will not hold a real penny.
const LEAST_FOR_A_PENNY: f32 = 19.0;
/// Of a square.
const PENNY: f32 = 0.84;

fn row(scene: &Scene<Slide>) -> TileRow {
    TileRow::labelled(scene.game.squares as usize, scene.usage(), PENNY_PLACE)
}

pub fn room(scene: &Scene<Slide>) -> Point {
    let (_, size) = row(scene).wish(scene.usage());
    match scene.usage() {
        PaperUse::Decide => captioned_room(size, ""),
        PaperUse::Play => at(PaperUse::Play.usual_room().x, size.y),
    }
}

pub fn advice(scene: &Scene<Slide>) -> String {
    let (side, size) = row(scene).wish(PaperUse::Play);
    let piece = if side >= LEAST_FOR_A_PENNY { "a penny" } else { "a small counter" };
    let rings = if scene.now().len() == 1 { "the ring" } else { "each ring" };
    let lines = if size.y > 2.0 * side { " The lines are all one strip: follow the numbers." } else { "" };
    format!("Put {piece} on {rings}.{lines}")
}

pub fn print(scene: &Scene<Slide>, painter: &mut Painter) {
    let row = row(scene);
    let squares = row.lay_out(painter, scene.area);
    squares.iter().for_each(|&square| painter.ink_rect(square, 0.0, Nib::PLAIN, Rgb::WHITE));
    row.number(painter, &squares);
    for square in scene.now().iter().map(|&penny| squares[penny as usize - 1]) {
        let penny = Area::around(square.centre(), square.w * PENNY, square.h * PENNY);
        match scene.usage() {
            PaperUse::Decide => Icon::of(Piece::Penny).print(painter, penny, 0),
            PaperUse::Play => painter.dashed_rect(penny, penny.w / 2.0, Nib::PLAIN),
        }
    }
    if let Some(end) = squares.last() {
        painter.ink_lines(&[end.point(1.0, 0.0), end.point(1.0, 1.0)], Nib::BOLD);
    }
}
