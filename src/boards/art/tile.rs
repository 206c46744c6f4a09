//! Tiles and keys, and the lettering on them.

use super::material::{BONE, PRINT};
use crate::boards::art;
use crate::draw::{Area, Brush, Ink, LINE, Painter, Ramp, Rgb, at};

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

fn bevelled_block(painter: &mut Painter, area: Area, ramp: &Ramp) -> Area {
    let (side, radius, mut top) = (area.w.min(area.h), radius(area), area);
    let (thickness, bevel) = ((side * 0.1).min(1.2), (side * 0.06).min(0.7));
    top.cut_bottom(thickness);
    if side < 3.5 {
        painter.round_rect(area, radius, ramp.lit(0.2));
        painter.round_rect(top, radius, Brush::down(top, ramp.lit(0.85), ramp.lit(0.6)));
        return top;
    }
    art::cast_shadow(painter, area, radius, thickness * 0.7);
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
    // Half a unit of gap is too little to part a sign from its digit.
    let (sign, rest) = label.split_at(label.find(|c: char| c.is_ascii_digit()).filter(|_| squeeze < 1.0).unwrap_or(0));
    let [sign_width, rest_width] = [sign, rest].map(|part| font.width(part).unwrap_or(0.0));
    let (indent, height) = (if sign.is_empty() { 0.0 } else { sign_width + 3.0 }, font.height());
    let corner = area.centre() - at((indent + rest_width) * squeeze, height) * 0.5;
    let corner = at((corner.x / dot).round() * dot, corner.y.round());
    painter.on_axes(corner, at(squeeze, 0.0), at(0.0, 1.0), |painter| {
        font.draw(painter, at(sign_width, height) * 0.5, sign, colour);
        font.draw(painter, at(indent + rest_width / 2.0, height / 2.0), rest, colour);
    });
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
