//! A school slate, and its wooden frame.

use super::material::{SLATE, WOOD};
use crate::boards::art;
use crate::draw::{Area, Brush, Painter, Rgb, at, scatter};

/// `rim` is the frame's width.
pub fn paint(painter: &mut Painter, area: Area, rim: f32) {
    if painter.is_sketch() {
        painter.fill(area, SLATE);
        return painter.outline(area, 0.0, WOOD.shine);
    }
    framed(painter, area, rim, SLATE);
    if painter.has_pixels() {
        let (stone, shadow) = (area.inset(rim, rim), [(0.0, Rgb::BLACK.alpha(0.5)), (1.0, Rgb::BLACK.alpha(0.0))]);
        let (top, left) = (Area { h: rim * 0.75, ..stone }, Area { w: rim * 0.55, ..stone });
        painter.fill(top, Brush::linear(top.corner(), top.point(0.0, 1.0), shadow));
        painter.fill(left, Brush::linear(left.corner(), left.point(1.0, 0.0), shadow));
    }
}

/// The same frame round any ground. Not for a sketch.
pub fn framed(painter: &mut Painter, area: Area, rim: f32, ground: Rgb) {
    if painter.has_pixels() {
        mitred(painter, area, rim);
    } else {
        painter.fill(area, WOOD.base);
    }
    painter.fill(area.inset(rim, rim), ground);
}

fn mitred(painter: &mut Painter, area: Area, rim: f32) {
    let radius = rim * 0.6;
    art::cast_shadow(painter, area, radius, rim * 0.5);
    painter.round_rect(area, radius, WOOD.base);
    for (ring, by) in (0..).zip([0.2, 0.35, 0.5, 0.65, 0.8].map(|share| share * rim)) {
        let streaks =
            (0..9u8).map(|step| (f32::from(step) / 8.0, WOOD.deep.alpha(0.4 * scatter(ring * 9 + u64::from(step)))));
        let grain = Brush::linear(area.corner(), area.point(1.0, 1.0), streaks);
        painter.frame(area.inset(by, by), rim * 0.25, rim * 0.06, grain);
    }
    painter.frame(area, radius, rim * 0.14, Brush::down(area, WOOD.shine, WOOD.shade));
    for (x, y) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
        let (corner, inward) = (area.point(x, y), at(1.0 - 2.0 * x, 1.0 - 2.0 * y) * rim);
        painter.line(corner + inward * 0.25, corner + inward, 0.08, WOOD.deep);
    }
    painter.fill(area.inset(rim * 0.9, rim * 0.9), WOOD.deep);
}
