//! A die in three dimensions, seen from above one corner.

use std::f32::consts::FRAC_PI_2;

use crate::boards::art::tile::{BONE, PRINT};
use crate::draw::{Area, Painter, Point, Rgb, at};

type Vector = [f32; 3];

fn dot(a: Vector, b: Vector) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// The camera's axes in the world, where z is up.
const RIGHT: Vector = [-0.64, 0.768, 0.0];
const UP: Vector = [-0.476, -0.397, 0.785];
const TO_CAMERA: Vector = [0.603, 0.502, 0.62];
const TO_LIGHT: Vector = [0.5, -0.1, 0.86];

/// The middles of a face's pips, from -1 to 1.
pub fn pips(face: u64) -> impl Iterator<Item = Point> {
    let pairs = [(2, at(-1.0, 1.0)), (4, at(1.0, 1.0)), (6, at(1.0, 0.0))];
    let pairs = pairs.into_iter().filter(move |&(least, _)| face >= least).flat_map(|(_, pip)| [pip, pip * -1.0]);
    pairs.chain((face % 2 == 1).then_some(at(0.0, 0.0)))
}

pub fn pip_colour(face: u64) -> Rgb {
    if face == 1 { Rgb::hex(0xd42a3c) } else { PRINT }
}

/// Which way the faces 1, 2 and 3 point.
#[derive(Clone, Copy)]
pub struct Cube([Vector; 3]);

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
        let side = if face <= 3 { self.0[face as usize - 1] } else { self.0[6 - face as usize].map(|x| -x) };
        let (side, (sin, cos)) = (side.map(f32::round), (amount * FRAC_PI_2).sin_cos());
        Cube(self.0.map(|axis| {
            let (out, up) = (dot(axis, side), axis[2]);
            let shift = out * cos - up * sin - out;
            [axis[0] + side[0] * shift, axis[1] + side[1] * shift, out * sin + up * cos]
        }))
    }

    /// Each sample follows a ray from the camera to the first face that it meets.
    pub fn paint(self, painter: &mut Painter, area: Area) {
        let [right, up, ray, light] = [RIGHT, UP, TO_CAMERA, TO_LIGHT].map(|world| self.0.map(|axis| dot(axis, world)));
        let edge = if painter.is_mono() { -2.0 } else { 0.6 };
        let (centre, scale) = (area.centre(), 3.3 / area.w.min(area.h));
        let (outward, per_ray) = (ray.map(f32::signum), ray.map(|part| 1.0 / part.abs().max(1e-4)));
        painter.shade_smoothly(area.inset(-1.0, -1.0), |point| {
            let seen = (point - centre) * scale;
            let start: Vector = std::array::from_fn(|axis| right[axis] * seen.x - up[axis] * seen.y);
            let reach: Vector = std::array::from_fn(|axis| (1.0 - start[axis] * outward[axis]) * per_ray[axis]);
            let axis = if reach[0] < reach[1].min(reach[2]) { 0 } else { 1 + usize::from(reach[2] < reach[1]) };
            let others = [(axis + 1) % 3, (axis + 2) % 3];
            let [u, v] = others.map(|other| start[other] + ray[other] * reach[axis]);
            if u.abs() > 1.0 || v.abs() > 1.0 {
                return None;
            }
            let face = if outward[axis] > 0.0 { axis as u64 + 1 } else { 6 - axis as u64 };
            let radius = if face == 1 { 0.34 } else { 0.2 };
            let in_pip = |pip: Point| (pip * 0.56 - at(u, v)).dot(pip * 0.56 - at(u, v)) < radius * radius;
            let bevel = ((u.abs().max(v.abs()) - 0.84) * 4.0).max(0.0);
            let lit = 0.36 + 0.55 * light[axis] * outward[axis];
            Some(if pips(face).any(in_pip) {
                pip_colour(face)
            } else {
                BONE.lit(lit + (edge - lit) * bevel).darker(-edge * bevel)
            })
        });
    }
}
