//! A white skittle with two red bands.

use std::f32::consts::FRAC_PI_2;

use crate::boards::art::coin::{ink_of, over};
use crate::boards::art::crisp::stencil;
use crate::boards::art::players;
use crate::draw::{Area, Brush, LINE, Painter, Point, Ramp, Rgb, at, ease};
use crate::engine::Player;

const ENAMEL: Ramp = Ramp::hex([0x6c6884, 0xb4b0c4, 0xf3f0ea, 0xffffff]);
const STRIPE: Ramp = Ramp::hex([0x6e0f1a, 0xb81f28, 0xee3f36, 0xff9a8a]);

const OUTLINE: &str = "M50 0C70 0 79 4.5 79 10C79 17 69 21 69 28C69 39 100 50 100 66C100 78 88 90 78 98.5Q50 101.5 22 98.5\
    C12 90 0 78 0 66C0 50 31 39 31 28C31 21 21 17 21 10C21 4.5 30 0 50 0Z";
const BANDS: &str = "M29.5 23Q50 25 70.5 23L69 27Q50 29 31 27ZM30.5 30.5Q50 32.5 69.5 30.5L72.5 34.5Q50 37 27.5 34.5Z";

/// For cells: half the width at even steps from the head down, as a share of the widest.
const PROFILE: [f32; 13] = [0.3, 0.66, 0.62, 0.34, 0.38, 0.6, 0.86, 1.0, 1.0, 1.0, 0.9, 0.76, 0.6];

/// From large to small.
const SKETCHES: [&[&str]; 4] = [
    &["  .-.", " (   )", "  )=(", r" /   \", r"/     \", "|     |", r"\     /", r" \___/"],
    &["  _", " ( )", " )=(", r"/   \", "|   |", r" \_/"],
    &[" O", r"/=\", r"\_/"],
    &[" O", "(_)"],
];

fn sketch_size(rows: &[&str]) -> Point {
    at(rows.iter().map(|row| row.len()).max().unwrap_or(0) as f32, rows.len() as f32 * LINE)
}

fn sketch_for(area: Area) -> &'static [&'static str] {
    let fits = |rows: &&[&str]| sketch_size(rows).x <= area.w && sketch_size(rows).y <= area.h;
    SKETCHES.into_iter().find(fits).unwrap_or(SKETCHES[SKETCHES.len() - 1])
}

/// The part of its area that a sketched skittle fills.
pub fn sketched(area: Area) -> Area {
    let size = sketch_size(sketch_for(area));
    Area::new((area.centre().x - size.x / 2.0 + 0.25).round(), area.bottom() - 1.0 - size.y, size.x, size.y)
}

/// It stands in `area`, leaning clockwise about its foot by this angle.
pub fn skittle(painter: &mut Painter, area: Area, lean: f32) {
    if painter.is_sketch() {
        let ink = ink_of(painter, &ENAMEL);
        return match lean {
            ..-0.5 => painter.label(area.point(0.5, 1.0) - at(0.0, LINE), "o=D", ink),
            0.5.. => painter.label(area.point(0.5, 1.0) - at(0.0, LINE), "C=o", ink),
            _ => painter.sketch(sketched(area).centre(), sketch_for(area), ink),
        };
    }
    if !painter.has_pixels() {
        let is_flat = painter.has_few_colours() || area.w < 4.0;
        let shade = ENAMEL.lit(if painter.theme.table.luma() < 0.5 { 0.42 } else { 0.14 });
        return flat(painter, area, lean, |point| match point.y {
            0.24..0.37 => STRIPE.base,
            _ if point.x > 0.3 && !is_flat => shade,
            _ => ENAMEL.lit(0.8),
        });
    }
    painter.turned(area.point(0.5, 1.0), lean, |painter| {
        over(painter, area, |painter| {
            let round = |ramp: &Ramp, from: f32, to: f32| {
                let lights = [(0.0, 0.5), (0.3, 0.85), (0.58, 0.6), (0.88, 0.26), (1.0, 0.3)];
                Brush::linear(at(from, 0.0), at(to, 0.0), lights.map(|(place, light)| (place, ramp.lit(light))))
            };
            painter.figure(OUTLINE, round(&ENAMEL, 0.0, 96.0));
            painter.figure(BANDS, round(&STRIPE, 24.0, 76.0));
            if area.w >= 3.5 {
                let dusk = [(0.0, ENAMEL.deep.alpha(0.0)), (1.0, ENAMEL.deep.alpha(0.45))];
                painter.figure(OUTLINE, Brush::linear(at(0.0, 68.0), at(0.0, 100.0), dusk));
                painter.figure("M50 52L57 58L66 55L62 65Q50 66.5 38 65L34 55L43 58Z", round(&STRIPE, 20.0, 90.0));
                painter.figure("M40 3Q28 8 33 14Q36 8 40 3M27 47Q10 60 14 72Q18 58 27 47", Rgb::WHITE);
            }
        });
    });
}

/// `colour_at` is given how far across, from -1 to 1, and how far down, from 0 to 1.
fn flat(painter: &mut Painter, area: Area, lean: f32, colour_at: impl Fn(Point) -> Rgb) {
    let (foot, up) = (area.point(0.5, 1.0), Point::polar(1.0, lean - FRAC_PI_2));
    let bounds = Area::around(foot, area.w, area.w).union(Area::around(foot + up * area.h, area.w, area.w));
    stencil(painter, if lean == 0.0 { area } else { bounds }, |point| {
        let down = 1.0 - (point - foot).dot(up) / area.h;
        let across = (point - foot).dot(at(-up.y, up.x)) / (area.w / 2.0);
        let along = Some(down * 12.0).filter(|along| (0.0..12.0).contains(along))?;
        let half = ease::lerp(PROFILE[along as usize], PROFILE[along as usize + 1], along.fract());
        (across.abs() < half).then(|| colour_at(at(across / half, down)))
    });
}

/// A border that shows round a skittle drawn on top of it. For real pixels.
pub fn halo(painter: &mut Painter, area: Area, colour: Rgb) {
    let rim = (area.w * 0.08).max(0.3);
    painter.glow(area.inset(-area.w * 0.5, -area.h * 0.12), colour.alpha(0.45));
    for step in 0..8u8 {
        let shift = Point::polar(rim, f32::from(step) * FRAC_PI_2 / 2.0);
        over(painter, area.shifted(shift), |painter| painter.figure(OUTLINE, colour));
    }
}

/// Where one stood until the last move.
pub fn trace(painter: &mut Painter, area: Area, by: Player) {
    let colour = painter.theme.player(by);
    if painter.is_sketch() || painter.has_few_colours() {
        painter.label(area.point(0.5, 1.0) - at(0.0, LINE), &players::taken(by, area.w), colour);
    } else if painter.has_pixels() {
        over(painter, area, |painter| {
            painter.figure(
                OUTLINE,
                Brush::linear(at(0.0, 0.0), at(0.0, 100.0), [(0.0, colour.alpha(0.12)), (1.0, colour.alpha(0.4))]),
            )
        });
    } else {
        let faint = painter.theme.table.mix(colour, 0.28);
        flat(painter, Area { h: area.h - 1.0, ..area }, 0.0, |_| faint);
    }
}
