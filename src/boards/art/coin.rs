//! Round things: pennies, counters, towers of them, and balls.

use std::f32::consts::{PI, TAU};

use super::crisp::stencil_round;
use crate::draw::{Area, Brush, Ink, LINE, Painter, Point, Ramp, Rgb, at, scatter};

pub const COPPER: Ramp = Ramp::hex([0x5e2a12, 0xa8521f, 0xdc8340, 0xffd9a0]);

pub const BUST: &str = "M31 75C34 69 40 68 41 62C38 61 36 59 35 57C28 60 23 53 27 48C28 46 30 46 31 46C30 39 32 34 36 31\
    L32 20L41 24L46 14L52 22L61 17L61 30C64 34 64 39 64.3 42L69 49.5C69.5 51 67 51.5 65.3 52C65.3 53 66.4 54 66 54.8\
    L64.4 55.8C65.8 56.8 65.3 57.6 64.3 58.4C64.8 62 63.5 64 60 63.8C58 63.6 56.5 63.6 56 66C56 70 61 72 63 76\
    C54 81 40 81 31 75Z";
pub const FEATURES: &str = "M36 31Q48 25 61 30M59 32C54 35 53 41 49 44C46 47 46 55 41 61M52 32C46 37 45 45 38 50\
    M43 33Q40 40 35 44M31 46Q36 50 35 57M57.5 42.5Q59.5 44 61.5 42.5M41 66Q48 71 56 68";

/// A ring of characters that fills an area, with a few more in its middle.
pub fn sketch_round(painter: &mut Painter, area: Area, face: &str, ink: impl Into<Ink>) {
    let (cols, lines) = (area.w.round().min(200.0) as usize, ((area.h + 0.5) / LINE).clamp(1.0, 100.0) as usize);
    let row = |line: usize| {
        let (from_end, is_upper) = (line.min(lines - 1 - line), line < lines / 2);
        let (rising, falling) = if is_upper { ('/', '\\') } else { ('\\', '/') };
        let slope = (lines / 4 + lines % 2).min(lines / 3 + 1);
        let (indent, left, filler, right) = match from_end {
            0 if lines == 2 => (0, rising, if is_upper { '"' } else { '_' }, falling),
            0 if lines > 2 && is_upper => (slope + lines / 6, '.', '-', '.'),
            0 if lines > 2 => (slope + lines / 6, '\'', '-', '\''),
            _ if lines <= 3 => (0, '(', ' ', ')'),
            _ if from_end < slope || lines == 4 => (slope - from_end, rising, ' ', falling),
            _ => (0, '|', ' ', '|'),
        };
        let indent = if lines == 3 { indent.min(1) } else { indent }.min((cols - 2) / 2);
        let inside = cols - 2 - 2 * indent;
        let middle = match filler {
            ' ' if line == (lines - 1) / 2 && face.len() <= inside => format!("{face:^inside$}"),
            _ => filler.to_string().repeat(inside),
        };
        format!("{:indent$}{left}{middle}{right}{:indent$}", "", "")
    };
    let rows: Vec<String> = if cols < 3 { vec!["o".into()] } else { (0..lines).map(row).collect() };
    painter.sketch(area.centre(), &rows.iter().map(String::as_str).collect::<Vec<_>>(), ink);
}

/// A material's colour for characters, which must stand out from the table.
pub fn ink_of(painter: &Painter, ramp: &Ramp) -> Ink {
    Ink::bold(if painter.theme.table.luma() < 0.5 { ramp.lit(0.75) } else { ramp.lit(0.15) })
}

/// Draws in a box of 100 by 100 that is stretched over an area.
pub fn over(painter: &mut Painter, area: Area, draw: impl FnOnce(&mut Painter)) {
    if !area.is_empty() {
        painter.on_axes(area.corner(), at(area.w / 100.0, 0.0), at(0.0, area.h / 100.0), draw);
    }
}

/// A blend across a box of 100, away from the light.
fn slant<const N: usize>(metal: &Ramp, lights: [(f32, f32); N]) -> Brush {
    Brush::linear(at(18.0, 12.0), at(82.0, 86.0), lights.map(|(place, light)| (place, metal.lit(light))))
}

fn face(radius: f32) -> Area {
    Area::around(at(50.0, 47.5), 2.0 * radius, 1.9 * radius)
}

/// A coin before it is struck: its edge, its rim and its sunken field.
fn blank(painter: &mut Painter, metal: &Ramp) {
    painter.ellipse(face(50.0).shifted(at(0.0, 5.0)), slant(metal, [(0.2, 0.4), (0.7, 0.2), (1.0, 0.05)]));
    painter.ellipse(face(50.0), slant(metal, [(0.0, 1.0), (0.45, 0.72), (0.8, 0.48), (1.0, 0.66)]));
    painter.ellipse(face(43.5), slant(metal, [(0.0, 0.15), (0.55, 0.4), (1.0, 0.95)]));
    painter.ellipse(face(41.0), slant(metal, [(0.0, 0.56), (0.28, 0.72), (0.6, 0.52), (1.0, 0.38)]));
}

