//! A die in three dimensions, seen from above one corner.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use super::pips::{self, pips};
use crate::boards::art::material::BONE;
use crate::draw::{Area, Brush, Painter, Point, Rgb, at};

type Vector = [f32; 3];

fn dot(a: Vector, b: Vector) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// The camera's axes in the world, where z is up.
const RIGHT: Vector = [-0.707, 0.707, 0.0];
const UP: Vector = [-0.46, -0.46, 0.76];
const TO_CAMERA: Vector = [0.537, 0.537, 0.65];
const TO_LIGHT: Vector = [0.48, -0.1, 0.87];

/// The radius of its edges, where a face is 2 wide.
const ROUNDING: f32 = 0.2;
/// The side of a square that holds it, with room for it to tip.
const EXTENT: f32 = 3.45;

fn seen(world: Vector) -> Point {
    at(dot(world, RIGHT), -dot(world, UP))
}

/// Which way the faces 1, 2 and 3 point.
#[derive(Clone, Copy)]
pub struct Cube([Vector; 3]);

/// A face that is in view, as it is seen from the cube's middle.
struct Face {
    number: u64,
    middle: Point,
    right: Point,
    down: Point,
    /// From 0 to 1.
    light: f32,
    /// How squarely it faces the camera, from 0 to 1.
    breadth: f32,
}

impl Face {
    /// Closed, with the first corner at both ends.
    fn corners(&self, scale: f32) -> [Point; 5] {
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
        corners.map(|(across, down)| (self.middle + self.right * across + self.down * down) * scale)
    }
}

impl Cube {
    pub fn showing(top: u64) -> Cube {
        let one_up = Cube([[0.0, 0.0, 1.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]]);
        match top {
            1 => one_up,
            6 => one_up.tipped(2, 1.0).tipped(6, 1.0),
            side => one_up.tipped(side, 1.0),
        }
    }

    /// Part of the way, from 0 to 1, to having this side face on top.
    pub fn tipped(self, face: u64, amount: f32) -> Cube {
        let (side, (sin, cos)) = (self.outward(face).map(f32::round), (amount * FRAC_PI_2).sin_cos());
        Cube(self.0.map(|axis| {
            let (out, up) = (dot(axis, side), axis[2]);
            let shift = out * cos - up * sin - out;
            [axis[0] + side[0] * shift, axis[1] + side[1] * shift, out * sin + up * cos]
        }))
    }

    fn outward(self, face: u64) -> Vector {
        if face <= 3 { self.0[face as usize - 1] } else { self.0[6 - face as usize].map(|x| -x) }
    }

    fn faces(self) -> impl Iterator<Item = Face> {
        let face = move |number: u64| {
            let (outward, axis) = (self.outward(number), number.min(7 - number) as usize);
            let [right, down] = [axis % 3, (axis + 1) % 3].map(|other| seen(self.0[other]));
            let (light, breadth) = (0.36 + 0.58 * dot(outward, TO_LIGHT), dot(outward, TO_CAMERA));
            Face { number, middle: seen(outward), right, down, light, breadth }
        };
        (1..=6).map(face).filter(|face| face.breadth > 0.0)
    }

    /// The numbers on the side faces that are in view at rest: the left one, and the right.
    pub fn sides(self) -> [u64; 2] {
        [0, 1].map(|axis| (1..=6).find(|&face| self.outward(face)[axis] > 0.7).unwrap_or(1))
    }

    /// It rolls on its lowest edge, so its middle rises as it tips.
    pub fn paint(self, painter: &mut Painter, area: Area) {
        let rise = self.0.iter().map(|axis| axis[2].abs()).sum::<f32>() - 1.0;
        let (scale, stretch) = (area.h.min(area.w / painter.stretch()) / EXTENT, painter.stretch());
        let (rest, lift) = (area.centre() + at(0.0, 0.02 * scale), seen([0.0, 0.0, rise * 0.6]) * scale);
        if !painter.has_pixels() {
            return self.paint_flat(painter, (rest + lift).round(), scale);
        }
        painter.on_axes(rest, at(scale * stretch, 0.0), at(0.0, scale), paint_shadow);
        painter.on_axes(rest + lift, at(scale * stretch, 0.0), at(0.0, scale), |painter| self.paint_rounded(painter));
    }

