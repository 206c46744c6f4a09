//! Lily pads, and the flower on the last one.

use std::f32::consts::TAU;

use crate::boards::art::crisp::stencil_round;
use crate::draw::{Area, Brush, LINE, Painter, Point, Ramp, Rgb, Sprite, at, scatter};

pub const LEAF: Ramp = Ramp::hex([0x0b3a2c, 0x17683f, 0x23874c, 0x6fcb74]);
const PETAL: Ramp = Ramp::hex([0xa8336e, 0xf07fb0, 0xffc2dc, 0xffffff]);

/// Outlines from -50 to 50, with the notch at the top right.
const ROUND: &str = "M13 -19 L21 -41 Q22.5 -45 18 -46.6 A50 50 0 1 0 38 -32.5 Q35 -35.6 31.5 -33 Z";
const SQUARE: &str = "M15 -20 L23 -42 Q24.5 -47 19 -47 H-29 Q-47 -47 -47 -29 V29 Q-47 47 -29 47 H29 Q47 47 47 29 \
    V-29 Q47 -43 37 -36.5 Z";
const VEINS: &str =
    "M30 3 L43 5 M22 21 L31 31 M1 30 L1 43 M-20 22 L-29 32 M-30 3 L-43 5 M-23 -19 L-34 -27 M-4 -30 L-6 -43";

/// The second player's pads are square, so that colour is not all that tells whose they are.
#[derive(Clone, Copy)]
pub struct Lily {
    pub ramp: Ramp,
    pub is_square: bool,
    /// Gives each its own notch.
    pub seed: u64,
}

impl Lily {
    pub fn paint(self, painter: &mut Painter, area: Area) {
        if painter.has_pixels() { self.paint_smooth(painter, area) } else { self.paint_flat(painter, area) }
    }

    fn paint_smooth(self, painter: &mut Painter, area: Area) {
        let (ramp, outline) = (self.ramp, if self.is_square { SQUARE } else { ROUND });
        let side = if scatter(self.seed) < 0.5 { -1.0 } else { 1.0 };
        let layer = |painter: &mut Painter, offset: Point, draw: &dyn Fn(&mut Painter)| {
            let centre = area.point(0.5 + offset.x, 0.47 + offset.y);
            painter.on_axes(centre, at(side * area.w / 100.0, 0.0), at(0.0, area.h / 106.0), draw);
        };
        layer(painter, at(0.04, 0.15), &|painter| painter.figure(outline, Rgb::hex(0x03182e).alpha(0.3)));
        layer(painter, at(0.0, 0.055), &|painter| painter.figure(outline, ramp.lit(0.14)));
        layer(painter, at(0.0, 0.0), &|painter| {
            // A blend that runs straight across costs almost nothing to send.
            let lit = |from: f32, to: f32| {
                Brush::linear(at(-50.0 * side, 0.0), at(50.0 * side, 0.0), [(0.0, ramp.lit(from)), (1.0, ramp.lit(to))])
            };
            painter.figure(outline, lit(0.76, 0.52));
            painter.trace(VEINS, 1.5, ramp.shine.alpha(0.3));
            painter.trace(outline, 2.6, lit(0.98, 0.66));
        });
    }

    fn paint_flat(self, painter: &mut Painter, area: Area) {
        /// A smaller pad's number leaves no room for a notch.
        const NOTCHED: f32 = 13.0;
        let (lip, has_rim) = (if area.h > LINE { 2.0 / area.h } else { 0.0 }, area.w >= NOTCHED);
        let shades =
            if painter.has_few_colours() { [0.66; 3] } else { [0.3, 0.66, 0.84] }.map(|light| self.ramp.lit(light));
        stencil_round(painter, area, |point| {
            let is_in = |by: f32| reach(point + at(0.0, by), self.is_square) <= 1.0;
            let in_notch = has_rim
                && !self.is_square
                && point.y < -0.55
                && (point.x + 0.55 * point.y).abs() < -0.45 * (point.y + 0.55);
            match () {
                _ if !is_in(0.0) || in_notch => None,
                _ if !is_in(lip) && point.y > 1.0 - if has_rim { 0.6 } else { lip } => Some(shades[0]),
                _ if has_rim && !is_in(-lip) && point.y < -0.4 => Some(shades[2]),
                _ => Some(shades[1]),
            }
        });
    }
}

/// 1 on a pad's edge. A round one is a little fuller than an ellipse, to hold the corners of its number.
fn reach(point: Point, is_square: bool) -> f32 {
    let term = |x: f32| if is_square { x.powi(12) } else { x * x * (0.75 + 0.25 * x * x) };
    term(point.x) + term(point.y)
}

/// Rings of light on the water round a pad, to go under it.
pub fn halo(painter: &mut Painter, pad: Area, colour: Rgb) {
    if !painter.has_pixels() {
        return stencil_round(painter, pad.inset(-1.0, -1.0), |point| (reach(point, false) <= 1.0).then_some(colour));
    }
    let ring = pad.inset(-pad.w * 0.075, -pad.h * 0.11);
    for spread in [0.0, 0.045, 0.09] {
        painter.ellipse(ring.inset(-pad.w * spread, -pad.h * spread), colour.alpha(0.16));
    }
    painter.ring(ring, pad.w * 0.04, colour);
}

/// A water lily in flower, standing on the bottom of the area.
pub fn blossom(painter: &mut Painter, area: Area) {
    const ONE_PETAL: &str = "M50 62 C33 50 35 22 50 4 C65 22 67 50 50 62 Z";
    if !painter.has_pixels() {
        const FLOWER: Sprite = Sprite::quadrants(&[".....ww.....", "pp..wwww..pp", ".pppwwwwppp.", "..pppppppp.."]);
        let place = Area::new(area.centre().x - 3.0, area.bottom() - 4.0, 6.0, 4.0);
        return FLOWER.paint(painter, place.on_lines().corner(), |letter| match letter {
            b'p' => Some(PETAL.shade),
            b'w' => Some(PETAL.base),
            _ => None,
        });
    }
    painter.placed(area, at(100.0, 68.0), |painter| {
        for (turn, light) in [(0.22, 0.45), (0.145, 0.6), (0.0, 0.7), (0.07, 0.85)] {
            for side in [-TAU, TAU] {
                painter.turned(at(50.0, 60.0), side * turn, |painter| {
                    let blush =
                        Brush::down(Area::new(0.0, 4.0, 1.0, 58.0), PETAL.lit(light - 0.3), PETAL.lit(light + 0.3));
                    painter.trace(ONE_PETAL, 2.4, PETAL.deep.alpha(0.7));
                    painter.figure(ONE_PETAL, blush);
                });
            }
        }
        painter.ellipse(Area::around(at(50.0, 55.0), 20.0, 14.0), Rgb::hex(0xffc933));
    });
}
