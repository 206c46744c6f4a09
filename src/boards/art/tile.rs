//! Tiles, keys and the players' marks.

use crate::engine::Player;
use crate::gfx::{Area, Canvas, Ink, Paint, Ramp, Rgb, at, text};

pub const BONE: Ramp = Ramp::hex([0x7d735f, 0xc2b69a, 0xf1e8d2, 0xfffdf5]);
pub const PRINT: Rgb = Rgb::hex(0x221d33);

/// A block with a lit top edge and a little thickness. Returns its face.
pub fn block(canvas: &mut Canvas, area: Area, ramp: &Ramp) -> Area {
    if area.h < 6.0 || area.w < 4.0 {
        canvas.fill(area, ramp.base);
        return area;
    }
    let (radius, mut face) = ((area.w.min(area.h) / 7.0).min(2.5), area);
    face.cut_bottom((area.h / 14.0).ceil());
    canvas.round_rect(area.shifted(at(1.0, 1.0)), radius, Rgb::BLACK.alpha(0.3));
    canvas.round_rect(area, radius, ramp.lit(0.22));
    canvas.round_rect(face, radius, ramp.base);
    canvas.fill(Area { h: 1.0, ..face.inset(1.0, 0.0) }, ramp.lit(0.88));
    face
}

/// A key's material and its print. Without colour, the chosen key is the dark one.
pub fn key_colours(canvas: &Canvas, chosen: Option<Rgb>) -> (Ramp, Rgb) {
    match chosen {
        None => (BONE, PRINT),
        Some(_) if canvas.is_mono() => (Ramp::hex([0; 4]), Rgb::WHITE),
        Some(accent) => (Ramp::of(canvas.theme.wash(accent)), PRINT),
    }
}

/// A key of a keypad. The chosen one rises, in a frame. `widest` sets one size of lettering for the whole pad.
pub fn key(canvas: &mut Canvas, area: Area, label: &str, widest: &str, chosen: Option<Rgb>) {
    let area = area.shifted(at(0.0, if chosen.is_some() && area.h >= 6.0 { -1.0 } else { 0.0 }));
    let (ramp, ink) = key_colours(canvas, chosen);
    let face = block(canvas, area, &ramp);
    canvas.large_as(face.inset((face.w / 9.0).ceil(), (face.h / 9.0).ceil()), widest, label, ink);
    if chosen.is_some() {
        canvas.outline(area.inset(-1.0, -1.0), 1.5, canvas.theme.text);
    }
}

/// The first player's things are round and the second's are square, so that colour is not all that tells them apart.
pub fn mark(canvas: &mut Canvas, area: Area, player: Player, paint: impl Into<Paint>) {
    match player {
        Player::One => canvas.ellipse(area, paint),
        Player::Two => canvas.round_rect(area.inset(area.w * 0.04, area.h * 0.04), 0.6, paint),
    }
}

/// A mark with some thickness.
pub fn counter(canvas: &mut Canvas, area: Area, player: Player) {
    let (ramp, thickness) =
        (Ramp::of(if canvas.is_mono() { Rgb::WHITE } else { canvas.theme.player(player) }), (area.h / 10.0).round());
    mark(canvas, area, player, ramp.shade);
    mark(canvas, Area { h: area.h - thickness, ..area }, player, ramp.base);
}

/// What a player is hoping for, on that player's side of a row. Returns the room beside it.
pub fn goal(canvas: &mut Canvas, row: Area, player: Player, name: &str, wish: &str) -> Area {
    let name = if name.is_empty() { ["First", "Second"][player.index()] } else { name };
    let name = text::fitted(name, row.cols().saturating_sub(text::width(wish) + 2));
    let (words, ink) = (format!("{name}: {wish}"), Ink::bold(canvas.theme.player(player)));
    if player == Player::One { canvas.write_in(row, &words, ink) } else { canvas.write_right(row, &words, ink) }
}
