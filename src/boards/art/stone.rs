//! River pebbles.

use super::coin::{ink_of, over, sketch_round};
use crate::draw::{Area, Brush, Painter, Ramp, Rgb, at, scatter};

const STONES: [Ramp; 5] = [
    Ramp::hex([0x2f3850, 0x64728f, 0xa3b0c8, 0xf0f4ff]),
    Ramp::hex([0x4a3c44, 0x8d7c80, 0xcdbcb6, 0xfffaf0]),
    Ramp::hex([0x2a4250, 0x56808f, 0x93bac4, 0xe8fcff]),
    Ramp::hex([0x4f4030, 0x98805f, 0xd8c098, 0xfff6dd]),
    Ramp::hex([0x55352e, 0x9a6a58, 0xd0a088, 0xffe9d8]),
];

const OUTLINES: [&str; 4] = [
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

/// The seed gives each its own tint and outline.
pub fn stone(painter: &mut Painter, area: Area, seed: u64) {
    let pick = |salt: u64, count: usize| (scatter(seed ^ salt) * count as f32) as usize % count;
    let (ramp, outline) = (&STONES[pick(0, STONES.len())], OUTLINES[pick(0x55, OUTLINES.len())]);
    if painter.is_sketch() {
        return sketch_round(painter, area, ["", ".", ". :", "'."][pick(0xaa, 4)], ink_of(painter, ramp));
    }
    if painter.has_few_colours() {
        return over(painter, area, |painter| painter.figure(outline, Rgb::hex(0xcfcfcf)));
    }
    if !painter.has_pixels() {
        // The light table is as pale as a stone's own colour.
        let light = if painter.theme.table.luma() < 0.5 { 0.64 } else { 0.42 };
        if area.w < 6.0 {
            return painter.ellipse(area, ramp.lit(light));
        }
        return over(painter, area, |painter| {
            painter.figure(outline, ramp.lit(light - 0.24));
            painter.scaled(at(10.0, 10.0), at(0.92, 0.78), |painter| painter.figure(outline, ramp.lit(light)));
            painter.ellipse(Area::around(at(40.0, 36.0), 30.0, 16.0), ramp.lit(light + 0.28));
        });
    }
    painter.placed(area, at(100.0, 100.0), |painter| {
        let lights = [(0.0, ramp.lit(0.86)), (0.4, ramp.lit(0.62)), (0.78, ramp.shade), (1.0, ramp.lit(0.08))];
        painter.figure(outline, Brush::radial(Area::around(at(40.0, 32.0), 146.0, 130.0), lights));
        if area.w >= 3.0 {
            match VEINS.get(pick(0xaa, 5)) {
                Some(vein) => painter.figure(vein, ramp.shine.alpha(0.6)),
                None => painter.trace(FLECKS, 2.6, ramp.deep.alpha(0.3)),
            }
            painter.turned(at(36.0, 30.0), -0.5, |painter| {
                painter.glow(Area::around(at(36.0, 30.0), 34.0, 16.0), Rgb::WHITE.alpha(0.5));
            });
        }
    });
}
