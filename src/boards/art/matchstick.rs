//! Wooden matches with red heads.

use crate::draw::{Area, Painter, Ramp, Rgb, at};

const WOOD: Ramp = Ramp::hex([0x7a5426, 0xc4964e, 0xeecb87, 0xfff0c4]);
const HEAD: Ramp = Ramp::hex([0x6e0f1a, 0xb81f28, 0xee3f36, 0xffb09a]);
const CHAR: Rgb = Rgb::hex(0x2a2226);

fn head(area: Area) -> Area {
    Area::new(area.x, area.y, area.w, (area.w * 1.3).round().clamp(2.0, (area.h * 0.4).max(2.0)))
}

fn stick(area: Area) -> Area {
    let inset = if area.w >= 4.0 { (area.w * 0.22).round() } else { (area.w - 1.0) * 0.25 };
    Area::new(area.x + inset, area.y + 1.0, area.w - 2.0 * inset, area.h - 1.0)
}

pub fn shadow(painter: &mut Painter, area: Area) {
    painter.fill(stick(area).shifted(at(1.0, 1.0)), Rgb::BLACK.alpha(0.3));
}

/// An upright match whose head fills the width of `area`.
pub fn upright(painter: &mut Painter, area: Area) {
    let (stick, head) = (stick(area), head(area));
    painter.shade(stick, |point| {
        let cover = (stick.w / 2.0 + 0.5 - (point.x - stick.centre().x).abs()).clamp(0.0, 1.0);
        let foot = if point.y > stick.bottom() - 1.0 { 0.18 } else { 0.0 };
        WOOD.lit(0.95 - 0.6 * (point.x - stick.x) / stick.w - foot).alpha(cover)
    });
    if painter.is_mono() {
        return painter.round_rect(head, 1.0, Rgb::WHITE);
    }
    if area.w < 3.0 {
        painter.fill(head, HEAD.base);
        return;
    }
    let centre = head.centre();
    painter.shade_smoothly(head, |point| {
        let (x, y) = ((point.x - centre.x) / head.w * 1.85, (point.y - centre.y) / head.h * 1.85);
        let glint = (1.0 - 2.2 * at(x + 0.35, y + 0.4).length()).max(0.0);
        (x * x + y * y < 1.0).then(|| HEAD.lit(0.56 - 0.24 * (x + y) + 0.4 * glint))
    });
}

/// The same match on fire. `heat` goes from 0 to 1.
pub fn flare(painter: &mut Painter, area: Area, heat: f32) {
    let head = head(area);
    let size = (area.w * 0.9 + 1.5) * heat;
    painter.glow(Area::around(head.centre(), size * 4.5, size * 4.5), Rgb::hex(0xff9a30).alpha(0.3 * heat));
    for (scale, colour) in [(1.0, 0xff6a1f), (0.72, 0xffc23a), (0.4, 0xfffbe0)] {
        let (radius, belly) = (size * scale, head.centre());
        painter.disc(belly, radius * 0.8, Rgb::hex(colour));
        let flame = [at(-0.75, -0.25), at(0.2, -2.6), at(0.75, -0.25)].map(|corner| belly + corner * radius);
        painter.polygon(&flame, Rgb::hex(colour));
    }
}

/// What is left where a match has burnt, in the colour of whoever struck it.
pub fn spent(painter: &mut Painter, area: Area, tint: Rgb) {
    painter.fill(stick(area), tint.alpha(0.3));
    painter.ellipse(head(area), CHAR.mix(tint, 0.35));
}

/// Ten, tied together.
pub fn bundle(painter: &mut Painter, area: Area) {
    painter.shade(area, |point| {
        let (down, odd) = ((point.y - area.y) / area.h, ((point.x - area.x) as u32 % 2) as f32);
        match down {
            ..0.25 => HEAD.lit(0.75 - 0.3 * odd),
            0.55..0.68 => Rgb::hex(0x3f7fd8),
            _ => WOOD.lit(0.8 - 0.35 * odd),
        }
        .into()
    });
}

/// A hundred.
pub fn matchbox(painter: &mut Painter, mut area: Area) {
    painter.fill(area.cut_bottom((area.h / 4.0).ceil()), WOOD.deep);
    painter.fill(area, Rgb::hex(0xf2c33c));
    painter.ellipse(area.inset(area.w * 0.25, area.h * 0.2), HEAD.base);
}
