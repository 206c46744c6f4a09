//! The arcade's small art: lit signs, medals, hearts and the streak's flame.

use crate::boards::art::heart;
use crate::draw::{Area, Brush, Ink, LINE, Painter, Point, Rgb, at};
use crate::play::riddles::{DAILY, Rush};

const FLAME: &str = "M10 0C11 6 18 9 18 16C18 21 14 24 10 24C6 24 2 21 2 16C2 13 4 10 6 8C6 11 7 12 8 12C8 8 7 4 10 0Z";
const FLAME_CORE: &str = "M10 12C12 15 14 16 14 19C14 22 12 23 10 23C8 23 6 22 6 19C6 16 9 15 10 12Z";
const FLAME_SIZE: (f32, f32) = (20.0, 24.0);
const FIRE: [Rgb; 3] = [Rgb::hex(0xf0452a), Rgb::hex(0xff9d1f), Rgb::hex(0xffe58a)];

/// In cells, a shape needs this many units each way to be known for what it is.
const LEAST_SHAPE: f32 = 6.0;

/// Large letters, lit from above.
pub fn sign(painter: &mut Painter, area: Area, words: &str, colour: Rgb) {
    let is_dark = painter.theme.page.luma() < 0.5;
    match painter.font(words, area.w - 2.0, area.h - 1.0) {
        Some(font) if is_dark => font.emboss(painter, area.centre() - at(0.0, 0.5), words, colour.lighter(0.7), colour),
        Some(font) => font.draw(painter, area.centre(), words, colour),
        None => painter.label(area.centre(), words, Ink::bold(colour)),
    }
}

/// One of the five as a character: right, missed, or still to come.
pub fn symbol(answer: Option<bool>) -> &'static str {
    answer.map_or("·", |is_right| if is_right { "★" } else { "×" })
}

/// Equal places side by side, each about as wide as it is high.
fn slots(area: Area, count: usize) -> impl Iterator<Item = Area> {
    let pitch = (area.w / count as f32).min(area.h * 1.3).floor();
    let row = area.centred(pitch * count as f32, area.h);
    (0..count).map(move |place| Area::new(row.x.round() + pitch * place as f32, row.y, pitch, row.h))
}

fn shows_shapes(painter: &Painter, slot: Area) -> bool {
    painter.has_pixels() || (!painter.is_sketch() && slot.w.min(slot.h) >= LEAST_SHAPE)
}

fn cross(painter: &mut Painter, centre: Point, width: f32, colour: Rgb) {
    let pen = if painter.has_pixels() { width * 0.27 } else { 1.2 };
    for slope in [1.0, -1.0] {
        let arm = at(width * painter.stretch(), width * slope) * 0.5;
        painter.line(centre - arm, centre + arm, pen, colour);
    }
}

/// A medal for each of the five: a star, a cross, or the number of one that is still to come.
pub fn medals(painter: &mut Painter, area: Area, answers: &[bool]) {
    let theme = painter.theme;
    for (place, slot) in slots(area, DAILY).enumerate() {
        let (answer, centre, radius) = (answers.get(place).copied(), slot.centre(), slot.w.min(slot.h) * 0.46);
        let colour = answer.map_or(theme.dim, |is_right| if is_right { theme.gold } else { theme.warn });
        let number = (place + 1).to_string();
        if !shows_shapes(painter, slot) {
            let face = if answer.is_some() { symbol(answer) } else { &number };
            painter.label(centre, &format!("({face})"), Ink::bold(colour));
            continue;
        }
        if painter.has_pixels() || answer.is_none() {
            painter.disc(centre, radius, theme.raised.mix(colour, if answer.is_some() { 0.18 } else { 0.0 }));
        }
        let reach = radius * if painter.has_pixels() { 0.82 } else { 1.1 };
        match answer {
            Some(true) => painter.star(centre, reach, Brush::down(slot, colour.lighter(0.5), colour)),
            Some(false) => cross(painter, centre, reach, colour),
            None if painter.has_pixels() => painter.large(Area::around(centre, radius, radius * 0.9), &number, colour),
            None => painter.label(centre, &number, Ink::bold(colour)),
        }
    }
}

/// A heart for each life, and a cross for each that is gone.
pub fn lives(painter: &mut Painter, area: Area, lives: u8) {
    for (slot, place) in slots(area, Rush::LIVES.into()).zip(0..) {
        match place < lives {
            true if shows_shapes(painter, slot) => {
                heart::paint(painter, slot.centre(), slot.w.min(slot.h) * 0.85, None)
            }
            true => painter.label(slot.centre(), "<3", Ink::bold(painter.theme.warn)),
            false if shows_shapes(painter, slot) => {
                cross(painter, slot.centre(), slot.w.min(slot.h) * 0.5, painter.theme.faint)
            }
            false => painter.label(slot.centre(), symbol(Some(false)), Ink::bold(painter.theme.faint)),
        }
    }
}

/// The streak's length, beside a flame that is lit while there is one.
pub fn streak(painter: &mut Painter, area: Area, days: u64) {
    let (theme, number) = (painter.theme, days.to_string());
    let mut row = area.centred((area.h * (1.0 + 0.8 * number.len() as f32)).min(area.w).round(), area.h);
    if shows_shapes(painter, Area { w: area.h, ..area }) {
        let flame = row.cut_left(area.h);
        let [tip, base, core] = if days > 0 { FIRE } else { [theme.faint, theme.faint, theme.raised] };
        painter.placed(flame, at(FLAME_SIZE.0, FLAME_SIZE.1), |painter| {
            painter.figure(FLAME, Brush::down(Area::new(0.0, 0.0, FLAME_SIZE.0, FLAME_SIZE.1), tip, base));
            painter.figure(FLAME_CORE, core);
        });
    }
    let margin = if painter.has_pixels() { LINE / 2.0 } else { 0.0 };
    painter.large(row.inset(0.0, margin), &number, if days > 0 { theme.gold } else { theme.dim });
}
