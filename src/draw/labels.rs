//! The words that a painter writes. They are real text, and stay on top of any later paint.

use super::mark::{mapped, mapped_area};
use super::text::{cells, fitted, width, wrapped};
use super::{Align, Area, Ink, LINE, Nib, Painter, Point, Rgb, at};

impl Painter<'_> {
    /// Writes from the letter's place that holds `start`, and returns where the text ends.
    pub fn write(&mut self, start: Point, text: &str, ink: impl Into<Ink>) -> Point {
        let (text, ink, mut next) = (self.output.spelt(text), ink.into(), mapped(self.transform, start));
        if self.is_paper() {
            let line = Area::around(start, 0.0, 0.0).on_lines().corner();
            self.print_label(line + at(0.0, LINE / 2.0), Align::Left, &text, ink);
        } else {
            for (symbol, width) in cells(&text) {
                self.put(next, symbol, width, ink);
                next.x += width as f32;
            }
        }
        Area::new(start.x + width(&text) as f32, start.y, 0.0, 0.0).on_lines().corner()
    }

    pub fn erase_text(&mut self, area: Area) {
        let area = mapped_area(self.transform, area).overlap(self.clip);
        self.letters.iter_mut().for_each(|letters| letters.erase(area));
        self.labels.retain(|label| !area.contains(label.bounds.centre()));
    }

    /// Without colour, turns an area to reverse video. With colour it does nothing.
    pub fn invert(&mut self, area: Area) {
        let area = mapped_area(self.transform, area).overlap(self.clip);
        if let Some(letters) = self.letters.as_mut().filter(|_| self.output.is_mono()) {
            letters.reverse(area);
        }
    }

    /// A drawing in characters, round a centre. The blanks before and after each row let through what is under them.
    pub fn sketch(&mut self, centre: Point, rows: &[&str], ink: impl Into<Ink>) {
        let (ink, widest) = (ink.into(), rows.iter().map(|row| width(row)).max().unwrap_or(0));
        let corner = at((centre.x - widest as f32 / 2.0 + 0.25).round(), centre.y - (rows.len() as f32 - 1.0));
        for (row, line) in rows.iter().zip(0u8..) {
            let indent = row.len() - row.trim_start().len();
            self.write(corner + at(indent as f32, LINE * f32::from(line)), row.trim(), ink);
        }
    }

    pub fn label(&mut self, centre: Point, text: &str, ink: impl Into<Ink>) {
        if self.is_paper() {
            return self.print_label(centre, Align::Centre, text, ink.into());
        }
        self.write(at((centre.x - width(text) as f32 / 2.0 + 0.25).round(), centre.y), text, ink);
    }

    /// Writes so as to end at the area's right edge, and returns the room left of it.
    pub fn write_right(&mut self, mut row: Area, text: &str, ink: impl Into<Ink>) -> Area {
        let text = fitted(text, row.letters());
        self.write(row.cut_right(width(&text) as f32).corner(), &text, ink);
        row
    }

    /// Writes at the left of the area, cut to fit, and returns the room right of it.
    pub fn write_in(&mut self, mut row: Area, text: &str, ink: impl Into<Ink>) -> Area {
        let text = fitted(text, row.letters());
        self.write(row.cut_left(width(&text) as f32).corner(), &text, ink);
        row
    }

    /// Wraps text into the top of an area, and cuts off the rows that it used.
    pub fn paragraph(&mut self, area: &mut Area, text: &str, ink: impl Into<Ink>) {
        let (ink, mut lines, rows) = (ink.into(), wrapped(text, area.letters()), area.lines());
        if lines.len() > rows && rows > 0 {
            lines[rows - 1] = format!("{} {}", lines[rows - 1], lines[rows]);
        }
        for line in lines.iter().take(rows) {
            self.write_in(area.cut_lines(1), line, ink);
        }
    }

    /// Text on a coloured tag, one row high.
    pub fn chip(&mut self, centre: Point, text: &str, ink: impl Into<Ink>, back: Rgb) -> Area {
        let area = Area::around(centre + at(0.25, LINE / 2.0), width(text) as f32 + 2.0, LINE)
            .kept_in(self.clip_area())
            .on_lines();
        self.erase_text(area);
        if self.is_paper() {
            self.ink_rect(area, 0.7, Nib::FINE, Rgb::WHITE);
            self.label(area.centre(), text, ink);
            return area;
        }
        self.round_rect(area, if self.has_pixels() { 0.7 } else { 0.0 }, back);
        self.invert(area);
        self.write(area.corner() + at(1.0, 0.0), text, ink);
        area
    }
}
