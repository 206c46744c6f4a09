//! The pond itself: its water, its banks, and what lives there. None of it moves.

use std::f32::consts::TAU;

use crate::draw::{Area, Brush, LINE, Painter, Point, Ramp, Rgb, at, scatter};

const DUSK: Ramp = Ramp::hex([0x0c2a52, 0x123e6e, 0x1a5f92, 0x8fdcf5]);
const DAYLIGHT: Ramp = Ramp::hex([0x4fa6d2, 0x86cdea, 0xa9e2f2, 0xffffff]);
const GRASS: Ramp = Ramp::hex([0x14351f, 0x28602c, 0x4f9a3a, 0xa5d867]);
const SAND: Rgb = Rgb::hex(0xb9a26e);
const DAISIES: [Rgb; 3] = [Rgb::WHITE, Rgb::hex(0xffd23e), Rgb::hex(0xffb0d0)];
const CATTAIL: Rgb = Rgb::hex(0x9a5a2c);

pub fn shades(painter: &Painter) -> Ramp {
    match painter.theme.table.luma() > 0.5 {
        true => DAYLIGHT,
        // Of sixteen colours, only a pure blue stays blue.
        false if painter.has_few_colours() => Ramp { shade: Rgb::hex(0x1428a0), ..DUSK },
        false => DUSK,
    }
}

pub fn paint(painter: &mut Painter, area: Area, pads: impl Iterator<Item = Area> + Clone) {
    if painter.has_pixels() { paint_smooth(painter, area) } else { paint_flat(painter, area, pads) }
}

fn paint_flat(painter: &mut Painter, area: Area, pads: impl Iterator<Item = Area> + Clone) {
    let water = shades(painter);
    painter.round_rect(area, 2.5, water.shade);
    if painter.has_few_colours() {
        return;
    }
    for ripple in 0..(area.w * area.h / 60.0) as u64 {
        let start = area.inset(4.0, 0.0).point(scatter(ripple), 0.16 + 0.8 * scatter(ripple + 500));
        let line = Area::new(start.x, start.y, (2.0 + 3.0 * scatter(ripple + 900)).round(), LINE).on_lines();
        // A cell that it shared with a pad would be smudged.
        if pads.clone().all(|pad| pad.inset(-1.0, 0.0).overlap(line).is_empty()) {
            painter.fill({ line }.cut_bottom(0.25), water.lit(0.72));
        }
    }
    // The far bank, a column at a time: a cell can end at any eighth of its height.
    let height = (area.h * 0.055).max(1.4);
    for col in 0..area.letters() {
        let (x, from_side) = (col as f32, col.min(area.letters() - 1 - col) as f32);
        let wave = 1.0 + 0.22 * (x * 0.21).sin() + 0.14 * (x * 0.53).sin() + 1.3 / (1.0 + 0.5 * from_side);
        let bank = Area::new(area.x + x, area.y, 1.0, height * wave);
        painter.fill(bank, GRASS.lit(0.42));
        if bank.h >= LINE && col % 2 == 0 && scatter(col as u64 + 40) < 0.2 {
            painter.fill(Area::new(bank.x, bank.y + 1.0, 1.0, 1.0), DAISIES[col % DAISIES.len()]);
        }
    }
}

/// A rounded rectangle with a wandering edge, this far inside the area.
fn shore(area: Area, inset: f32) -> Vec<Point> {
    const POINTS: u8 = 220;
    let (area, sway) = (area.inset(inset, inset), area.h.min(area.w) * 0.011);
    let point = |step: u8| {
        let angle = TAU * f32::from(step) / f32::from(POINTS);
        let out = Point::polar(1.0, angle);
        let to_edge = (out.x.abs().powi(9) + out.y.abs().powi(9)).powf(-1.0 / 9.0);
        let wander = sway * ((7.0 * angle + 1.0).sin() + 0.7 * (17.0 * angle).sin() + 1.0);
        area.centre() + at(out.x * (area.w / 2.0 - wander), out.y * (area.h / 2.0 - wander)) * to_edge
    };
    (0..POINTS).map(point).collect()
}

