//! Round shapes for cells. Their edges keep to the steps that characters have, so they are sharp, not blurred.

use crate::draw::{Area, Brush, Painter, Point, Ramp, Rgb, Sprite, at};

/// A disc or, in an area that is wider than high, a shape with round ends.
pub fn round(painter: &mut Painter, area: Area, brush: impl Into<Brush>) {
    let dot = painter.output.dot();
    let snapped = |length: f32, step: f32| (length / step).round() * step;
    let (left, top) = (snapped(area.x, dot.x), snapped(area.y, dot.y));
    let (wide, rows) = (snapped(area.w, dot.x), (area.h / dot.y).round().max(1.0));
    let side = (0..rows as u16).map(f32::from).flat_map(|row| {
        let down = (2.0 * row + 1.0) / rows - 1.0;
        let indent = snapped((1.0 - (1.0 - down * down).sqrt()) * wide.min(area.h) / 2.0, dot.x);
        [row, row + 1.0].map(|row| at(indent, top + row * dot.y))
    });
    let mirrored = side.clone().rev().map(|point| at(wide - point.x, point.y));
    let corners: Vec<Point> = side.chain(mirrored).map(|point| point + at(left, 0.0)).collect();
    painter.polygon(&corners, brush);
}

/// A disc with a glint.
pub fn ball(painter: &mut Painter, area: Area, ramp: &Ramp) {
    round(painter, area, ramp.base);
    if area.w >= 6.0 && !painter.has_few_colours() {
        let size = (area.w / 5.0).round();
        let corner = area.point(0.25, 0.25).round();
        round(painter, Area::new(corner.x, corner.y, size.max(1.5), size), ramp.shine);
    }
}

/// Stands a sprite of one colour on a point. Its dots, `#`, are half a unit wide, and so are quadrants.
pub fn stamp(painter: &mut Painter, foot: Point, sprite: Sprite, colour: Rgb) {
    painter.on_axes(foot, at(0.5, 0.0), at(0.0, 1.0), |painter| {
        sprite.stand(painter, Area::default(), false, |dot| (dot == b'#').then_some(colour));
    });
}
