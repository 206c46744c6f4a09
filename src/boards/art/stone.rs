//! River pebbles.

use super::coin::{ink_of, sketch_round};
use super::crisp::stencil_round;
use crate::draw::{Area, Brush, Painter, Point, Ramp, Rgb, at, scatter};

const STONES: [Ramp; 5] = [
    Ramp::hex([0x2f3850, 0x64728f, 0xa3b0c8, 0xf0f4ff]),
    Ramp::hex([0x4a3c44, 0x8d7c80, 0xcdbcb6, 0xfffaf0]),
    Ramp::hex([0x2a4250, 0x56808f, 0x93bac4, 0xe8fcff]),
    Ramp::hex([0x4f4030, 0x98805f, 0xd8c098, 0xfff6dd]),
    Ramp::hex([0x55352e, 0x9a6a58, 0xd0a088, 0xffe9d8]),
];

pub const OUTLINES: [&str; 4] = [
    "M1 56C1 30 24 10 54 10C82 10 99 30 99 55C99 80 76 93 48 93C20 93 1 80 1 56Z",
    "M2 62C0 40 16 12 40 8C66 4 96 34 99 60C101 84 72 94 46 93C22 92 4 84 2 62Z",
    "M1 50C3 24 22 14 50 12C76 10 94 16 98 44C102 74 84 92 56 93C26 94-1 80 1 50Z",
    "M1 64C2 42 34 10 64 8C88 7 99 30 99 52C99 80 74 94 44 94C18 94 0 84 1 64Z",
];
/// Bands of quartz, which fade out before the edge.
const VEINS: [&str; 2] = [
    "M58 15C72 36 68 66 48 89C72 70 79 38 58 15ZM70 24C80 42 78 62 68 80C81 64 83 42 70 24Z",
    "M6 58C30 70 68 62 93 42C72 68 30 77 6 58Z",
];
const FLECKS: &str = "M28 60h.1M40 72h.1M55 58h.1M66 70h.1M74 48h.1M62 36h.1M48 46h.1M82 62h.1M20 70h.1M54 80h.1";

fn pick(seed: u64, count: usize) -> usize {
    (scatter(seed) * count as f32) as usize % count
}

fn outline_of(seed: u64) -> &'static str {
    OUTLINES[pick(seed ^ 0x55, OUTLINES.len())]
}

/// A line this wide, in units, along the edge of a stone. For real pixels.
pub fn contour(painter: &mut Painter, area: Area, seed: u64, width: f32, brush: impl Into<Brush>) {
    painter.placed(area, at(100.0, 100.0), |painter| painter.trace(outline_of(seed), width * 100.0 / area.h, brush));
}

/// In cells: a lit top, a shaded underside and a glint.
fn flat_stone(painter: &mut Painter, area: Area, seed: u64, ramp: &Ramp) {
    // The light table is as pale as a stone's own colour.
    let light = if painter.theme.table.luma() < 0.5 { 0.66 } else { 0.33 };

    let (is_small, has_few_colours) = (area.w < 5.0, painter.has_few_colours());
    let (lean, squat) = if is_small { (0.0, 1.0) } else { ((scatter(seed ^ 0x55) - 0.5) * 0.3, 1.12) };
    let flecks = [at(0.3, -0.3), at(-0.35, 0.2), at(0.1, 0.1)].map(|fleck| fleck + at(lean, -lean));
    stencil_round(painter, area, |point| {
        let point = at(point.x, (point.y + lean * point.x) * squat - (squat - 1.0));
        let dent =
            if area.w >= 8.0 { 0.05 + 0.05 * (3.0 * point.y.atan2(point.x) + seed as f32 * 2.4).sin() } else { 0.0 };
        let is_fleck =
            |fleck: &Point| (point.x - fleck.x).abs() * area.w < 1.0 && (point.y - fleck.y).abs() * area.h < squat;
        (point.length() < 1.04 - dent).then(|| match point {
            _ if has_few_colours => Rgb::hex(0xcfcfcf),
            _ if is_small => ramp.lit(light),
            _ if at(point.x + 0.25, (point.y + 0.48 + 0.3 * point.x) * 2.0).length() < 0.33 => ramp.lit(light + 0.2),
            _ if area.w >= 12.0 && flecks.iter().any(is_fleck) => ramp.lit(light - 0.24),
            _ if (point + at(0.2, 0.36)).length() > 1.0 - dent => ramp.lit(light - 0.24),
            _ => ramp.lit(light),
        })
    });
}

/// The seed gives each its own tint and outline.
pub fn stone(painter: &mut Painter, area: Area, seed: u64) {
    let (ramp, outline) = (&STONES[pick(seed, STONES.len())], outline_of(seed));
    if painter.is_sketch() {
        return sketch_round(painter, area, ["", ".", ". :", "'."][pick(seed ^ 0xaa, 4)], ink_of(painter, ramp));
    }
    if !painter.has_pixels() {
        return flat_stone(painter, area, seed, ramp);
    }
    painter.placed(area, at(100.0, 100.0), |painter| {
        let lights = [(0.0, ramp.lit(0.86)), (0.4, ramp.lit(0.62)), (0.78, ramp.shade), (1.0, ramp.lit(0.08))];
        painter.figure(outline, Brush::radial(Area::around(at(40.0, 32.0), 146.0, 130.0), lights));
        if area.w >= 3.0 {
            match VEINS.get(pick(seed ^ 0xaa, 5)) {
                Some(vein) => painter.figure(vein, ramp.shine.alpha(0.6)),
                None => painter.trace(FLECKS, 2.6, ramp.deep.alpha(0.3)),
            }
            painter.turned(at(36.0, 30.0), -0.5, |painter| {
                painter.glow(Area::around(at(36.0, 30.0), 34.0, 16.0), Rgb::WHITE.alpha(0.5));
            });
        }
    });
}
