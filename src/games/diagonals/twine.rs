//! Strings, brass pegs, and the wooden board that holds them.

use crate::boards::art::material::GOLD;
use crate::boards::art::silhouette::{self, Silhouette};
use crate::boards::art::{crisp, material, players};
use crate::draw::{Area, Brush, Ink, LINE, Painter, Point, Ramp, Rgb, at};
use crate::engine::Player;

pub const HEMP: Rgb = Rgb::hex(0xead7a8);
/// How far the board reaches beyond the pegs' centres, in their radii.
pub const RIM: f32 = 1.55;

const OAK: Ramp = Ramp::hex([0x38200f, 0x6e4322, 0x9a6636, 0xd9a868]);
const CLOTH: Rgb = Rgb::hex(0x1d2142);
const PRINT: Rgb = Rgb::hex(0x2e1c06);

const BALL: Silhouette = &[
    "......bbbbbbbb......",
    "...bbbbbssbbbbbbb...",
    ".bbbbbssbbbbssbbbbb.",
    "bbbbssbbbbssbbbbbbbb",
    "bbssbbbbssbbbbssbbbb",
    "bbbbbbssbbbbssbbbbbb",
    "bbbbssbbbbssbbbbssbb",
    ".bbbbbbbssbbbbssbbb.",
    "...bbbbbbbbbbbbbb...",
    "......bbbbbbbbbbbbbb",
];

/// A round slice of wood, for real pixels.
pub fn pegboard(painter: &mut Painter, centre: Point, radius: f32) {
    const RINGS: [f32; 8] = [0.62, 0.68, 0.73, 0.77, 0.82, 0.855, 0.9, 0.93];
    let disc = painter.circle(centre, radius);
    for spread in [0.1, 0.3, 0.5] {
        painter.disc(centre + at(0.3, 0.3), radius + spread - 0.2, Rgb::BLACK.alpha(0.15));
    }
    let slanting = |lit: f32, shaded: f32| {
        Brush::linear(disc.point(0.15, 0.15), disc.point(0.85, 0.85), [(0.0, OAK.lit(lit)), (1.0, OAK.lit(shaded))])
    };
    painter.ellipse(disc, slanting(1.0, 0.0));
    painter.disc(centre, radius * 0.975, slanting(0.76, 0.45));
    for (ring, turn) in RINGS.into_iter().zip(0u8..) {
        let strayed = centre + Point::polar(radius * 0.012, f32::from(turn) * 2.4);
        painter.ring(painter.circle(strayed, radius * ring), radius * 0.008, OAK.deep.alpha(0.2));
    }
}

pub fn field(painter: &mut Painter, corners: &[Point], circle: Area) {
    if painter.has_pixels() {
        painter.polygon(corners, Brush::down(circle, CLOTH.lighter(0.07), CLOTH.darker(0.2)));
    } else {
        painter.polygon(corners, CLOTH);
    }
}

pub fn string(painter: &mut Painter, [from, to]: [Point; 2], width: f32, colour: Rgb) {
    let length = (to - from).length();
    if !painter.has_pixels() || length < width {
        return crisp::line(painter, from, to, width, colour);
    }
    let (ramp, fall) = (Ramp::of(colour), at(0.3, 0.5) * width);
    painter.line(from + fall, to + fall, width * 1.2, Rgb::BLACK.alpha(0.35));
    painter.line(from, to, width, ramp.base);
    // The twists are one polygon, joined along an edge, since a mark for each would be hundreds.
    let along = (to - from) * (width / length);
    let across = at(-along.y, along.x) * 0.5;
    for (start, thickness, paint) in [(0.0, 0.3, ramp.lit(0.2)), (0.5, 0.3, ramp.shine)] {
        let twist = |turn: u16| {
            let near = from + along * (f32::from(turn) * 1.2 + start) - across;
            let far = near + across * 2.0 + along * 0.8;
            [near, far, far + along * thickness, near + along * thickness]
        };
        let twists: Vec<Point> = (0..(length / width / 1.2 - 1.0) as u16).flat_map(twist).collect();
        painter.polygon(&twists, paint);
    }
}

/// The last move's string, which stands out.
pub fn newest_string(painter: &mut Painter, [from, to]: [Point; 2], width: f32, colour: Rgb, by: Player) {
    if painter.is_sketch() {
        dashes(painter, [from, to], width, players::symbol(by), colour);
    } else if painter.has_pixels() {
        [3.6, 2.4].into_iter().for_each(|halo| painter.line(from, to, width * halo, colour.alpha(0.16)));
        string(painter, [from, to], width * 1.2, colour);
    } else {
        crisp::line(painter, from, to, width * 2.0, colour);
    }
}

/// A line that is not there yet. A sketch draws it with `symbol`.
pub fn dashes(painter: &mut Painter, [from, to]: [Point; 2], width: f32, symbol: &str, colour: Rgb) {
    let along = to - from;
    if painter.is_sketch() {
        let steps = (along.x.abs() / 2.0).max(along.y.abs() / LINE).round() as u16;
        for step in 1..steps {
            painter.write(from.towards(to, f32::from(step) / f32::from(steps)), symbol, Ink::bold(colour));
        }
        return;
    }
    if !painter.has_pixels() {
        let steps = (along.x.abs().max(along.y.abs()) / LINE).round() as u16;
        return (1..steps).for_each(|step| painter.speck(from.towards(to, f32::from(step) / f32::from(steps)), colour));
    }
    let count = (along.length() / (width * 4.0)).round().max(1.0);
    for dash in 0..count as u32 {
        let [start, end] = [0.3, 0.7].map(|part| from.towards(to, (dash as f32 + part) / count));
        painter.line(start, end, width * 0.8, colour.lighter(0.25));
    }
}

