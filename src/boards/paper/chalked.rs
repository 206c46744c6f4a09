//! A position that is only numbers: each is written on a slate, over what it is.

use super::usage::PaperUse;
use crate::draw::{Area, Lettering, Nib, Painter, Rgb};
use crate::english::grouped;

const NUMBER: Lettering = Lettering::bold(30.0);
const NAME: Lettering = Lettering::regular(8.5);
/// The frame's width, of the slate's height.
const FRAME: f32 = 0.055;
/// Of a number's place: the height of its digits, and of its name's line.
const DIGITS: f32 = 0.42;
const NAME_LINE: f32 = 0.34;

/// What each number is, and the number.
pub fn print_chalked(painter: &mut Painter, area: Area, numbers: &[(&str, u64)]) {
    let usual = PaperUse::Decide.usual_room();
    let frame = Area::around(area.centre(), area.w, area.h.min(area.w * usual.y / usual.x)).inset(1.0, 1.0);
    let rim = frame.h * FRAME;
    painter.ink_rect(frame, rim * 1.2, Nib::PLAIN, Rgb::PALE);
    painter.ink_rect(frame.inset(rim, rim), rim * 0.3, Nib::FINE, Rgb::WHITE);
    let face = frame.inset(rim * 1.4, rim * 1.4);
    let place_in =
        |cols: usize| Area { w: face.w / cols as f32, h: face.h / numbers.len().div_ceil(cols) as f32, ..face };
    let lettering_in = |cols: usize| {
        let place = place_in(cols);
        let shrunk = |lettering: Lettering, &(_, number): &(&str, u64)| {
            lettering.shrunk_to(&grouped(number), place.w * 0.92, place.h * DIGITS)
        };
        numbers.iter().fold(NUMBER, shrunk)
    };
    let Some(cols) = (1..=numbers.len()).max_by(|&a, &b| lettering_in(a).em.total_cmp(&lettering_in(b).em)) else {
        return;
    };
    let (Area { w, h, .. }, lettering) = (place_in(cols), lettering_in(cols));
    let name_line = (h * NAME_LINE).min(NAME.line_height());
    for (nth, &(name, number)) in numbers.iter().enumerate() {
        let place = Area::new(face.x + (nth % cols) as f32 * w, face.y + (nth / cols) as f32 * h, w, h);
        let mut both = Area::around(place.centre(), w * 0.94, (lettering.em + name_line).min(h));
        painter.inscribe_in(both.cut_bottom(name_line).inset(0.0, name_line * 0.15), name, NAME);
        painter.inscribe_in(both, &grouped(number), lettering);
    }
}