fn paint_smooth(painter: &mut Painter, area: Area) {
    let (water, size) = (shades(painter), area.h.min(area.w * 0.5));
    let bank = size * 0.012;
    painter.round_rect(area, 2.5, Brush::down(area, GRASS.lit(0.55), GRASS.lit(0.36)));
    painter.polygon(&shore(area, 0.0), SAND);
    painter.polygon(&shore(area, bank), water.lit(0.76));
    for (depth, light) in [(2.2, 0.66), (5.0, 0.56), (10.0, 0.47), (18.0, 0.4)] {
        painter.polygon(&shore(area, bank * depth), water.lit(light));
    }
    for ripple in 0..(area.w * area.h / size / 2.4) as u64 {
        let middle = area.inset(size * 0.15, size * 0.08).point(scatter(ripple), scatter(ripple + 500));
        let place = Area::around(middle, size * (0.07 + 0.06 * scatter(ripple + 900)), size * 0.03);
        painter.placed(place, at(40.0, 6.0), |painter| {
            painter.trace("M0 2 Q5 7 10 2 Q15 7 20 2 Q25 7 30 2", 1.5, water.shine.alpha(0.25));
        });
    }
    for (across, facing) in [(0.0, 1.0), (1.0, -1.0)] {
        for (place, colour) in [at(0.04, 0.045), at(0.1, 0.027), at(0.025, 0.105)].into_iter().zip(DAISIES) {
            daisy(painter, area.point(across, 0.0) + at(place.x * facing, place.y) * size, size * 0.018, colour);
        }
        let clump = Area::around(area.point(across, 1.0), size * 0.2, size * 0.42).kept_in(area.inset(0.2, 0.2));
        painter.scaled(clump.centre(), at(facing, 1.0), |painter| reeds(painter, clump));
    }
}

fn daisy(painter: &mut Painter, centre: Point, radius: f32, colour: Rgb) {
    for petal in 0..5u8 {
        painter.disc(centre + Point::polar(radius * 0.6, TAU * f32::from(petal) / 5.0), radius * 0.42, colour);
    }
    painter.disc(centre, radius * 0.36, Rgb::hex(0xe8901c));
}

fn reeds(painter: &mut Painter, area: Area) {
    painter.placed(area, at(48.0, 100.0), |painter| {
        painter.trace("M12 96 Q8 50 9 4 M16 96 Q17 60 22 22", 1.5, GRASS.lit(0.75));
        painter.trace("M8.8 11 L8.8 29 M21.2 29 L19.2 45", 5.6, CATTAIL.darker(0.25));
        painter.trace("M8 12 L8 27 M20.4 30 L18.6 43", 2.2, CATTAIL.lighter(0.15));
        let blades = Brush::down(Area::new(0.0, 40.0, 1.0, 60.0), GRASS.shine, GRASS.shade);
        painter.figure("M8 97 Q6 62 0 42 Q13 62 15 97 Z M13 97 Q16 66 32 50 Q22 72 21 97 Z", &blades);
        painter.figure("M18 98 Q26 80 44 78 Q30 86 26 98 Z M10 97 Q11 70 15 52 Q17 74 18 97 Z", &blades);
        for (pebble, grey) in
            [(Area::new(6.0, 89.0, 17.0, 10.0), 0x9aa3ad), (Area::new(20.0, 93.0, 11.0, 7.0), 0xb9b2a4)]
        {
            painter.ellipse(pebble, Brush::down(pebble, Rgb::hex(grey).lighter(0.3), Rgb::hex(grey).darker(0.4)));
        }
    });
}

/// A goldfish under the surface, in the middle of a place as large as a pad. Cells are too coarse for it.
pub fn fish(painter: &mut Painter, area: Area) {
    const SCALES: Rgb = Rgb::hex(0xff8a3c);
    const BODY: &str = "M2 20 C4 9 24 7 42 12 C56 16 66 21 78 19 C66 27 54 27 42 29 C24 32 4 30 2 20 Z";
    const FINS: &str = "M74 20 Q86 8 99 7 Q90 18 97 32 Q84 29 74 20 Z M22 12 Q28 0 38 1 Q33 7 33 13 Z \
        M22 28 Q28 40 38 39 Q33 33 33 27 Z";
    if !painter.has_pixels() {
        return;
    }
    painter.faded(0.85, |painter| {
        painter.placed(area.inset(area.w * 0.12, area.h * 0.3), at(100.0, 40.0), |painter| {
            painter.figure(FINS, SCALES.lighter(0.45));
            painter.figure(BODY, SCALES);
            painter.figure(
                "M28 10 Q22 20 29 30 L39 29 Q33 20 42 12 Z M54 16 Q51 22 55 26 L62 25 Q59 22 61 18 Z",
                Rgb::WHITE,
            );
            painter.disc(at(10.0, 15.0), 1.8, Rgb::BLACK);
            painter.disc(at(10.0, 25.0), 1.8, Rgb::BLACK);
        });
    });
}
