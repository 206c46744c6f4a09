//! Tiles, keys and the players' marks.

use super::stepped;
use crate::draw::{Area, Brush, Ink, LINE, Painter, Ramp, Rgb, at, text};
use crate::engine::Player;

pub const BONE: Ramp = Ramp::hex([0x7d735f, 0xc2b69a, 0xf1e8d2, 0xfffdf5]);
pub const WOOD: Ramp = Ramp::hex([0x35200f, 0x6b4222, 0x9d6a3a, 0xd9ab70]);
pub const PRINT: Rgb = Rgb::hex(0x221d33);

/// A bevelled block with a little thickness, or in a sketch a box. Returns its face.
///
/// In cells it is sharpest when its area starts and ends on lines of text.
pub fn block(painter: &mut Painter, area: Area, ramp: &Ramp) -> Area {
    if painter.is_sketch() {
        sketched_block(painter, area, ramp)
    } else if painter.has_pixels() {
        bevelled_block(painter, area, ramp)
    } else {
        flat_block(painter, area, ramp)
    }
}

/// Of a block's corners, in real pixels.
pub fn radius(area: Area) -> f32 {
    (area.w.min(area.h) * 0.17).min(2.2)
}

/// The soft shadow of a rounded rectangle that is this far above the table. Only for real pixels.
pub fn cast_shadow(painter: &mut Painter, area: Area, radius: f32, height: f32) {
    let fallen = area.shifted(at(0.45, 0.75) * height);
    for spread in [0.6, 0.3, 0.0, -0.3].map(|share| share * height) {
        painter.round_rect(fallen.inset(-spread, -spread), radius + spread, Rgb::BLACK.alpha(0.1));
    }
}

fn bevelled_block(painter: &mut Painter, area: Area, ramp: &Ramp) -> Area {
    let (side, radius, mut top) = (area.w.min(area.h), radius(area), area);
    let (thickness, bevel) = ((side * 0.1).min(1.2), (side * 0.06).min(0.7));
    top.cut_bottom(thickness);
    if side < 3.5 {
        painter.round_rect(area, radius, ramp.lit(0.2));
        painter.round_rect(top, radius, Brush::down(top, ramp.lit(0.85), ramp.lit(0.6)));
        return top;
    }
    cast_shadow(painter, area, radius, thickness * 0.7);
    let edge = [(0.0, ramp.lit(0.34)), (1.0, ramp.lit(0.12))];
    painter.round_rect(area, radius, Brush::linear(area.corner(), area.point(1.0, 0.0), edge));
    let light = [top.centre() - at(0.3 * top.w, 0.5 * top.h), top.centre() + at(0.3 * top.w, 0.5 * top.h)];
    let rim = [(0.0, ramp.shine.lighter(0.3)), (0.45, ramp.lit(0.85)), (1.0, ramp.lit(0.4))];
    painter.round_rect(top, radius, Brush::linear(light[0], light[1], rim));
    let face = top.inset(bevel, bevel);
    painter.round_rect(face, radius - bevel * 0.7, Brush::down(face, ramp.lit(0.76), ramp.lit(0.6)));
    top
}

/// Each cell holds at most two of its colours.
fn flat_block(painter: &mut Painter, area: Area, ramp: &Ramp) -> Area {
    let mut face = area;
    if area.h < 4.0 || area.w < 3.0 {
        painter.fill(area, ramp.base);
        return area;
    }
    let lip = face.cut_bottom(if area.h < 6.0 { painter.output.dot().x } else { (area.h / 16.0).ceil() });
    painter.fill(face, ramp.base);
    painter.fill(lip, ramp.lit(0.25));
    if area.h >= 12.0 {
        painter.fill(Area { h: 0.5, ..face }, ramp.shine);
    }
    face
}

fn sketched_block(painter: &mut Painter, area: Area, ramp: &Ramp) -> Area {
    let mut area = Area::new(area.x + 0.5, area.y + 0.5, area.w.round(), (area.h / LINE).round() * LINE).on_lines();
    if area.lines() < 3 {
        area = Area::new(area.x, area.centre().y - 0.5, area.w, LINE).on_lines();
    }
    painter.erase_text(area);
    painter.fill(area, ramp.base);
    if area.w < 3.0 {
        return area;
    }
    painter.outline(area, 0.0, ramp.deep);
    area.inset(1.0, if area.lines() < 3 { 0.0 } else { LINE })
}

/// The hollow that a block would fill.
pub fn socket(painter: &mut Painter, area: Area) {
    let table = painter.theme.table;
    let depth = if table.luma() < 0.5 { 0.42 } else { 0.16 };
    if painter.has_pixels() {
        let lit_edge = area.shifted(at(0.05, 0.14));
        painter.round_rect(lit_edge, radius(area), table.lighter(0.5 - depth * 0.9));
        let stops = [(0.0, table.darker(depth * 1.5)), (0.2, table.darker(depth)), (1.0, table.darker(depth * 0.7))];
        painter.round_rect(area, radius(area), Brush::linear(area.corner(), area.point(0.0, 1.0), stops));
    } else if painter.has_few_colours() && !painter.is_sketch() {
        painter.outline(area, 0.0, painter.theme.on_table(0.33));
    } else {
        painter.fill(area, table.darker(depth));
    }
}

