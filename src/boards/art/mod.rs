//! Pieces that more than one board draws. All are lit from the top left.

pub mod chessmen;
pub mod cocoa;
pub mod coin;
pub mod cube;
pub mod frog;
pub mod matchstick;
pub mod pets;
pub mod skittle;
pub mod stone;
pub mod tile;

use crate::gfx::{Area, Canvas, Depth, Ink, Paint, Point, Rgb, at};

/// A few words of a hint, on the board.
pub fn note(canvas: &mut Canvas, centre: Point, words: &str) {
    canvas.chip(centre, words, Ink::bold(canvas.theme.page), canvas.theme.hint);
}

/// A patch of the table that holds some pieces. With few colours a faint tint is lost, so it is drawn round instead.
pub fn mat(canvas: &mut Canvas, area: Area, tint: Paint) {
    if canvas.is_stark() {
        canvas.outline(area, 1.0, canvas.theme.on_table(0.33))
    } else {
        canvas.round_rect(area, 2.0, tint)
    }
}

/// Names a piece whose picture is lost when each cell has only one colour.
pub fn spell(canvas: &mut Canvas, area: Area, name: &str, colour: Rgb) {
    if canvas.is_coarse() {
        canvas.label(area.centre(), name, Ink::bold(colour));
    }
}

/// Tints solid pieces that are about to go. Without colour, they are dimmed instead.
pub fn ghost(canvas: &mut Canvas, area: Area, tint: Paint) {
    canvas.fill(area, if canvas.is_mono() { Rgb::BLACK.alpha(0.5) } else { tint });
}

/// Lights a part of the board that a hint is about.
pub fn spotlight(canvas: &mut Canvas, area: Area) {
    ghost(canvas, area, canvas.theme.hint.alpha(0.35));
    if area.h >= 4.0 && area.w >= 3.0 {
        canvas.outline(area, 0.0, canvas.theme.hint);
    }
}

/// The felt that every board lies on, lighter towards the middle.
pub fn table(canvas: &mut Canvas, area: Area) {
    let felt = canvas.theme.table;
    let dusk = if felt.luma() < 0.5 { 0.22 } else { 0.06 };
    if canvas.output.depth != Depth::True {
        // With fewer colours, the bands would jump from one hue to another.
        return canvas.round_rect(area, 2.5, felt.darker(dusk));
    }
    canvas.round_rect(area, 2.5, felt.darker(dusk));
    // A few flat bands, not a gradient: a run of one colour costs the terminal almost nothing.
    for band in 1..=4 {
        let step = at(area.w, area.h) * (0.011 * (band * band) as f32);
        let pool = area.inset(step.x.round(), (step.y / 2.0).round() * 2.0);
        canvas.round_rect(
            pool,
            (pool.h * 0.06 * band as f32).min(12.0),
            felt.darker(dusk * (1.0 - 0.25 * band as f32)),
        );
    }
}