/// In cells: a bright rim that is shaded away from the light, round a darker field.
fn flat_blank(painter: &mut Painter, area: Area, metal: &Ramp) {
    let field = if area.w < 4.0 || painter.has_few_colours() { 0.0 } else { (1.0 - 2.3 / area.w).min(0.82) };
    let is_plain = area.w < 5.0 || painter.has_few_colours();
    let rim = if painter.theme.table.luma() < 0.5 { [0.84, 0.62] } else { [0.68, 0.2] };
    stencil_round(painter, area, |point| match point.length() {
        1.02.. => None,
        out if out < field => Some(metal.lit(0.44)),
        _ if is_plain => Some(metal.base),
        _ => Some(metal.lit(rim[usize::from(point.x * 0.6 + point.y > 0.3)])),
    });
}

/// A counter seen from above, with a raised rim and a little thickness.
pub fn disc(painter: &mut Painter, area: Area, metal: &Ramp) {
    if painter.is_sketch() {
        return sketch_round(painter, area, "", ink_of(painter, metal));
    }
    if !painter.has_pixels() {
        return flat_blank(painter, area, metal);
    }
    painter.placed(area, at(100.0, 100.0), |painter| {
        blank(painter, metal);
        if area.w >= 2.5 {
            painter.ellipse(face(27.0), slant(metal, [(0.2, 0.95), (0.8, 0.2)]));
            painter.ellipse(face(24.5), slant(metal, [(0.2, 0.8), (0.8, 0.55)]));
            painter.trace("M9 34A44 42 0 0 1 34 7", 2.6, Rgb::WHITE.alpha(0.7));
        }
    });
}

pub fn penny(painter: &mut Painter, area: Area) {
    if painter.is_sketch() {
        return sketch_round(painter, area, "1", ink_of(painter, &COPPER));
    }
    if !painter.has_pixels() {
        flat_blank(painter, area, &COPPER);
        let ink = if painter.has_few_colours() { Rgb::BLACK } else { COPPER.shine };
        let middle = area.centre();
        match painter.font("1", area.w * 0.5, area.h * 0.5) {
            Some(font) => font.draw(painter, middle, "1", ink),
            None if area.w >= 6.0 => {
                let tall = ((area.h * 0.5 - 1.0) / 2.0).round() * 2.0 + area.h.round() % 2.0;
                let stem = Area::around(middle, 1.0, tall);
                painter.fill(stem, ink);
                if tall >= 4.0 && painter.output.dot().x < 1.0 {
                    painter.fill(Area::new(stem.x - 0.5, stem.y + 1.0, 0.5, 1.0), ink);
                    painter.fill(Area::new(stem.x - 0.5, stem.bottom() - 1.0, 2.0, 1.0), ink);
                }
            }
            None => {}
        }
        return;
    }
    painter.placed(area, at(100.0, 100.0), |painter| struck(painter, area.w));
}

/// A penny that leans away, so that it fills an area of any shape.
pub fn tilted_penny(painter: &mut Painter, area: Area) {
    if painter.has_pixels() { over(painter, area, |painter| struck(painter, area.w)) } else { penny(painter, area) }
}

/// In a box of 100, with as much detail as shows at this width in units.
fn struck(painter: &mut Painter, width: f32) {
    blank(painter, &COPPER);
    if width < 2.0 {
        return;
    }
    for (shift, colour) in [(at(1.6, 2.0), COPPER.lit(0.1)), (at(-0.9, -0.9), COPPER.shine)] {
        painter.on_axes(shift, at(1.0, 0.0), at(0.0, 1.0), |painter| painter.figure(BUST, colour));
    }
    painter.figure(BUST, slant(&COPPER, [(0.15, 0.95), (0.55, 0.78), (0.9, 0.62)]));
    if width >= 4.5 {
        painter.trace(FEATURES, 1.2, COPPER.lit(0.3).alpha(0.8));
    }
    for star in [-0.07, 0.0, 0.07, 0.43, 0.5, 0.57].into_iter().filter(|_| width >= 7.0) {
        painter.star(at(50.0, 47.5) + Point::polar(33.0, star * TAU), 3.4, COPPER.lit(0.9));
    }
}

/// How high the top of a tower this wide looks.
pub fn lid_of(width: f32) -> f32 {
    (width * 0.42).round().max(2.0)
}

