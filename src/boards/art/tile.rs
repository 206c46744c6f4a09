//! Tiles, keys and the players' marks.

use crate::draw::{Area, Brush, Ink, Painter, Ramp, Rgb, at, text};
use crate::engine::Player;

pub const BONE: Ramp = Ramp::hex([0x7d735f, 0xc2b69a, 0xf1e8d2, 0xfffdf5]);
pub const PRINT: Rgb = Rgb::hex(0x221d33);

/// A block with a lit top edge and a little thickness. Returns its face.
pub fn block(painter: &mut Painter, area: Area, ramp: &Ramp) -> Area {
    if area.h < 6.0 || area.w < 4.0 {
        painter.fill(area, ramp.base);
        return area;
    }
    let (radius, mut face) = ((area.w.min(area.h) / 7.0).min(2.5), area);
    face.cut_bottom((area.h / 14.0).ceil());
    painter.round_rect(area.shifted(at(1.0, 1.0)), radius, Rgb::BLACK.alpha(0.3));
    painter.round_rect(area, radius, ramp.lit(0.22));
    painter.round_rect(face, radius, ramp.base);
    painter.fill(Area { h: 1.0, ..face.inset(1.0, 0.0) }, ramp.lit(0.88));
    face
}

/// A key's material and its print. Without colour, the chosen key is the dark one.
pub fn key_colours(painter: &Painter, chosen: Option<Rgb>) -> (Ramp, Rgb) {
    match chosen {
        None => (BONE, PRINT),
        Some(_) if painter.is_mono() => (Ramp::hex([0; 4]), Rgb::WHITE),
        Some(accent) => (Ramp::of(painter.theme.wash(accent)), PRINT),
    }
}

/// A key of a keypad. The chosen one rises, in a frame. `widest` sets one size of lettering for the whole pad.
pub fn key(painter: &mut Painter, area: Area, label: &str, widest: &str, chosen: Option<Rgb>) {
    let area = area.shifted(at(0.0, if chosen.is_some() && area.h >= 6.0 { -1.0 } else { 0.0 }));
    let (ramp, ink) = key_colours(painter, chosen);
    let face = block(painter, area, &ramp);
    painter.large_as(face.inset((face.w / 9.0).ceil(), (face.h / 9.0).ceil()), widest, label, ink);
    if chosen.is_some() {
        painter.outline(area.inset(-1.0, -1.0), 1.5, painter.theme.text);
    }
}

/// The first player's things are round and the second's are square, so that colour is not all that tells them apart.
pub fn mark(painter: &mut Painter, area: Area, player: Player, paint: impl Into<Brush>) {
    match player {
        Player::One => painter.ellipse(area, paint),
        Player::Two => painter.round_rect(area.inset(area.w * 0.04, area.h * 0.04), 0.6, paint),
    }
}

/// A mark with some thickness.
pub fn counter(painter: &mut Painter, area: Area, player: Player) {
    let (ramp, thickness) =
        (Ramp::of(if painter.is_mono() { Rgb::WHITE } else { painter.theme.player(player) }), (area.h / 10.0).round());
    mark(painter, area, player, ramp.shade);
    mark(painter, Area { h: area.h - thickness, ..area }, player, ramp.base);
}

/// What a player is hoping for, on that player's side of a row. Returns the room beside it.
pub fn goal(painter: &mut Painter, row: Area, player: Player, name: &str, wish: &str) -> Area {
    let name = if name.is_empty() { ["First", "Second"][player.index()] } else { name };
    let name = text::fitted(name, row.letters().saturating_sub(text::width(wish) + 2));
    let (words, ink) = (format!("{name}: {wish}"), Ink::bold(painter.theme.player(player)));
    if player == Player::One { painter.write_in(row, &words, ink) } else { painter.write_right(row, &words, ink) }
}
