//! Planed wood, for shelves, strips and frames.

use super::material::WOOD;
use crate::draw::{Area, Brush, Painter, Point, Rgb, at, scatter};

/// `light` is how brightly it is lit, from 0 to 1. Only real pixels show its grain and its rounded corners.
pub fn plank(painter: &mut Painter, area: Area, radius: f32, light: f32) {
    if !painter.has_pixels() {
        return painter.fill(
            area,
            match painter.has_few_colours() {
                true if light < 0.5 => WOOD.deep,
                true => WOOD.base,
                false => WOOD.lit(light),
            },
        );
    }
    painter.round_rect(
        area,
        radius,
        Brush::linear(
            area.corner(),
            area.point(1.0, 0.0),
            [(0.0, WOOD.lit(light + 0.08)), (1.0, WOOD.lit(light - 0.12))],
        ),
    );
    let (inside, veins) = (area.inset(radius, 0.4), (area.h * 0.8).min(30.0) as u64);
    for vein in 0..veins {
        let (start, down) = (scatter(vein) * 0.6 - 0.1, (vein as f32 + scatter(vein + 70)) / veins as f32);
        let points: [Point; 14] = std::array::from_fn(|step| {
            let along = (start + step as f32 * 0.048).clamp(0.0, 1.0);
            inside.point(along, down) + at(0.0, 0.2 * (along * 14.0 + down * 5.0).sin())
        });
        let colour = if vein % 3 == 0 { WOOD.shine } else { WOOD.deep };
        painter.lines(&points, 0.08 + 0.1 * scatter(vein + 30), colour.alpha(0.16));
    }
    painter.frame(area, radius, 0.18, Brush::down(area, WOOD.shine.alpha(0.8), Rgb::BLACK.alpha(0.35)));
}
