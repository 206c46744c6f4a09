//! A red heart, for real pixels.

use crate::draw::{Brush, Painter, Point, Ramp, Rgb, at};

pub const RED: Ramp = Ramp::hex([0x7a0f22, 0xb3182f, 0xd92b3e, 0xff7a78]);

const WIDTH: f32 = 20.0;
pub const OUTLINE: &str = "M0 10C-3 6-10 2-10-4C-10-11-2-12 0-5C2-12 10-11 10-4C10 2 3 6 0 10Z";

pub fn paint(painter: &mut Painter, centre: Point, width: f32, border: Option<Rgb>) {
    let scale = width / WIDTH;
    painter.on_axes(centre, at(scale, 0.0), at(0.0, scale / painter.stretch()), |painter| {
        border.into_iter().for_each(|colour| painter.trace(OUTLINE, 3.2, colour));
        let lights = [(0.0, RED.lit(0.9)), (0.45, RED.base), (1.0, RED.shade)];
        painter.figure(OUTLINE, Brush::linear(at(-8.0, -10.0), at(5.0, 8.0), lights));
    });
}
