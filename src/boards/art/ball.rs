//! A glossy sphere.

use super::coin::{ink_of, sketch_round};
use super::crisp;
use crate::draw::{Area, Brush, Painter, Ramp, Rgb, at};

pub fn paint(painter: &mut Painter, area: Area, ramp: &Ramp) {
    if painter.is_sketch() {
        return sketch_round(painter, area, "", ink_of(painter, ramp));
    }
    if !painter.has_pixels() {
        crisp::oval(painter, area, ramp.base);
        if area.w >= 6.0 && !painter.has_few_colours() {
            let (size, corner) = ((area.w / 5.0).round(), area.point(0.25, 0.25).round());
            crisp::oval(painter, Area::new(corner.x, corner.y, size.max(1.5), size), ramp.shine);
        }
        return;
    }
    painter.placed(area, at(100.0, 100.0), |painter| {
        let lights = [(0.0, ramp.lit(0.92)), (0.35, ramp.base), (0.75, ramp.shade), (1.0, ramp.lit(0.12))];
        painter.disc(at(50.0, 50.0), 50.0, Brush::radial(Area::around(at(36.0, 32.0), 150.0, 150.0), lights));
        painter.figure("M92 62A44 44 0 0 1 50 94A62 62 0 0 0 92 62Z", ramp.shine.alpha(0.3));
        painter.glow(Area::around(at(34.0, 28.0), 30.0, 24.0), Rgb::WHITE.alpha(0.85));
    });
}
