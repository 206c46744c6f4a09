//! The skull and crossbones, on whatever loses the game.

use super::silhouette::{self, Silhouette};
use crate::draw::{Area, Brush, Ink, LINE, Nib, Painter, Ramp, Rgb, at};

/// What a skull lies on, where green would mean "safe to leave".
pub const TRAP: Ramp = Ramp::hex([0x2a060c, 0x7a1020, 0xb01c2c, 0xff9a86]);
const BONE: Ramp = Ramp::hex([0xc8d8b8, 0xf0f6e6, 0xffffff, 0xffffff]);

const HEAD: &str =
    "M50 21 c-15 0 -23 9 -23 21 c0 8 4 13 10 16 v9 q13 4 26 0 v-9 c6 -3 10 -8 10 -16 c0 -12 -8 -21 -23 -21z";
const BONES: &str = "M25 62 L75 78 M75 62 L25 78";
const FACE: &str = "M33 43 a7 7 0 1 0 14 0 a7 7 0 1 0 -14 0 M53 43 a7 7 0 1 0 14 0 a7 7 0 1 0 -14 0 M50 50 l4 7 h-8z";
const TEETH: &str = "M44 62 v6 M50 62 v7 M56 62 v6";

const SKULLS: [Silhouette; 3] = [
    &[".bbbbbb.", ".b.bb.b.", ".bbbbbb.", "..b..b.."],
    &["............", "..bbbbbbbb..", "..b..bb..b..", "..bbbbbbbb..", "...b.bb.b...", "............"],
    &[
        "................",
        "....bbbbbbbb....",
        "...bbbbbbbbbb...",
        "...bb..bb..bb...",
        "...bbbbbbbbbb...",
        ".....bbbbbb.....",
        ".....b.bb.b.....",
        "................",
    ],
];

/// On a square of this material. It is not for a sketch.
pub fn paint(painter: &mut Painter, square: Area, ground: &Ramp) {
    if !painter.has_pixels() {
        if square.h < 2.0 * LINE {
            painter.fill(square, ground.shine);
            let sign = if square.h < LINE { "" } else { "X" };
            return painter.label(square.centre(), sign, Ink::bold(ground.deep));
        }
        painter.fill(square, ground.shade);
        return silhouette::stamp(painter, &SKULLS, square, |_| BONE);
    }
    painter.placed(square, at(100.0, 100.0), |painter| {
        painter.trace(BONES, 8.5, ground.deep);
        painter.trace(BONES, 5.0, BONE.shade);
        painter.trace(HEAD, 3.5, ground.deep);
        painter.figure(HEAD, Brush::linear(at(35.0, 25.0), at(65.0, 70.0), [(0.3, BONE.shine), (1.0, BONE.deep)]));
        painter.figure(FACE, ground.deep);
        painter.trace(TEETH, 1.6, ground.deep);
    });
}

/// By itself, for a placard.
pub fn portrait(painter: &mut Painter, area: Area) {
    const SKETCH: [&str; 5] = ["  .---.  ", " / x x \\ ", " \\  ^  / ", "  |||||  ", " >=====< "];
    /// The drawing has a margin in its square, which a placard has no need of.
    const MARGIN: f32 = 0.14;
    if painter.has_pixels() {
        paint(painter, area.inset(-area.w * MARGIN, -area.h * MARGIN), &TRAP);
    } else if !painter.is_sketch() {
        silhouette::stamp(painter, &SKULLS, area, |_| BONE);
    } else if area.lines() >= SKETCH.len() {
        painter.sketch(area.centre(), &SKETCH, painter.theme.text);
    }
}

/// On a square of paper.
pub fn print(painter: &mut Painter, square: Area) {
    /// Of the drawing's margin, the part that a small square cannot spare.
    const SPARED: f32 = 0.16;
    const LEAST_WITH_A_MARGIN: f32 = 9.0;
    let (spared, nib) = if square.h < LEAST_WITH_A_MARGIN { (SPARED, Nib::FINE) } else { (0.0, Nib::PLAIN) };
    let draw = |painter: &mut Painter| {
        painter.trace(BONES, 5.0 + 2.0 * nib.0 * painter.mm(), Rgb::BLACK);
        painter.trace(BONES, 5.0, Rgb::WHITE);
        painter.ink_figure(HEAD, nib, Rgb::WHITE);
        painter.figure(FACE, Rgb::BLACK);
        painter.ink_trace(TEETH, Nib::FINE);
    };
    painter.placed(square.inset(-square.w * spared, -square.h * spared), at(100.0, 100.0), draw);
}
