//! Letters and numbers that are drawn as shapes, for what must be read from across the room.

use super::glyphs::Face;
use super::lettering::CAPITAL;
use super::mark::{Act, Shape};
use super::{Area, Brush, FontWeight, Ink, Lettering, Painter, Point, Rgb, at};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    face: Face,
    /// From the face's own coordinates, across and down.
    scale: Point,
}

/// For cells, from small to large. Dots grow only by whole numbers, so that they stay sharp.
const DOTTED: [(Face, f32); 9] = [
    (Face::Small, 1.0),
    (Face::Slim, 1.0),
    (Face::Bold, 1.0),
    (Face::Small, 2.0),
    (Face::Slim, 2.0),
    (Face::Bold, 2.0),
    (Face::Bold, 3.0),
    (Face::Bold, 4.0),
    (Face::Bold, 5.0),
];

/// Capitals lower than this are hardly larger than real text, which is then better.
const LEAST_HEIGHT: f32 = 1.7;

impl Font {
    /// Of a capital or a digit.
    pub fn height(self) -> f32 {
        self.face.height() * self.scale.y
    }

    /// None if it lacks one of the characters.
    pub fn width(self, text: &str) -> Option<f32> {
        let advances: Option<f32> = text.chars().map(|c| self.face.advance(c)).sum();
        Some((advances? - self.face.gap()).max(0.0) * self.scale.x)
    }

    /// Where the text stands if it is drawn round this centre.
    pub fn area(self, centre: Point, text: &str) -> Area {
        let area = Area::around(centre, self.width(text).unwrap_or(0.0), self.height());
        if self.face == Face::Smooth { area } else { area.shifted(area.corner().round() - area.corner()) }
    }

    pub fn draw(self, painter: &mut Painter, centre: Point, text: &str, brush: impl Into<Brush>) {
        self.draw_swollen(painter, centre, text, 0.0, brush);
    }

    /// With every edge moved out this far, and rounded: a fatter letter, or a border to go under one.
    pub fn draw_swollen(self, painter: &mut Painter, centre: Point, text: &str, by: f32, brush: impl Into<Brush>) {
        let (brush, Point { x: across, y: down }, mut corner) =
            (brush.into(), self.scale, self.area(centre, text).corner());
        if painter.is_paper() {
            let lettering = Lettering { em: self.height() / CAPITAL, weight: FontWeight::Bold };
            // A swollen letter is a border, and a see-through one a shadow. Neither is printed.
            if by == 0.0 && brush.is_opaque() {
                painter.mark(Act::Text(corner + at(0.0, self.height()), text.into(), lettering, brush.middle().rgb));
            }
            return;
        }
        for c in text.chars() {
            if let Some(shape) = self.face.figure(c).map(Shape::Figure) {
                let brush = brush.moved(|point| at((point.x - corner.x) / across, (point.y - corner.y) / down));
                painter.on_axes(corner, at(across, 0.0), at(0.0, down), |painter| {
                    if by > 0.0 {
                        painter.mark(Act::Stroke(shape.clone(), 2.0 * by / down, brush.clone()));
                    }
                    painter.mark(Act::Fill(shape, brush));
                });
            }
            corner.x += self.face.advance(c).unwrap_or(0.0) * across;
        }
    }

    /// Lit from above, with a shadow.
    pub fn emboss(self, painter: &mut Painter, centre: Point, text: &str, top: Rgb, bottom: Rgb) {
        if painter.is_paper() {
            return self.draw(painter, centre, text, Rgb::BLACK);
        }
        let (drop, weight) = match self.face {
            Face::Smooth => (self.height() * 0.05, self.height() * 0.02),
            _ => ((self.scale.y / 2.0).ceil(), 0.0),
        };
        self.draw_swollen(painter, centre + at(drop, drop), text, weight, bottom.darker(0.72));
        self.draw_swollen(painter, centre, text, weight, Brush::down(self.area(centre, text), top, bottom));
    }
}

impl Painter<'_> {
    /// The largest font in which the text fits, if any has its characters and does. A sketch has none.
    pub fn font(&self, text: &str, w: f32, h: f32) -> Option<Font> {
        if self.has_pixels() {
            let tallest = self.typeface(h);
            return Some(self.typeface(h * (w / tallest.width(text)?).min(1.0)))
                .filter(|font| font.height() >= LEAST_HEIGHT);
        }
        let mut fonts = DOTTED.into_iter().map(|(face, scale)| Font { face, scale: at(scale, scale) });
        let fits = |font: &Font| font.height() <= h && font.width(text).is_some_and(|width| width <= w);
        fonts.rfind(fits).filter(|_| !self.is_sketch())
    }

    /// Smooth letters of any height, for art. Cells show them only if they are very large.
    pub fn typeface(&self, height: f32) -> Font {
        Font { face: Face::Smooth, scale: at(self.stretch(), 1.0) * (height / Face::Smooth.height()) }
    }

    /// Writes in the middle of an area, as large as fits: as shapes if there is room, and as plain text if not.
    pub fn large(&mut self, area: Area, text: &str, colour: Rgb) {
        self.large_as(area, text, text, colour);
    }

    /// In the lettering that `widest` would get, so that a set of labels match.
    pub fn large_as(&mut self, area: Area, widest: &str, text: &str, colour: Rgb) {
        match self.font(widest, area.w, area.h).filter(|font| font.width(text).is_some()) {
            Some(font) => font.draw(self, area.centre(), text, colour),
            None => self.label(area.centre(), text, Ink::bold(colour)),
        }
    }
}
