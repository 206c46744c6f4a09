//! The tiles on paper, in a row or a ring.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use super::rules::Minuses;
use crate::boards::paper::{Pencilled, TileRow, captioned_room, print_caption};
use crate::boards::{PaperUse, Scene};
use crate::draw::{Align, Area, Lettering, Nib, Painter, Point, Rgb, at};

/// The side of a tile to play on, and the least that a ring's may be.
const TILE: f32 = 12.0;
const LEAST_IN_A_RING: f32 = 8.5;
/// A longer ring is opened into a row: in a small picture, and to play on.
const LONGEST_PICTURED_RING: usize = 30;
const LONGEST_RING: usize = 60;
/// Up to this many, a small picture of a ring needs no more than the usual room.
const SHORT_RING: usize = 16;
const NUMBER: Lettering = Lettering::regular(9.0);

fn is_round(scene: &Scene<Minuses>) -> bool {
    let longest = if scene.usage() == PaperUse::Play { LONGEST_RING } else { LONGEST_PICTURED_RING };
    scene.game.is_ring && scene.game.count <= longest
}

fn row(scene: &Scene<Minuses>) -> TileRow {
    TileRow::labelled(scene.game.count, scene.usage(), TILE)
}

fn caption(scene: &Scene<Minuses>) -> String {
    match scene.game.is_ring && !is_round(scene) {
        true => format!("This is a ring: {} is next to 1.", scene.game.count),
        false => String::new(),
    }
}

/// A ring's width, in tiles.
fn tiles_across(count: usize) -> f32 {
    1.0 / (PI / count as f32).sin() + 1.0
}

fn pencilled(scene: &Scene<Minuses>) -> Pencilled {
    let size = if is_round(scene) {
        let mut widths = [3.0, 2.0].into_iter().map(Pencilled::width_of);
        let least = tiles_across(scene.game.count) * LEAST_IN_A_RING;
        at(1.0, 1.0) * widths.find(|&width| width >= least).unwrap_or(least)
    } else {
        row(scene).wish(PaperUse::Play).1 + at(0.0, if scene.game.is_ring { NUMBER.line_height() } else { 0.0 })
    };
    Pencilled { size, is_alone: scene.is_alone() }
}

pub fn room(scene: &Scene<Minuses>) -> Point {
    let usual = PaperUse::Decide.usual_room();
    match scene.usage() {
        PaperUse::Play => pencilled(scene).room(),
        _ if !is_round(scene) => captioned_room(row(scene).wish(PaperUse::Decide).1, &caption(scene)),
        _ if scene.game.count <= SHORT_RING => usual,
        _ => at(usual.x, usual.x),
    }
}

fn print_tile(painter: &mut Painter, tile: Area, radius: f32, is_minus: bool) {
    let (arm, nib) = (tile.w * 0.27, Nib((tile.w * 0.07).clamp(Nib::PLAIN.0, Nib::BOLD.0)));
    painter.ink_rect(tile, radius, Nib::FINE, if is_minus { Rgb::WHITE } else { Rgb::PALE });
    for way in [at(arm, 0.0), at(0.0, arm)].into_iter().take(if is_minus { 1 } else { 2 }) {
        painter.ink_lines(&[tile.centre() - way, tile.centre() + way], nib);
    }
}

/// Clockwise from the top, with the numbers inside.
fn print_ring(painter: &mut Painter, area: Area, are_minuses: &[bool]) {
    let (count, half) = (are_minuses.len(), area.w.min(area.h) / 2.0 - Nib::FINE.0);
    let side = (2.0 * half / tiles_across(count) * 0.92).min(half * 0.45);
    let (radius, lettering) = (half - side / 2.0, Lettering { em: (side * 0.52).min(NUMBER.em), ..NUMBER });
    painter.ink_disc(area.centre(), radius, Nib::FINE, Rgb::WHITE);
    for (nth, &is_minus) in are_minuses.iter().enumerate() {
        let out = |far: f32| area.centre() + Point::polar(far, TAU * nth as f32 / count as f32 - FRAC_PI_2);
        print_tile(painter, Area::around(out(radius), side, side), side / 2.0, is_minus);
        painter.inscribe(out(half - side - lettering.em * 0.85), Align::Centre, &(nth + 1).to_string(), lettering);
    }
}

fn print_tiles(scene: &Scene<Minuses>, painter: &mut Painter, area: Area) {
    if is_round(scene) {
        return print_ring(painter, area, scene.now());
    }
    let (row, area) = (row(scene), print_caption(painter, area, &caption(scene)));
    let places = row.lay_out(painter, area);
    for (place, &is_minus) in places.iter().zip(scene.now()) {
        print_tile(painter, place.inset(place.w * 0.05, place.h * 0.05), place.w * 0.15, is_minus);
    }
    row.number(painter, &places);
}

pub fn print(scene: &Scene<Minuses>, painter: &mut Painter) {
    match scene.usage() {
        PaperUse::Decide => print_tiles(scene, painter, scene.area),
        PaperUse::Play => {
            pencilled(scene).print(painter, scene.area, &|painter, area| print_tiles(scene, painter, area))
        }
    }
}
