//! Pieces that more than one board draws. All are lit from the top left.

pub mod bite;
mod chess_stencils;
pub mod chessmen;
pub mod cocoa;
pub mod coin;
pub mod lattice;
pub mod matchstick;
pub mod pets;
pub mod staircase;
pub mod stencil;
pub mod stone;
pub mod tile;
pub mod wrapper;

use crate::draw::{Area, Depth, Ink, LINE, Paint, Painter, Point, Rgb, at};

/// A few words of a hint, on the board.
pub fn note(painter: &mut Painter, centre: Point, words: &str) {
    painter.chip(centre, words, Ink::bold(painter.theme.page), painter.theme.hint);
}

/// A patch of the table that holds some pieces. With few colours a faint tint is lost, so it is drawn round instead.
pub fn mat(painter: &mut Painter, area: Area, tint: Paint) {
    if painter.has_few_colours() {
        painter.outline(area, 1.0, painter.theme.on_table(0.33))
    } else {
        painter.round_rect(area, 2.0, tint)
    }
}

/// Names a piece whose picture is lost when each cell has only one colour.
pub fn spell(painter: &mut Painter, area: Area, name: &str, colour: Rgb) {
    if painter.is_ascii() {
        painter.label(area.centre(), name, Ink::bold(colour));
    }
}

/// Tints solid pieces that are about to go. Without colour, they are dimmed instead.
pub fn ghost(painter: &mut Painter, area: Area, tint: Paint) {
    painter.fill(area, if painter.is_mono() { Rgb::BLACK.alpha(0.5) } else { tint });
}

/// Lights a part of the board that a hint is about.
pub fn spotlight(painter: &mut Painter, area: Area) {
    ghost(painter, area, painter.theme.hint.alpha(0.35));
    if area.h >= 4.0 && area.w >= 3.0 {
        painter.outline(area, 0.0, painter.theme.hint);
    }
}

/// The felt that every board lies on, lighter towards the middle.
pub fn felt(painter: &mut Painter, area: Area) {
    let felt = painter.theme.table;
    let dusk = if felt.luma() < 0.5 { 0.22 } else { 0.06 };
    if painter.output.depth != Depth::True {
        // With fewer colours, the bands would jump from one hue to another.
        return painter.round_rect(area, 2.5, felt.darker(dusk));
    }
    painter.round_rect(area, 2.5, felt.darker(dusk));
    // A few flat bands, not a gradient: a run of one colour costs the terminal almost nothing.
    for band in 1..=4 {
        let step = at(area.w, area.h) * (0.011 * (band * band) as f32);
        let pool = area.inset(step.x.round(), (step.y / LINE).round() * LINE);
        painter.round_rect(
            pool,
            (pool.h * 0.06 * band as f32).min(12.0),
            felt.darker(dusk * (1.0 - 0.25 * band as f32)),
        );
    }
}
