//! A number on an axis. With real pixels it is drawn, so that it stands just at its tick and not on the nearest line.

use crate::draw::{Area, Font, LINE, Painter, Point, Rgb, at, text};

/// Of the digits, and of those of a power, in units.
const HEIGHT: f32 = 1.05;
const POWER_HEIGHT: f32 = 0.8;

/// No wider than with the usual font, so that it fits in the same margin.
fn font(painter: &Painter, height: f32) -> Font {
    painter.typeface(height / painter.stretch().max(1.0))
}

pub struct Numeral {
    pub digits: String,
    /// Of the ten that the digits are multiplied by.
    pub power: Option<u32>,
}

impl Numeral {
    pub fn of(number: impl ToString) -> Numeral {
        Numeral { digits: number.to_string(), power: None }
    }

    /// What stands on the line, and what is raised after it.
    fn parts(&self, painter: &Painter) -> [String; 2] {
        match (self.power, &*self.digits) {
            (None, digits) => [digits.into(), String::new()],
            (Some(power), digits) if !painter.has_pixels() => [format!("{digits}e{power}"), String::new()],
            (Some(power), "1") => ["10".into(), power.to_string()],
            (Some(power), digits) => [format!("{digits}×10"), power.to_string()],
        }
    }

    pub fn width(&self, painter: &Painter) -> f32 {
        let [line, raised] = self.parts(painter);
        let drawn = |text: &str, height: f32| font(painter, height).width(text).unwrap_or(0.0);
        if painter.has_pixels() {
            drawn(&line, HEIGHT) + drawn(&raised, POWER_HEIGHT)
        } else {
            text::width(&line) as f32
        }
    }

    pub fn paint(&self, painter: &mut Painter, centre: Point, colour: Rgb) {
        let [line, raised] = self.parts(painter);
        if !painter.has_pixels() {
            return painter.label(centre, &line, colour);
        }
        let mut room = Area::around(centre, self.width(painter), LINE);
        for (text, height, lift) in [(line, HEIGHT, 0.0), (raised, POWER_HEIGHT, 0.45)] {
            let font = font(painter, height);
            let place = room.cut_left(font.width(&text).unwrap_or(0.0));
            font.draw(painter, place.centre() - at(0.0, lift), &text, colour);
        }
    }

    /// So as to end at this point.
    pub fn paint_before(&self, painter: &mut Painter, end: Point, colour: Rgb) {
        self.paint(painter, end - at(self.width(painter) / 2.0, 0.0), colour);
    }
}
