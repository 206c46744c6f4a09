//! A box for each digit, over the player who writes it.

use super::rules::Digits;
use crate::boards::paper::{Pencilled, TileRow, captioned_room, print_caption, whose_turn};
use crate::boards::{PaperUse, Scene};
use crate::draw::{Area, Lettering, Nib, Painter, Point, Rgb};
use crate::engine::Player;

/// Twenty fit in a line.
const BOX: f32 = 9.4;
const DIGIT: Lettering = Lettering::bold(16.0);

fn row(scene: &Scene<Digits>) -> TileRow {
    TileRow::labelled(scene.game.length, scene.usage(), BOX)
}

fn caption(scene: &Scene<Digits>) -> String {
    let turn = whose_turn(Player::after(scene.now().digits));
    format!("{turn}\nThe second wants a multiple of {}.", scene.game.divisor)
}

fn pencilled(scene: &Scene<Digits>) -> Pencilled {
    Pencilled { size: row(scene).wish(PaperUse::Play).1, is_alone: scene.is_alone() }
}

pub fn room(scene: &Scene<Digits>) -> Point {
    match scene.usage() {
        PaperUse::Decide => captioned_room(row(scene).wish(PaperUse::Decide).1, &caption(scene)),
        PaperUse::Play => pencilled(scene).room(),
    }
}

pub fn print(scene: &Scene<Digits>, painter: &mut Painter) {
    let row = row(scene);
    let print_boxes = |painter: &mut Painter, area: Area| {
        let boxes = row.lay_out(painter, area);
        for (nth, &place) in boxes.iter().enumerate() {
            painter.ink_rect(place, 0.0, Nib::PLAIN, Rgb::WHITE);
            row.label(painter, place, ["1st", "2nd"][Player::after(nth).index()]);
        }
        for (place, step) in boxes.iter().zip(scene.played()) {
            painter.inscribe_in(place.inset(0.0, place.h * 0.22), &step.mv.to_string(), DIGIT);
        }
    };
    if scene.usage() == PaperUse::Play {
        return pencilled(scene).print(painter, scene.area, &print_boxes);
    }
    let area = print_caption(painter, scene.area, &caption(scene));
    print_boxes(painter, area);
}
