//! Wooden matches with red heads.

use super::coin::ink_of;
use super::players;
use crate::draw::{Area, Brush, Ink, LINE, Painter, Ramp, Rgb, at, ease, scatter};
use crate::engine::Player;

pub const PINE: Ramp = Ramp::hex([0x7a5426, 0xc4964e, 0xeecb87, 0xfff0c4]);
pub const HEAD: Ramp = Ramp::hex([0x6e0f1a, 0xb81f28, 0xee3f36, 0xffb09a]);
const CHARCOAL: Rgb = Rgb::hex(0x2a2226);
const FIRE: [Rgb; 3] = [Rgb::hex(0xff6a1f), Rgb::hex(0xffc23a), Rgb::hex(0xfffbe0)];

/// The width of the box that a match is drawn in. Its length is whatever the area gives.
const WIDE: f32 = 20.0;
const BULB: &str = "M10 0C16 0 19.5 6 19.5 14C19.5 21 17 26 15.5 29Q10 32 4.5 29C3 26 .5 21 .5 14C.5 6 4 0 10 0Z";
const FLAME: &str = "M0 16C-16 16-21 0-16-14C-12-26-2-34-1-56C10-42 20-26 20-8C20 6 12 16 0 16Z";

const FLAME_HEIGHT: f32 = 56.0;

/// No two lie quite parallel. `draw` is given the length.
fn in_box(painter: &mut Painter, area: Area, seed: u64, draw: impl FnOnce(&mut Painter, f32)) {
    let length = WIDE * area.h * painter.stretch() / area.w;
    painter.turned(area.centre(), (scatter(seed) - 0.5) * 0.09, |painter| {
        painter.placed(area, at(WIDE, length), |painter| draw(painter, length));
    });
}

/// In cells, the stick is whole cells, and the head is half a cell wider on each side.
fn flat_stick(area: Area) -> Area {
    area.inset(f32::from(area.w >= 3.0), 0.0)
}

/// One row of characters for each line of the area.
fn sketch(painter: &mut Painter, area: Area, [head, stick]: [(&str, Ink); 2]) {
    for line in 0..area.lines().max(1) {
        let (row, ink) = if line == 0 { head } else { stick };
        painter.label(area.point(0.5, 0.0) + at(0.0, LINE * line as f32), row, ink);
    }
}

/// An upright match that fills `area`.
pub fn upright(painter: &mut Painter, area: Area, seed: u64) {
    if painter.is_sketch() {
        let [head, stick] = if area.w >= 2.0 { ["()", "||"] } else { ["O", "|"] };
        return sketch(painter, area, [(head, Ink::bold(HEAD.base)), (stick, ink_of(painter, &PINE).colour.into())]);
    }
    if !painter.has_pixels() {
        return flat(painter, area);
    }
    in_box(painter, area, seed, |painter, length| {
        let stick = Area::new(5.0, 20.0, 10.0, length - 20.0);
        painter.round_rect(Area::new(7.0, 8.0, 13.0, length - 5.0), 5.0, Rgb::BLACK.alpha(0.2));
        let faces = [(0.0, 0.98), (0.2, 0.76), (0.66, 0.64), (0.74, 0.34), (1.0, 0.22)];
        let faces = faces.map(|(place, light)| (place, PINE.lit(light)));
        painter.round_rect(stick, 1.2, Brush::linear(stick.corner(), stick.point(1.0, 0.0), faces));
        for streak in (0..3).filter(|_| area.h >= 10.0) {
            let (across, start) = (0.2 + 0.18 * streak as f32, 0.1 + 0.5 * scatter(seed * 3 + streak));
            let grain = [(across, start), (across + 0.05, start + 0.18), (across - 0.02, start + 0.38)];
            painter.lines(&grain.map(|(x, y)| stick.point(x, y)), 0.6, PINE.lit(0.2).alpha(0.55));
        }
        let lights = [(0.0, HEAD.lit(0.85)), (0.3, HEAD.base), (0.7, HEAD.shade), (1.0, HEAD.deep)];
        painter.figure(BULB, Brush::radial(Area::around(at(7.0, 9.0), 36.0, 54.0), lights));
        if area.h >= 7.0 {
            painter.trace("M4.5 12Q4.8 6.5 8 4.5", 1.8, Rgb::WHITE.alpha(0.7));
        }
    });
}

