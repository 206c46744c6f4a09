//! What tells the players apart, with colour and without.

use super::crisp;
use super::material::PRINT;
use crate::draw::{Area, Brush, Ink, Painter, Ramp, Rgb, at, text};
use crate::engine::Player;

/// The first player's things are round and the second's are square, so that colour is not all that tells them apart.
/// A sketch has round and square brackets.
pub fn mark(painter: &mut Painter, area: Area, player: Player, paint: impl Into<Brush>) {
    let brush = paint.into();
    if painter.is_sketch() {
        painter.fill(area, brush);
        return sketch_mark(painter, area, player, painter.theme.text);
    }
    match player {
        Player::One if painter.has_pixels() => painter.ellipse(area, brush),
        Player::One => crisp::oval(painter, area, brush),
        Player::Two if painter.has_pixels() => {
            painter.round_rect(area.inset(area.w * 0.05, area.h * 0.05), area.w.min(area.h) * 0.2, brush);
        }
        Player::Two => painter.fill(area, brush),
    }
}

/// A player's mark, as one character.
pub fn symbol(player: Player) -> &'static str {
    ["o", "#"][player.index()]
}

/// The two sides of a player's mark, as a sketch has it.
pub fn brackets(player: Player) -> [&'static str; 2] {
    [["(", ")"], ["[", "]"]][player.index()]
}

/// Words inside a player's brackets.
pub fn bracketed(player: Player, words: &str) -> String {
    brackets(player).join(words)
}

/// What a sketch leaves where a piece was taken: a cross in the taker's brackets, or if that would be wider than
/// `room`, the taker's number.
pub fn taken(taker: Player, room: f32) -> String {
    if room >= 3.0 { bracketed(taker, "x") } else { (taker.index() + 1).to_string() }
}

fn sketch_mark(painter: &mut Painter, area: Area, player: Player, colour: Rgb) {
    let [open, close] = brackets(player);
    let (ink, middle) = (Ink::bold(colour), area.centre());
    if area.w < 2.0 {
        return painter.label(middle, symbol(player), ink);
    }
    painter.write(at(area.x + 0.5, middle.y), open, ink);
    painter.write(at(area.right() - 0.5, middle.y), close, ink);
}

/// A mark with some thickness.
pub fn counter(painter: &mut Painter, area: Area, player: Player) {
    let ramp = Ramp::of(painter.theme.player(player));
    if painter.is_sketch() {
        painter.fill(area, ramp.base);
        return sketch_mark(painter, area, player, PRINT);
    }
    let thickness = if painter.has_pixels() { area.h * 0.1 } else { (area.h / 10.0).round() };
    let top = Area { h: area.h - thickness, ..area };
    if !painter.has_pixels() {
        mark(painter, area, player, ramp.shade);
        return mark(painter, top, player, ramp.base);
    }
    let slanting =
        |from: Rgb, to: Rgb| Brush::linear(top.point(0.2, 0.0), top.point(0.8, 1.0), [(0.0, from), (1.0, to)]);
    painter.shadow(area.shifted(at(0.07 * area.w, 0.12 * area.h)).inset(-0.08 * area.w, -0.04 * area.h));
    mark(painter, top.shifted(at(0.0, thickness)), player, ramp.lit(0.18));
    mark(painter, top, player, slanting(ramp.shine, ramp.lit(0.45)));
    mark(painter, top.inset(top.w * 0.11, top.h * 0.11), player, slanting(ramp.lit(0.52), ramp.lit(0.8)));
}

/// What a player is hoping for, on that player's side of a row. Returns the room beside it.
pub fn goal(painter: &mut Painter, row: Area, player: Player, name: &str, wish: &str) -> Area {
    let name = if name.is_empty() { ["First", "Second"][player.index()] } else { name };
    let name = text::fitted(name, row.letters().saturating_sub(text::width(wish) + 2));
    let (words, ink) = (format!("{name}: {wish}"), Ink::bold(painter.theme.player(player)));
    if player == Player::One { painter.write_in(row, &words, ink) } else { painter.write_right(row, &words, ink) }
}