/// The near half of an ellipse's edge, from right to left.
fn near_edge(ellipse: Area) -> [Point; 17] {
    std::array::from_fn(|step| {
        let Point { x, y } = Point::polar(0.5, step as f32 * PI / 16.0);
        ellipse.point(0.5 + x, 0.5 + y)
    })
}

/// The side of a cylinder that stands on this ellipse.
fn wall(painter: &mut Painter, foot: Area, height: f32, brush: impl Into<Brush>) {
    let top = near_edge(foot.shifted(at(0.0, -height)));
    painter.polygon(&near_edge(foot).into_iter().chain(top.into_iter().rev()).collect::<Vec<_>>(), brush);
}

/// A pile of discs seen from the side and a little above, standing on the bottom of `area`. Each is `thickness` tall.
pub fn tower(painter: &mut Painter, area: Area, count: usize, thickness: f32, metal: &Ramp) {
    if count == 0 {
        return;
    }
    let (lid, tall) = (lid_of(area.w), count as f32 * thickness);
    let foot = Area::new(area.x, area.bottom() - lid, area.w, lid);
    if painter.is_sketch() {
        return sketch_tower(painter, foot, tall, thickness, metal);
    }
    // Discs too thin to be told apart are drawn as fewer.
    let count = count.min((tall / if painter.has_pixels() { 0.3 } else { 1.0 }) as usize).max(1);
    let thickness = tall / count as f32;
    if painter.has_pixels() {
        return shining_tower(painter, foot, count, thickness, metal);
    }
    // A cell can hold one edge, so discs differ in shade and have no seams. Thin ones are straight, to fit its halves.
    let dark = if painter.has_few_colours() { metal.deep } else { metal.lit(0.36) };
    for disc in 0..count {
        let (foot, colour) =
            (foot.shifted(at(0.0, -thickness * disc as f32)), [dark, metal.base][(count - disc + 1) % 2]);
        if thickness >= LINE {
            wall(painter, foot, thickness + if disc + 1 < count { lid / 4.0 } else { 0.0 }, colour);
        } else {
            let top = (foot.bottom() - thickness - if disc + 1 < count { 1.0 } else { lid / 2.0 }).round();
            painter.fill(Area::new(foot.x, top, foot.w, foot.bottom().round() - top), colour);
        }
    }
    let top = foot.shifted(at(0.0, -tall));
    let field = if lid >= 5.0 { 0.6 } else { 0.0 };
    stencil_round(painter, top, |point| {
        (point.length() < 1.05).then(|| metal.lit(if point.length() < field { 0.62 } else { 0.88 }))
    });
}

fn shining_tower(painter: &mut Painter, foot: Area, count: usize, thickness: f32, metal: &Ramp) {
    let lights = [(0.0, 0.4), (0.22, 0.92), (0.42, 0.62), (0.82, 0.2), (1.0, 0.36)];
    let mut top = foot;
    for disc in 0..count {
        let askew = (scatter(disc as u64) - 0.5) * (foot.w * 0.06).min(thickness * 0.6);
        let foot = foot.shifted(at(askew, -thickness * disc as f32));
        let sheen = lights.map(|(place, light)| (place, metal.lit(light)));
        top = foot.shifted(at(0.0, -thickness));
        painter.lines(&near_edge(foot.inset(0.08, 0.0)), (thickness * 0.4).min(0.36), metal.deep);
        wall(painter, foot, thickness, Brush::linear(foot.corner(), foot.point(1.0, 0.0), sheen));
        painter.ellipse(top, metal.lit(0.9));
    }
    over(painter, top, |painter| {
        painter.ellipse(Area::new(8.0, 10.0, 84.0, 80.0), slant(metal, [(0.0, 0.2), (1.0, 0.6)]));
        painter.ellipse(Area::new(10.0, 16.0, 81.0, 74.0), slant(metal, [(0.0, 0.6), (0.35, 0.8), (1.0, 0.52)]));
    });
}

fn sketch_tower(painter: &mut Painter, foot: Area, tall: f32, thickness: f32, metal: &Ramp) {
    let (ink, inside) = (ink_of(painter, metal), (foot.w.round() as usize).saturating_sub(2).max(1));
    let (lines, each) = ((tall / LINE).round().max(1.0) as usize, (thickness / LINE).round().max(1.0) as usize);
    let place = |line: usize| at(foot.centre().x, foot.bottom() - LINE * (line as f32 + 0.5));
    for line in 0..lines {
        let side = match line % each {
            _ if thickness < 0.75 * LINE => "=",
            0 => "_",
            _ => " ",
        };
        painter.label(place(line), &format!("({})", side.repeat(inside)), ink);
    }
    painter.label(place(lines), &"_".repeat(inside), ink);
}