/// A border that picks out a block, and goes under it. A sketch has no room for one.
pub fn halo(painter: &mut Painter, area: Area, colour: Rgb) {
    if painter.has_pixels() {
        let width = (area.w.min(area.h) * 0.06).clamp(0.2, 0.5);
        for (widths, alpha) in [(3.0, 0.08), (2.3, 0.12), (1.6, 0.2), (1.0, 1.0)] {
            let by = widths * width;
            painter.round_rect(area.inset(-by, -by), radius(area) + by, colour.alpha(alpha));
        }
    } else if !painter.is_sketch() {
        let by = painter.output.dot().x;
        painter.fill(area.inset(-by, 0.0), colour);
        painter.fill(area.inset(0.0, -by), colour);
    }
}

/// Like [`Painter::large_as`], but in cells it makes use of half units: to be centred, and to be taller.
pub fn lettered(painter: &mut Painter, area: Area, widest: &str, label: &str, colour: Rgb) {
    let (plain, dot) = (painter.font(widest, area.w, area.h), painter.output.dot().x);
    // Bold dots at half their width are exactly quadrants. Thinner faces would be spidery, and long labels cramped.
    let squeezed = painter.font(widest, 2.0 * area.w, area.h).filter(|font| {
        let is_bold = font.width("8").is_some_and(|width| width > 0.8 * font.height());
        let is_taller = font.height() > plain.map_or(0.0, |plain| plain.height());
        !painter.has_pixels() && dot < 1.0 && widest.chars().count() <= 2 && is_bold && is_taller
    });
    let best = squeezed.map(|font| (font, 0.5)).or(plain.map(|font| (font, 1.0)));
    let Some((font, squeeze)) = best.filter(|(font, _)| font.width(label).is_some()) else {
        return painter.label(area.centre() - at(0.0, 0.01), label, Ink::bold(colour));
    };
    if painter.has_pixels() {
        return font.draw(painter, area.centre(), label, colour);
    }
    let size = at(font.width(label).unwrap_or(0.0), font.height());
    let corner = area.centre() - at(size.x * squeeze, size.y) * 0.5;
    let corner = at((corner.x / dot).round() * dot, corner.y.round());
    painter.on_axes(corner, at(squeeze, 0.0), at(0.0, 1.0), |painter| font.draw(painter, size * 0.5, label, colour));
}

/// A label cut into a block's face, with margins. `widest` sets one size of lettering for a set of blocks.
pub fn engrave(painter: &mut Painter, face: Area, widest: &str, label: &str, ink: Rgb) {
    if !painter.has_pixels() {
        let margin = at((face.w / 9.0).ceil(), (face.h / 9.0).floor().max(1.0));
        return lettered(painter, face.inset(margin.x, margin.y), widest, label, ink);
    }
    let room = face.inset(face.w.min(face.h) * 0.16, face.h * 0.22);
    let Some(font) = painter.font(widest, room.w, room.h).filter(|font| font.width(label).is_some()) else {
        return painter.label(face.centre(), label, Ink::bold(ink));
    };
    let relief = if ink.luma() < 0.5 { Rgb::WHITE.alpha(0.7) } else { Rgb::BLACK.alpha(0.35) };
    font.draw(painter, face.centre() + at(0.02, 0.035) * font.height(), label, relief);
    font.draw(painter, face.centre(), label, Brush::down(room, ink, ink.lighter(0.14)));
}

/// A key's material and its print.
pub fn key_colours(painter: &Painter, chosen: Option<Rgb>) -> (Ramp, Rgb) {
    (chosen.map_or(BONE, |accent| Ramp::of(painter.theme.wash(accent))), PRINT)
}

/// A key of a keypad. The chosen one has a halo, or is in reverse video. `widest` sets one size of lettering for the
/// whole pad.
pub fn key(painter: &mut Painter, area: Area, label: &str, widest: &str, chosen: Option<Rgb>) {
    let rise = if chosen.is_some() && painter.has_pixels() { (area.h * 0.06).min(0.6) } else { 0.0 };
    let (area, (ramp, ink)) = (area.shifted(at(0.0, -rise)), key_colours(painter, chosen));
    if let Some(accent) = chosen {
        halo(painter, area, painter.theme.text.mix(accent, 0.3));
    }
    let face = block(painter, area, &ramp);
    engrave(painter, face, widest, label, ink);
    if chosen.is_some() {
        painter.invert(face);
    }
}

/// The first player's things are round and the second's are square, so that colour is not all that tells them apart.
/// A sketch has round and square brackets.
pub fn mark(painter: &mut Painter, area: Area, player: Player, paint: impl Into<Brush>) {
    let brush = paint.into();
    if painter.is_sketch() {
        painter.fill(area, brush);
        return brackets(painter, area, player, painter.theme.text);
    }
    match player {
        Player::One if painter.has_pixels() => painter.ellipse(area, brush),
        Player::One => stepped::round(painter, area, brush),
        Player::Two if painter.has_pixels() => {
            painter.round_rect(area.inset(area.w * 0.05, area.h * 0.05), area.w.min(area.h) * 0.2, brush);
        }
        Player::Two => painter.fill(area, brush),
    }
}

fn brackets(painter: &mut Painter, area: Area, player: Player, colour: Rgb) {
    let [open, close, alone] = [["(", ")", "o"], ["[", "]", "#"]][player.index()];
    let (ink, middle) = (Ink::bold(colour), area.centre());
    if area.w < 2.0 {
        return painter.label(middle, alone, ink);
    }
    painter.write(at(area.x + 0.5, middle.y), open, ink);
    painter.write(at(area.right() - 0.5, middle.y), close, ink);
}

/// A mark with some thickness.
pub fn counter(painter: &mut Painter, area: Area, player: Player) {
    let ramp = Ramp::of(painter.theme.player(player));
    if painter.is_sketch() {
        painter.fill(area, ramp.base);
        return brackets(painter, area, player, PRINT);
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
