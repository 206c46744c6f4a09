use crate::draw::{Area, Painter, Point, Ramp, at, ease};

const PAINT: Ramp = Ramp::hex([0x7a7590, 0xbdb9c9, 0xf3f0ea, 0xffffff]);
const STRIPE: Ramp = Ramp::hex([0x6e0f1a, 0xb81f28, 0xee3f36, 0xff9a8a]);

/// Half the width at even steps from the head down, as a share of the widest.
const PROFILE: [f32; 13] = [0.25, 0.62, 0.66, 0.5, 0.42, 0.55, 0.8, 0.97, 1.0, 0.97, 0.87, 0.74, 0.62];

/// It stands in `area`, leaning clockwise about its foot by this angle.
pub fn skittle(painter: &mut Painter, area: Area, lean: f32) {
    let (foot, up) = (area.point(0.5, 1.0), Point::polar(1.0, lean - std::f32::consts::FRAC_PI_2));
    let area = if painter.has_few_colours() && area.w >= 5.0 { area.inset(0.5, 0.0) } else { area };
    let bounds = Area::around(foot, area.w, area.w).union(Area::around(foot + up * area.h, area.w, area.w));
    painter.shade_smoothly(if lean == 0.0 { area } else { bounds }, |point| {
        let (down, across) =
            (1.0 - (point - foot).dot(up) / area.h, (point - foot).dot(at(-up.y, up.x)) / (area.w / 2.0));
        let along = Some(down * 12.0).filter(|along| (0.0..12.0).contains(along))?;
        let half = ease::lerp(PROFILE[along as usize], PROFILE[along as usize + 1], along.fract());
        let ramp = if (0.26..0.4).contains(&down) { &STRIPE } else { &PAINT };
        (across.abs() < half).then(|| ramp.lit(0.9 - 0.42 * (across / half + 0.35).abs()))
    });
}