    /// A smaller cube, swollen by a round pen, with each face blending into the edges round it.
    fn paint_rounded(self, painter: &mut Painter) {
        const BLENDS: u8 = 6;
        let flat = 1.0 - ROUNDING;
        let stops = [(0.0, BONE.shine), (0.35, BONE.lit(0.8)), (0.7, BONE.lit(0.36)), (1.0, BONE.lit(0.08))];
        let edges = Brush::radial(Area::around(at(-0.35, -0.45), 4.2, 4.2), stops);
        for face in self.faces() {
            painter.polygon(&face.corners(flat), &edges);
            painter.lines(&face.corners(flat), 2.0 * ROUNDING, &edges);
        }
        for face in self.faces() {
            for blend in 0..BLENDS {
                let (sin, cos) = (FRAC_PI_4 * f32::from(blend) / f32::from(BLENDS)).sin_cos();
                let (half, alpha) = (flat + ROUNDING * sin, if blend == 0 { 1.0 } else { 0.3 });
                painter.on_axes(face.middle * (flat + ROUNDING * cos), face.right, face.down, |painter| {
                    let area = Area::around(at(0.0, 0.0), 2.0 * half, 2.0 * half);
                    painter.round_rect(area, 0.2 + ROUNDING * sin, BONE.lit(face.light).alpha(alpha));
                });
            }
            // Which way is up the screen, in the face's own coordinates.
            let up = at(-face.right.y, -face.down.y);
            painter.on_axes(face.middle, face.right, face.down, |painter| {
                pips::drill(painter, face.number, up * (1.0 / up.length().max(0.01)));
            });
        }
    }

    /// Pips are upright blots on whole units: fitted ellipses would run together.
    fn paint_flat(self, painter: &mut Painter, centre: Point, scale: f32) {
        let outline = |face: &Face| face.corners(scale).map(|corner| centre + corner);

        for face in self.faces() {
            let shade = if painter.has_few_colours() {
                Rgb::WHITE.darker(0.9 - face.light)
            } else {
                BONE.lit(1.1 * face.light * face.light)
            };
            // Without a line round each face, the table would show through the seams.
            painter.lines(&outline(&face), 0.3, shade);
            painter.polygon(&outline(&face), shade);
        }
        for face in self.faces().filter(|face| face.breadth > 0.3) {
            let size = (scale * if face.number == 1 { 0.48 } else { 0.26 }).round().max(1.0);
            let on_dots = |step: Point| at((step.x * 2.0).round() / 2.0, step.y.round());
            let [right, down] = [face.right, face.down].map(|axis| on_dots(axis * (scale * 0.5)));
            let corner = on_dots(centre + face.middle * scale - at(size, size) * 0.5);
            for pip in pips(face.number) {
                let place = corner + right * pip.x + down * pip.y;
                pips::blot(painter, Area::new(place.x, place.y, size, size), pips::colour(face.number));
            }
        }
    }
}

fn paint_shadow(painter: &mut Painter) {
    let ground = seen([-0.12, 0.28, -1.0]);
    painter.on_axes(ground, seen([1.0, 0.0, 0.0]), seen([0.0, 1.0, 0.0]), |painter| {
        for spread in [0.0, 0.12, 0.24, 0.36, 0.48, 0.6] {
            let area = Area::around(at(0.0, 0.0), 1.8 + spread, 2.0 + spread);
            painter.round_rect(area, 0.3 + spread / 2.0, Rgb::BLACK.alpha(0.08));
        }
    });
}
