//! The die on paper: its six faces over the track of totals, or one die beside the total.

use super::pips::pips;
use super::rules::{Die, FACES, PERIOD, Rolled};
use crate::boards::PaperUse;
use crate::boards::paper::{NumberTrack, PENNY_PLACE};
use crate::draw::{Area, Lettering, Nib, Painter, Point, Rgb, at};
use crate::english::grouped;

/// The height of the row of faces, with their captions, and the gap under it.
const FACES_HEIGHT: f32 = PENNY_PLACE + CAPTION_HEIGHT + GAP;
const CAPTION_HEIGHT: f32 = 5.5;
const GAP: f32 = 2.5;
const CAPTION: Lettering = Lettering::regular(8.5);
const NUMBER: Lettering = Lettering::bold(17.0);

fn track(game: &Die, now: Rolled) -> NumberTrack {
    NumberTrack { from: now.total.min(game.goal), goal: game.goal, period: PERIOD, starter: None, heading: "Total" }
}

pub fn room(game: &Die, now: Rolled, usage: PaperUse) -> Point {
    if usage == PaperUse::Play { track(game, now).room() + at(0.0, FACES_HEIGHT) } else { usage.usual_room() }
}

pub fn advice(game: &Die, now: Rolled) -> String {
    format!("{} Use a real die, or keep a penny on the face that is on top.", track(game, now).advice())
}

pub fn print(painter: &mut Painter, mut area: Area, game: &Die, now: Rolled, usage: PaperUse) {
    if usage == PaperUse::Decide {
        return print_position(painter, area, game, now);
    }
    let mut faces = area.cut_top(area.h * FACES_HEIGHT / room(game, now, usage).y.max(area.h));
    faces.cut_bottom(faces.h * GAP / FACES_HEIGHT);
    let width = faces.w / FACES as f32;
    for face in 1..=FACES {
        let mut place = faces.cut_left(width).inset(width * 0.04, 0.0);
        let caption = place.cut_bottom(place.h * CAPTION_HEIGHT / (FACES_HEIGHT - GAP));
        let (nib, note) = if face == now.top { (Nib::BOLD, "start; ") } else { (Nib::PLAIN, "") };
        painter.inscribe_in(caption, &format!("{note}{} is under", FACES + 1 - face), CAPTION);
        print_face(painter, place, face, nib);
    }
    track(game, now).print(painter, area);
}

/// Returns the square that it fills.
fn print_face(painter: &mut Painter, area: Area, face: u64, nib: Nib) -> Area {
    let side = area.w.min(area.h) - nib.0;
    let square = Area::around(area.centre(), side, side);
    painter.ink_rect(square, side * 0.16, nib, Rgb::WHITE);
    pips(face).for_each(|pip| painter.disc(square.centre() + pip * (side * 0.23), side * 0.075, Rgb::BLACK));
    square
}

fn print_position(painter: &mut Painter, area: Area, game: &Die, now: Rolled) {
    let mut right = Area::around(area.centre(), area.w.min(area.h * 1.4), area.h.min(area.w / 1.4));
    let left = right.cut_left(right.w * 0.45);
    let square = print_face(painter, left.inset(left.w * 0.1, 0.0), now.top, Nib::PLAIN);
    painter.inscribe_in(Area::new(left.x, square.bottom(), left.w, left.h * 0.16), "on top", CAPTION);
    let height = right.h / 2.0;
    for (caption, number) in [("total so far", now.total), ("goal", game.goal)] {
        let mut row = right.cut_top(height).inset(right.w * 0.04, height * 0.06);
        painter.inscribe_in(row.cut_bottom(row.h * 0.32), caption, CAPTION);
        painter.ink_rect(row, row.h * 0.2, Nib::PLAIN, Rgb::WHITE);
        painter.inscribe_in(row.inset(row.w * 0.06, row.h * 0.2), &grouped(number), NUMBER);
    }
}