fn flat(painter: &mut Painter, area: Area) {
    let (stick, is_dark) = (flat_stick(area), painter.theme.table.luma() < 0.5);
    let [lit, shaded] = if is_dark { [0.74, 0.42] } else { [0.4, 0.15] }.map(|light| PINE.lit(light));
    let stick = Area { y: stick.y + 1.0, h: stick.h - 1.0, ..stick };
    painter.fill(stick, lit);
    if !painter.has_few_colours() {
        painter.fill(Area { x: stick.right() - 0.5, w: 0.5, ..stick }, shaded);
    }
    // The head ends on a line, so that no cell holds both it and the two shades of wood.
    let neck = ((area.y + (area.w + 0.5).min(area.h * 0.4)) / LINE).round() * LINE;
    let (head, is_plump) =
        (Area { y: area.y, h: (neck - area.y).max(1.0), ..stick }, area.w >= 3.0 && painter.output.dot().x < 1.0);
    let trim = if is_plump { 0.5 } else { 0.0 };
    painter.fill(Area { y: head.y + trim, h: head.h - trim, ..head }, HEAD.base);
    if is_plump {
        let cheeks = Area::new(head.x - 0.5, head.y + 1.0, head.w + 1.0, head.h - 1.0 - f32::from(head.h >= 5.0));
        painter.fill(cheeks, HEAD.base);
        painter.fill(Area { x: head.right(), w: 0.5, ..cheeks }, HEAD.lit(0.45));
        painter.fill(Area::new(head.x, head.y + 1.0, 0.5, 1.0), HEAD.shine);
    }
}

/// A border of colour for a match to lie on. For real pixels.
pub fn halo(painter: &mut Painter, area: Area, seed: u64, colour: Rgb) {
    in_box(painter, area, seed, |painter, length| {
        let capsule = Area::new(0.0, 0.0, WIDE, length).inset(-4.5, -5.0);
        painter.round_rect(capsule, 14.0, colour.alpha(0.4));
        painter.frame(capsule, 14.0, 2.4, colour);
    });
}

/// The flame runs down the match as `t` goes from 0 to 1, and leaves it [`spent`].
pub fn burning(painter: &mut Painter, area: Area, seed: u64, by: Player, t: f32) {
    let heat = ease::out(ease::phase(t, 0.0, 0.25)) * (1.0 - ease::phase(t, 0.8, 1.0));
    let front = area.point(0.5, ease::smooth(ease::phase(t, 0.2, 1.0)));
    let unburnt = Area::new(area.x - 2.0, front.y, area.w + 4.0, area.bottom() + 1.0 - front.y);
    painter
        .clipped(Area::new(unburnt.x, area.y, unburnt.w, front.y - area.y), |painter| spent(painter, area, seed, by));
    if t < 1.0 {
        painter.clipped(unburnt, |painter| upright(painter, area, seed));
    }
    if heat <= 0.0 {
        return;
    }
    if painter.is_sketch() {
        return painter.sketch(front, &[" )", "(_)"], Ink::bold(FIRE[0]));
    }
    let belly = front + at(0.0, area.w * 0.8);
    let size = heat * ((area.h * 0.1 + 0.9) / WIDE).min((belly.y - painter.clip_area().y) / FLAME_HEIGHT);
    if painter.has_pixels() {
        painter.glow(painter.circle(belly - at(0.0, 14.0 * size), 40.0 * size), FIRE[0].lighter(0.2).alpha(0.3));
    }
    let (sway, across) = (0.22 * (t * 17.0 + seed as f32).sin(), painter.stretch());
    for (scale, colour) in [1.0, 0.72, 0.42].into_iter().zip(FIRE) {
        let (right, down) = (at(across, 0.0) * (size * scale), at(sway, 1.0) * (size * scale));
        painter.on_axes(belly, right, down, |painter| painter.figure(FLAME, colour));
    }
}

/// What is left where a match has burnt, in the colour of whoever struck it.
pub fn spent(painter: &mut Painter, area: Area, seed: u64, by: Player) {
    let tint = painter.theme.player(by);
    let ash = painter.theme.table.mix(tint, if painter.has_few_colours() { 1.0 } else { 0.6 });
    if painter.is_sketch() {
        return sketch(painter, area, [(&players::taken(by, area.w + 2.0), tint.into()), (":", tint.into())]);
    }
    if !painter.has_pixels() {
        let stick = flat_stick(area);
        painter.fill(Area::new(stick.x, stick.y + 1.0, painter.output.dot().x, stick.h - 1.0), ash);
        return painter.fill(Area::new(stick.x, stick.y + 1.0, 1.0, (area.h * 0.15).round()), ash);
    }
    in_box(painter, area, seed, |painter, length| {
        let bends = [(15.0, 0.2), (11.5, 0.32), (9.5, 0.48), (10.5, 0.66), (10.0, 0.97)];
        let stick = bends.map(|(x, down)| at(x, length * down));
        let cinder = Area::around(stick[0], 10.0, 15.0);
        painter.lines(&stick, 6.5, ash);
        painter.ellipse(cinder.inset(-1.6, -1.6), ash);
        painter.lines(&stick, 3.4, CHARCOAL);
        painter.ellipse(cinder, CHARCOAL);
        painter.on_axes(cinder.point(0.5, 0.0), at(1.0, 0.0), at(0.0, 1.0), |painter| {
            painter.trace("M0-4C-7-9 5-13-2-20", 1.6, tint.alpha(0.45));
        });
    });
}
