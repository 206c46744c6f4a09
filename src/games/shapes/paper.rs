//! The row on paper. To play on, it stands over a shorter line for each move.

use super::rules::{Figure, Shapes};
use crate::boards::paper::{Pencilled, TileRow, captioned_room, print_caption, whose_turn};
use crate::boards::{PaperUse, Scene};
use crate::draw::{Area, Nib, Painter, Point, Rgb, at};
use crate::engine::Player;

/// The side of a place to draw a shape in.
const PLACE: f32 = 9.5;
/// A longer row would have to be copied too often, so its shapes are crossed out instead.
const LONGEST_COPIED: usize = 12;
/// The room under such a row, in places.
const ROOM_TO_DRAW: f32 = 4.0;
/// Of its place.
const SHAPE: f32 = 0.76;

fn row(scene: &Scene<Shapes>) -> TileRow {
    let row = TileRow::labelled(scene.now().len(), scene.usage(), PLACE);
    if scene.usage() == PaperUse::Play { TileRow { under: ROOM_TO_DRAW, ..row } } else { row }
}

fn is_copied(scene: &Scene<Shapes>) -> bool {
    scene.now().len() <= LONGEST_COPIED
}

fn caption(scene: &Scene<Shapes>) -> String {
    whose_turn(Player::after(scene.game.row.len() - scene.now().len()))
}

fn pencilled(scene: &Scene<Shapes>) -> Pencilled {
    let side = scene.now().len() as f32 * PLACE;
    let size = if is_copied(scene) { at(side, side) } else { row(scene).wish(PaperUse::Play).1 };
    Pencilled { size, is_alone: scene.is_alone() }
}

pub fn room(scene: &Scene<Shapes>) -> Point {
    match scene.usage() {
        PaperUse::Decide => captioned_room(row(scene).wish(PaperUse::Decide).1, &caption(scene)),
        PaperUse::Play => pencilled(scene).room(),
    }
}

pub fn advice(scene: &Scene<Shapes>) -> String {
    match is_copied(scene) {
        true => "After each move, draw the whole new row on the next line.",
        false => "Cross out the two shapes that you merge, and draw the new one under them.",
    }
    .into()
}

fn print_shape(painter: &mut Painter, place: Area, figure: Figure) {
    let side = place.w * SHAPE;
    match figure {
        Figure::Square => {
            painter.ink_rect(Area::around(place.centre(), side * 0.92, side * 0.92), 0.0, Nib::PLAIN, Rgb::PALE)
        }
        Figure::Circle => painter.ink_disc(place.centre(), side / 2.0, Nib::PLAIN, Rgb::WHITE),
    }
}

fn print_row(scene: &Scene<Shapes>, painter: &mut Painter, area: Area) -> Vec<Area> {
    let places = row(scene).lay_out(painter, area);
    places.iter().zip(scene.now()).for_each(|(&place, &figure)| print_shape(painter, place, figure));
    places
}

fn print_triangle(painter: &mut Painter, area: Area, row: &[Figure]) {
    let side = (area.w.min(area.h) / row.len() as f32).min(PLACE);
    let corner = area.centre() - at(side, side) * (row.len() as f32 / 2.0);
    let place = |line: usize, nth: usize| {
        Area::new((nth as f32 + line as f32 / 2.0) * side, line as f32 * side, side, side).shifted(corner)
    };
    for (nth, &figure) in row.iter().enumerate() {
        print_shape(painter, place(0, nth), figure);
        for blank in (1..row.len() - nth).map(|line| place(line, nth)) {
            painter.ink_lines(&[blank.point(0.14, 0.95), blank.point(0.86, 0.95)], Nib::FINE);
        }
    }
}

pub fn print(scene: &Scene<Shapes>, painter: &mut Painter) {
    if scene.usage() == PaperUse::Decide {
        let area = print_caption(painter, scene.area, &caption(scene));
        let places = print_row(scene, painter, area);
        return row(scene).number(painter, &places);
    }
    pencilled(scene).print(painter, scene.area, &|painter, area| match is_copied(scene) {
        true => print_triangle(painter, area, scene.now()),
        false => _ = print_row(scene, painter, area),
    });
}
