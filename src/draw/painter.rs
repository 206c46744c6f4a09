//! The painter that boards draw with.

use super::surface::{Mask, Path, Shape, Surface};
use super::text::{fitted, width, wrapped};
use super::{Area, Ink, LINE, Output, Paint, Point, Rgb, Theme, at};

/// Draws shapes and labels, in square units: a label's letter is one wide, and its line is [`LINE`] high. How many
/// pixels make a unit is the surface's own affair.
pub struct Painter<'a> {
    pub theme: Theme,
    pub output: Output,
    mask: Mask,
    surface: &'a mut dyn Surface,
}

impl<'a> Painter<'a> {
    pub fn new(surface: &'a mut dyn Surface, theme: Theme) -> Painter<'a> {
        Painter { theme, output: surface.output(), mask: Mask { clip: surface.area(), opacity: 1.0 }, surface }
    }

    pub fn area(&self) -> Area {
        self.surface.area()
    }

    pub fn clip_area(&self) -> Area {
        self.mask.clip
    }

    /// Whether there are no shapes smaller than a letter, so that small art would be lost.
    pub fn is_ascii(&self) -> bool {
        self.output.is_ascii()
    }

    /// Whether there is no colour, so that pieces must be plain, solid shapes.
    pub fn is_mono(&self) -> bool {
        self.output.is_mono()
    }

    /// Whether soft edges and gentle shades would be lost.
    pub fn has_few_colours(&self) -> bool {
        self.output.has_few_colours()
    }

    /// For a board whose own ground is dark, whatever the theme.
    pub fn on_dark(&mut self, draw: impl FnOnce(&mut Painter)) {
        let outer = self.theme;
        if outer == Theme::LIGHT {
            self.theme = Theme::DARK;
        }
        draw(self);
        self.theme = outer;
    }

    fn masked(&mut self, mask: Mask, draw: impl FnOnce(&mut Painter)) {
        let outer = std::mem::replace(&mut self.mask, mask);
        self.surface.set_mask(mask);
        if mask.opacity > 0.0 {
            draw(self);
        }
        self.mask = outer;
        self.surface.set_mask(outer);
    }

    /// Draws only inside `area`.
    pub fn clipped(&mut self, area: Area, draw: impl FnOnce(&mut Painter)) {
        self.masked(Mask { clip: self.mask.clip.overlap(area), ..self.mask }, draw);
    }

    /// Draws everything this opaque.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Painter)) {
        self.masked(Mask { opacity: self.mask.opacity * opacity.clamp(0.0, 1.0), ..self.mask }, draw);
    }

    /// Draws into `area` this many times smaller, and with no words. The painter given has the full size as its area.
    pub fn miniature(&mut self, area: Area, times: u16, mut draw: impl FnMut(&mut Painter)) {
        let theme = self.theme;
        self.surface.miniature(area, times, &mut |surface| draw(&mut Painter::new(surface, theme)));
    }
}

/// Shapes.
impl Painter<'_> {
    pub fn fill(&mut self, area: Area, paint: impl Into<Paint>) {
        self.surface.fill(Shape::Rect(area), paint.into());
    }

    /// The unit square that holds this point: a crumb, or an eye.
    pub fn speck(&mut self, point: Point, paint: impl Into<Paint>) {
        self.fill(Area::new(point.x.floor(), point.y.floor(), 1.0, 1.0), paint);
    }

    pub fn round_rect(&mut self, area: Area, radius: f32, paint: impl Into<Paint>) {
        self.surface.fill(Shape::RoundRect(area, radius), paint.into());
    }

    pub fn ellipse(&mut self, area: Area, paint: impl Into<Paint>) {
        self.surface.fill(Shape::Ellipse(area), paint.into());
    }

    pub fn disc(&mut self, centre: Point, radius: f32, paint: impl Into<Paint>) {
        self.surface.fill(Shape::Disc(centre, radius), paint.into());
    }

    pub fn polygon(&mut self, corners: &[Point], colour: Rgb) {
        self.surface.fill(Shape::Polygon(corners), colour.into());
    }

    /// Quicker than [`Painter::polygon`], for a large one whose edges lines will cover.
    pub fn convex(&mut self, corners: &[Point], colour: Rgb) {
        self.surface.fill(Shape::Convex(corners), colour.into());
    }

    pub fn star(&mut self, centre: Point, radius: f32, colour: Rgb) {
        let corners: [Point; 10] = std::array::from_fn(|corner| {
            let angle = (corner as f32 / 5.0 - 0.5) * std::f32::consts::PI;
            centre + Point::polar(if corner % 2 == 0 { radius } else { radius * 0.45 }, angle)
        });
        self.polygon(&corners, colour);
    }

    /// A line one unit wide, just inside the area.
    pub fn outline(&mut self, area: Area, radius: f32, paint: impl Into<Paint>) {
        self.surface.stroke(Path::RoundRect(area, radius), 1.0, paint.into());
    }

    /// The edge of an ellipse, just inside the area.
    pub fn ring(&mut self, area: Area, width: f32, paint: impl Into<Paint>) {
        self.surface.stroke(Path::Ellipse(area), width, paint.into());
    }

    pub fn line(&mut self, from: Point, to: Point, width: f32, paint: impl Into<Paint>) {
        self.surface.stroke(Path::Line(from, to), width, paint.into());
    }

    /// Fills an area with paint that depends on the place.
    pub fn shade(&mut self, area: Area, paint_at: impl Fn(Point) -> Paint) {
        self.surface.shade(area, &paint_at);
    }

    /// A shaded shape with smooth edges. `colour_at` gives none outside it.
    pub fn shade_smoothly(&mut self, area: Area, colour_at: impl Fn(Point) -> Option<Rgb>) {
        self.surface.shade_smoothly(area, &colour_at);
    }

    /// An ellipse that fades towards its edge: a glow, or in black a shadow.
    pub fn glow(&mut self, area: Area, paint: Paint) {
        let (centre, scale) = (area.centre(), at(2.0 / area.w.max(0.1), 2.0 / area.h.max(0.1)));
        self.shade(area, |point| {
            let offset = at((point.x - centre.x) * scale.x, (point.y - centre.y) * scale.y);
            paint.times(((1.0 - offset.dot(offset)) * 1.8).clamp(0.0, 1.0))
        });
    }

    pub fn shadow(&mut self, area: Area) {
        if !self.has_few_colours() {
            self.glow(area, Rgb::BLACK.alpha(0.42));
        }
    }
}

/// Labels.
impl Painter<'_> {
    /// Writes from the letter's place that holds `start`, and returns where the text ends.
    pub fn write(&mut self, start: Point, text: &str, ink: impl Into<Ink>) -> Point {
        let text = self.output.spelt(text);
        self.surface.write(start, &text, ink.into());
        Area::new(start.x + width(&text) as f32, start.y, 0.0, 0.0).on_lines().corner()
    }

    pub fn erase_text(&mut self, area: Area) {
        self.surface.erase_text(area);
    }

    pub fn label(&mut self, centre: Point, text: &str, ink: impl Into<Ink>) {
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
            .kept_in(self.mask.clip)
            .on_lines();
        self.erase_text(area);
        self.fill(area, back);
        self.write(area.corner() + at(1.0, 0.0), text, ink);
        area
    }
}
