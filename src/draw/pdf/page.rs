//! One page, while it is being drawn.

use crate::draw::mark::Mark;
use crate::draw::{Align, Area, Lettering, Nib, Painter, Point, Rgb, at};

pub struct PdfPage {
    pub(super) size: Point,
    pub(super) marks: Vec<Mark>,
}

impl PdfPage {
    pub const A4: Point = at(210.0, 297.0);
    pub const LETTER: Point = at(215.9, 279.4);

    pub fn new(size: Point) -> PdfPage {
        PdfPage { size, marks: Vec::new() }
    }

    pub fn area(&self) -> Area {
        Area::new(0.0, 0.0, self.size.x, self.size.y)
    }

    /// Hands out a painter for the whole page, in millimetres.
    pub fn draw(&mut self, paint: impl FnOnce(&mut Painter)) {
        let mut painter = Painter::on_paper(self.area());
        paint(&mut painter);
        self.marks.extend(painter.marks.into_iter().chain(painter.labels));
    }

    /// Hands out a painter whose area is this many units, and as large as fits in the middle of the place.
    pub fn picture(&mut self, place: Area, units: Point, paint: impl FnOnce(&mut Painter)) {
        let unit = (place.w / units.x).min(place.h / units.y);
        self.draw(|painter| {
            painter.in_units(Area::around(place.centre(), units.x * unit, units.y * unit), unit, paint)
        });
    }

    /// One line of text. The point is half way up its capitals.
    pub fn text(&mut self, point: Point, align: Align, text: &str, lettering: Lettering) {
        self.draw(|painter| painter.inscribe(point, align, text, lettering));
    }

    pub fn line(&mut self, from: Point, to: Point, nib: Nib) {
        self.draw(|painter| painter.ink_lines(&[from, to], nib));
    }

    /// A frame, with nothing inside.
    pub fn rect(&mut self, area: Area, radius: f32, nib: Nib) {
        self.draw(|painter| painter.frame(area.inset(-nib.0 / 2.0, -nib.0 / 2.0), radius, nib.0, Rgb::BLACK));
    }
}
