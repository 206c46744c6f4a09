use crate::draw::{Area, Painter, Ramp, Rgb, at, scatter};

const STONES: [Ramp; 4] = [
    Ramp::hex([0x3c4560, 0x74819f, 0xb3bfd4, 0xffffff]),
    Ramp::hex([0x4d4550, 0x8d8288, 0xcdc2ba, 0xfffaf0]),
    Ramp::hex([0x36485a, 0x66869a, 0xa2c0cb, 0xf0ffff]),
    Ramp::hex([0x4f4238, 0x94806a, 0xd4c09f, 0xfff6dd]),
];

/// A river pebble. The seed gives each its own tint and outline.
pub fn stone(painter: &mut Painter, area: Area, seed: u64) {
    if painter.has_few_colours() {
        return painter.ellipse(area.inset(0.0, area.h * 0.05), Rgb::hex(0xcfcfcf));
    }
    let ramp = &STONES[(scatter(seed) * 4.0) as usize % 4];
    let (lean, taper) = ((scatter(seed ^ 0x55) - 0.5) * 0.36, (scatter(seed ^ 0xaa) - 0.5) * 0.3);
    let (centre, radius) = (area.centre(), at(area.w * 0.53, area.h * (0.44 + 0.05 * scatter(seed ^ 0xf0))));
    painter.shade_smoothly(area.inset(-1.0, 0.0), |point| {
        let x = (point.x - centre.x) / radius.x;
        let y = ((point.y - centre.y) / radius.y + lean * x) * (1.0 + taper * x);
        let height = 1.0 - x * x - y * y;
        (height > 0.0).then(|| {
            let facing = (-0.45 * x - 0.6 * y + 0.66 * height.sqrt()).max(0.0);
            ramp.lit(0.1 + 0.62 * facing + 0.3 * facing.powi(12))
        })
    });
}