/// Where a refused line meets a string.
pub fn cross(painter: &mut Painter, centre: Point, radius: f32) {
    const RED: Rgb = Rgb::hex(0xe02434);
    if !painter.has_pixels() {
        painter.chip(centre - at(0.0, LINE / 2.0), "X", Ink::bold(Rgb::WHITE), RED);
        return;
    }
    painter.disc(centre, radius * 0.9, Rgb::WHITE);
    painter.disc(centre, radius * 0.78, RED);
    for arm in [at(0.32, 0.32), at(0.32, -0.32)].map(|arm| arm * radius) {
        painter.line(centre - arm, centre + arm, radius * 0.2, Rgb::WHITE);
    }
}

/// With its number on its head. A lit one has a player's colour.
pub fn peg(painter: &mut Painter, centre: Point, radius: f32, number: u64, lit: Option<Rgb>) {
    let (ramp, name) = (lit.map_or(GOLD, Ramp::of), number.to_string());
    if painter.has_pixels() {
        let (head, radius) = (painter.circle(centre, radius), radius * if lit.is_some() { 1.12 } else { 1.0 });
        let slanting = |lights: [f32; 2]| {
            Brush::linear(
                head.point(0.2, 0.1),
                head.point(0.8, 0.9),
                [(0.0, ramp.lit(lights[0])), (1.0, ramp.lit(lights[1]))],
            )
        };
        painter.glow(painter.circle(centre + at(0.2, 0.3) * radius, radius * 1.3), Rgb::BLACK.alpha(0.6));
        painter.disc(centre, radius, slanting([1.0, 0.05]));
        painter.disc(centre, radius * 0.84, slanting([0.5, 0.75]));
        painter.disc(centre, radius * 0.76, slanting([0.92, 0.55]));
        let height = radius * if number < 10 { 0.95 } else { 0.8 };
        return painter.typeface(height).draw_swollen(painter, centre, &name, height * 0.02, PRINT);
    }
    let digits = Area::new(centre.x - 0.5 - (name.len() / 2) as f32, centre.y - LINE / 2.0, name.len() as f32, LINE);
    if painter.is_sketch() {
        painter.write(
            digits.corner() - at(1.0, 0.0),
            &format!("({name})"),
            Ink::bold(lit.unwrap_or(painter.theme.gold)),
        );
        return lit.into_iter().for_each(|_| painter.invert(digits.inset(-1.0, 0.0)));
    }
    if radius >= LINE {
        painter.fill(digits.inset(-0.5, -1.0), ramp.base);
        painter.fill(digits.inset(-1.5, 0.0), ramp.base);
    } else {
        painter.fill(digits.inset(-0.5, 0.0), ramp.base);
    }
    painter.write(digits.corner(), &name, Ink::bold(PRINT));
}

/// A ball of string, with a loose end.
pub fn ball(painter: &mut Painter, area: Area, colour: Rgb) {
    const ROUND: &str = "M8 46 a42 42 0 1 0 84 0 a42 42 0 1 0 -84 0";
    const LOOSE_END: &str = "M56 86 q22 2 34 4 q8 4 -4 7 q-30 -4 -52 0 q-16 2 -28 -4";
    /// Each winding, from the first to the last: what it covers, and its strands.
    const WINDINGS: [(&str, &str); 3] = [
        (
            ROUND,
            "M0 20 q50 -22 100 0 M0 30 q50 -20 100 0 M0 40 q50 -16 100 0 M0 50 q50 -10 100 0 M0 60 h100 M0 68 q50 8 100 0 M0 76 q50 12 100 0",
        ),
        (
            "M0 0 h30 q-4 60 44 100 h-74z",
            "M30 0 q-4 60 44 100 M22 0 q-6 64 40 100 M14 0 q-8 68 36 100 M6 0 q-8 72 32 100",
        ),
        (
            "M10 76 q40 -6 66 -76 l24 22 q-20 62 -72 76z",
            "M10 76 q40 -6 66 -76 M14 82 q44 -8 70 -76 M20 90 q48 -10 72 -76 M28 98 q52 -14 72 -76",
        ),
    ];
    if painter.is_sketch() {
        return painter.sketch(area.centre(), &[" .---. ", "(/////)", " '---'~"], colour);
    }
    let ramp = Ramp::of(colour);
    if !painter.has_pixels() {
        return silhouette::stamp(painter, &[BALL], area, |letter| {
            material::unshaded(if letter == b'b' { ramp.base } else { ramp.shade })
        });
    }
    painter.placed(area, at(100.0, 100.0), |painter| {
        painter.shadow(Area::around(at(58.0, 86.0), 86.0, 20.0));
        painter.trace(LOOSE_END, 4.0, ramp.lit(0.55));
        painter.inside(ROUND, |painter| {
            for (cover, strands) in WINDINGS {
                painter.figure(cover, ramp.base);
                painter.trace(strands, 2.0, ramp.lit(0.15));
            }
            let light = [(0.0, Rgb::WHITE.alpha(0.45)), (0.4, ramp.base.alpha(0.0)), (1.0, ramp.deep.alpha(0.8))];
            painter.figure(ROUND, Brush::radial(Area::around(at(36.0, 30.0), 136.0, 136.0), light));
        });
    });
}
