//! What a painter draws with on paper: black outlines round white or pale shapes, and real text of any size.
//! A line is as thick, and hatching as close, whatever the coordinates in use.

use tiny_skia_path::{StrokeDash, Transform};

use super::figure::Figure;
use super::lettering::Lettering;
use super::mark::{Act, Shape, mapped};
use super::outline::path_of;
use super::{Area, FontWeight, Ink, LINE, Painter, Point, Rgb, at, text};

/// The width of a line, in millimetres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Nib(pub f32);

impl Nib {
    /// For detail and ruling. A photocopier may lose anything thinner.
    pub const FINE: Nib = Nib(0.2);
    pub const PLAIN: Nib = Nib(0.35);
    pub const BOLD: Nib = Nib(0.7);
}

/// Which part of a line of text stands at a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    pub(super) fn share(self) -> f32 {
        self as u8 as f32 / 2.0
    }
}

/// In millimetres.
const HATCH_PITCH: f32 = 1.6;
const DASH: [f32; 2] = [1.0, 1.2];
/// A label's type, in widths of a letter: its digits then fill their places.
const LABEL_EM: f32 = 1.72;

impl Painter<'_> {
    /// The length of a millimetre, in the coordinates in use.
    pub fn mm(&self) -> f32 {
        let Transform { sx, kx, ky, sy, .. } = self.transform;
        (sx * sy - kx * ky).abs().sqrt().recip()
    }

    fn ink(&mut self, shape: Shape, nib: Nib, fill: Rgb) {
        self.mark(Act::Fill(shape.clone(), fill.into()));
        self.mark(Act::Stroke(shape, nib.0 * self.mm(), Rgb::BLACK.into()));
    }

    pub fn ink_rect(&mut self, area: Area, radius: f32, nib: Nib, fill: Rgb) {
        self.ink(if radius > 0.0 { Shape::RoundRect(area, radius) } else { Shape::Rect(area) }, nib, fill);
    }

    pub fn ink_ellipse(&mut self, area: Area, nib: Nib, fill: Rgb) {
        self.ink(Shape::Ellipse(area), nib, fill);
    }

    pub fn ink_disc(&mut self, centre: Point, radius: f32, nib: Nib, fill: Rgb) {
        self.ink_ellipse(self.circle(centre, radius), nib, fill);
    }

    pub fn ink_polygon(&mut self, corners: &[Point], nib: Nib, fill: Rgb) {
        self.ink(Shape::Polygon(corners.into()), nib, fill);
    }

    pub fn ink_star(&mut self, centre: Point, radius: f32, nib: Nib, fill: Rgb) {
        self.ink_polygon(&self.star_corners(centre, radius), nib, fill);
    }

    /// A closed shape in SVG's path notation.
    pub fn ink_figure(&mut self, notation: &'static str, nib: Nib, fill: Rgb) {
        Figure::of(notation).into_iter().for_each(|figure| self.ink(Shape::Figure(figure), nib, fill));
    }

    /// Along a path in that notation, with no fill.
    pub fn ink_trace(&mut self, notation: &'static str, nib: Nib) {
        self.trace(notation, nib.0 * self.mm(), Rgb::BLACK);
    }

    pub fn ink_lines(&mut self, points: &[Point], nib: Nib) {
        self.lines(points, nib.0 * self.mm(), Rgb::BLACK);
    }

    /// A line with a head at its end.
    pub fn ink_arrow(&mut self, from: Point, to: Point, nib: Nib) {
        let back = (from - to) * ((1.0 + 2.0 * nib.0) * self.mm() / (from - to).length());
        let side = at(-back.y, back.x) * 0.45;
        self.ink_lines(&[from, to + back], nib);
        self.polygon(&[to, to + back + side, to + back - side], Rgb::BLACK);
    }

    fn dash(&mut self, shape: &Shape, nib: Nib) {
        let (mm, pattern) = (self.mm(), StrokeDash::new(DASH.map(|length| length * self.mm()).into(), 0.0));
        if let Some(path) = path_of(shape).zip(pattern).and_then(|(path, pattern)| path.dash(&pattern, 8.0 / mm)) {
            // The id serves only to tell what has changed on a screen.
            let dashes = Shape::Figure(Figure { id: 0, path: path.into() });
            self.mark(Act::Stroke(dashes, nib.0 * mm, Rgb::BLACK.into()));
        }
    }

    pub fn dashed_lines(&mut self, points: &[Point], nib: Nib) {
        self.dash(&Shape::Lines(points.into()), nib);
    }

    /// With a radius of half its side, a square is a circle.
    pub fn dashed_rect(&mut self, area: Area, radius: f32, nib: Nib) {
        self.dash(&Shape::RoundRect(area, radius), nib);
    }

    /// Slanting lines across an area. For another shape, draw them [`Painter::inside`] it.
    pub fn hatch(&mut self, area: Area) {
        let pitch = HATCH_PITCH * self.mm();
        for line in 1..((area.w + area.h) / pitch).ceil() as u16 {
            let along = f32::from(line) * pitch;
            let [x, y] = [along.min(area.w), along.min(area.h)];
            self.ink_lines(&[area.corner() + at(x, along - x), area.corner() + at(along - y, y)], Nib::FINE);
        }
    }

    /// One line of black text. The point is half way up its capitals.
    pub fn inscribe(&mut self, point: Point, align: Align, text: &str, lettering: Lettering) {
        let start = point + at(-lettering.width(text) * align.share(), lettering.capital() / 2.0);
        self.mark(Act::Text(start, text.into(), lettering, Rgb::BLACK));
    }

    /// In the middle of an area, and smaller if it would not fit.
    pub fn inscribe_in(&mut self, area: Area, text: &str, lettering: Lettering) {
        self.inscribe(area.centre(), Align::Centre, text, lettering.shrunk_to(text, area.w, area.h));
    }

    /// Centred lines in the middle of an area, and smaller if they would not fit.
    pub fn inscribe_wrapped(&mut self, area: Area, text: &str, mut lettering: Lettering) {
        let mut lines = lettering.wrapped(text, area.w);
        while lines.len() as f32 * lettering.line_height() > area.h && lettering.em > self.mm() {
            lettering.em *= 0.92;
            lines = lettering.wrapped(text, area.w);
        }
        for (row, line) in lines.iter().enumerate() {
            let down = (row as f32 - (lines.len() - 1) as f32 / 2.0) * lettering.line_height();
            self.inscribe(area.centre() + at(0.0, down), Align::Centre, line, lettering);
        }
    }

    /// Draws into `area` in units of this size, as a screen's layout needs: a label's letter is then one unit wide.
    pub fn in_units(&mut self, area: Area, unit: f32, draw: impl FnOnce(&mut Painter)) {
        let full = Area::new(0.0, 0.0, area.w / unit, area.h / unit);
        let letter = unit / self.mm();
        let outer = (std::mem::replace(&mut self.area, full), std::mem::replace(&mut self.letter, letter));
        self.on_axes(area.corner(), at(unit, 0.0), at(0.0, unit), |painter| painter.clipped(full, draw));
        (self.area, self.letter) = outer;
    }

    /// A label on paper, no wider than it is on a screen. The point is half way up its line.
    pub(super) fn print_label(&mut self, point: Point, align: Align, words: &str, ink: Ink) {
        let weight = if ink.bold { FontWeight::Bold } else { FontWeight::Regular };
        let room = text::width(words) as f32 * self.letter;
        let lettering =
            Lettering { em: LABEL_EM * self.letter, weight }.shrunk_to(words, room * 1.1, LINE * self.letter);
        let (point, outer) = (mapped(self.transform, point), std::mem::take(&mut self.transform));
        let first = self.marks.len();
        self.inscribe(point, align, words, lettering);
        self.labels.extend(self.marks.drain(first..));
        self.transform = outer;
    }
}
