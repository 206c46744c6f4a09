//! Pennies: loose, in stacks and in rolls.

use crate::draw::{Area, Painter, Ramp, Rgb, at};

pub const COPPER: Ramp = Ramp::hex([0x5e2a12, 0xa8521f, 0xdc8340, 0xffd9a0]);
const PAPER: Ramp = Ramp::hex([0x6b5b48, 0xb8a582, 0xe9dcb9, 0xfffaea]);
const BAND: Ramp = Ramp::hex([0x5a1620, 0x9c2530, 0xd8424a, 0xff9a8c]);

/// A disc seen from above, with a raised rim and a little thickness. It fills the width of `area`.
pub fn disc(painter: &mut Painter, area: Area, metal: &Ramp) {
    if painter.is_mono() {
        return painter.ellipse(area, Rgb::WHITE);
    }
    let thickness = (area.w / 12.0).clamp(0.5, 2.0);
    let radius = at(area.w, area.h - thickness) * 0.5;
    let centre = area.corner() + radius;
    let rim = if area.w >= 8.0 { 1.0 - (1.1 / radius.x).max(0.14) } else { 1.0 };
    let groove = rim - 0.9 / radius.x;
    painter.shade_smoothly(area, |point| {
        let face = at((point.x - centre.x) / radius.x, (point.y - centre.y) / radius.y);
        let (out, toward_light) = (face.length(), -(face.x + face.y) * 0.707);
        let light = if out > 1.0 {
            (at(face.x, face.y - thickness / radius.y).length() <= 1.0).then_some(0.14 - 0.1 * face.x)?
        } else if out > rim {
            0.68 + 0.34 * toward_light
        } else if out > groove && rim < 1.0 {
            0.5 - 0.17 * toward_light
        } else {
            0.62 + if rim < 1.0 { 0.14 } else { 0.36 } * toward_light
        };
        Some(metal.lit(light))
    });
}

pub fn penny(painter: &mut Painter, area: Area) {
    disc(painter, area, &COPPER);
    let centre = area.centre() - at(0.0, area.w / 24.0);
    match painter.font("1", area.w * 0.5, area.w * 0.56).filter(|_| !painter.is_ascii()) {
        Some(font) if painter.is_mono() => font.draw(painter, centre, "1", Rgb::BLACK),
        Some(font) => {
            font.draw(painter, centre + at(1.0, 0.0), "1", COPPER.lit(0.3));
            font.draw(painter, centre, "1", COPPER.lit(0.95));
        }
        None if area.w >= 7.0 => painter.fill(Area::around(centre, 1.0, 3.0), COPPER.lit(0.92)),
        None => {}
    }
}

/// A pile of discs seen from the side and a little above, standing on the bottom of `area`. Each is `thickness` tall.
pub fn tower(painter: &mut Painter, area: Area, count: usize, thickness: f32, metal: &Ramp) {
    if count == 0 {
        return;
    }
    let (lid, tall) = ((area.w * 0.42).round().max(2.0), count as f32 * thickness);
    let top = Area::new(area.x, area.bottom() - tall - lid, area.w, lid);
    let (has_few_colours, metal) = (painter.has_few_colours(), if painter.is_mono() { &PAPER } else { metal });
    painter.shade(Area::new(area.x, top.y, area.w, tall + lid), |point| {
        let across = ((point.x - area.centre().x) / (area.w / 2.0)).clamp(-1.0, 1.0);
        let depth = point.y - top.centre().y - (1.0 - across * across).sqrt() * lid / 2.0;
        let seam = depth.rem_euclid(thickness.max(2.0)) >= thickness.max(2.0) - 1.0;
        let light = 0.72 - 0.42 * (across + 0.35).abs() - if seam { 0.24 } else { 0.0 };
        let colour =
            if seam && has_few_colours { Rgb::BLACK } else { metal.lit(if has_few_colours { 0.66 } else { light }) };
        colour.alpha(f32::from(point.y > top.centre().y && depth < tall))
    });
    painter.ellipse(top, metal.lit(0.88));
    painter.ellipse(top.inset(area.w * 0.16, lid * 0.22), metal.lit(0.66));
}

/// A stack of ten.
pub fn stack(painter: &mut Painter, area: Area, metal: &Ramp) {
    let room = area.h - (area.w * 0.42).round().max(2.0);
    tower(painter, area, 10, (room / 10.0).max(0.2), metal);
}

/// A hundred, wrapped in paper and lying down.
pub fn roll(painter: &mut Painter, area: Area) {
    let end = (area.h * 0.55).max(2.0);
    let body = Area::new(area.x, area.y, area.w - end / 2.0, area.h);
    painter.shade(body, |point| {
        let (along, down) = ((point.x - body.x) / body.w, (point.y - body.y) / body.h);
        let wrap = if (0.1..0.22).contains(&along) || (0.7..0.82).contains(&along) { &BAND } else { &PAPER };
        let corner = point.x < body.x + 1.0 && (down * body.h < 1.0 || down * body.h > body.h - 1.0);
        wrap.lit(0.92 - 1.05 * (down - 0.28).abs()).alpha(if corner { 0.35 } else { 1.0 })
    });
    let face = Area::new(area.right() - end, area.y, end, area.h);
    painter.ellipse(face, COPPER.lit(0.45));
    painter.ellipse(face.inset(end * 0.2, area.h * 0.18), COPPER.lit(0.8));
}

/// More than can be counted by eye.
pub fn sack(painter: &mut Painter, area: Area) {
    const CLOTH: Ramp = Ramp::hex([0x4a3320, 0x866239, 0xbf9660, 0xead09c]);
    painter.shade_smoothly(area, |point| {
        let (x, y) = ((point.x - area.x) / area.w * 2.0 - 1.0, (point.y - area.y) / area.h);
        let belly = (1.0 - ((y - 0.66) / 0.4).powi(2)).max(0.0).sqrt();
        let half = if y < 0.28 { 0.5 - y } else { belly.max(0.22) };
        let light = 0.72 - 0.3 * x / half - 0.35 * (y - 0.45).max(0.0);
        (x.abs() < half).then(|| if (0.23..0.3).contains(&y) { Rgb::hex(0xc2353d) } else { CLOTH.lit(light) })
    });
}

/// A glossy sphere.
pub fn ball(painter: &mut Painter, area: Area, ramp: &Ramp) {
    if painter.is_mono() {
        return painter.ellipse(area, Rgb::WHITE);
    }
    let centre = area.centre();
    painter.shade_smoothly(area, |point| {
        let offset = at((point.x - centre.x) / area.w, (point.y - centre.y) / area.h) * 1.96;
        (offset.length() < 1.0).then(|| ramp.lit(1.05 - 0.48 * (offset + at(0.35, 0.4)).length()))
    });
}
