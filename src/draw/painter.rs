//! The painter that boards draw with.

use tiny_skia_path::Transform;

use super::colour::pixel_of;
use super::figure::Figure;
use super::letters::Letters;
use super::mark::{Act, Mark, Shape, mapped_area};
use super::sketch;
use super::{Area, Brush, Ink, Output, Paint, Point, Rgb, Theme, at};

/// Draws shapes and labels, in square units: a label's letter is one wide, and its line is [`LINE`](super::LINE) high.
/// How many pixels make a unit is not its affair.
///
/// In a sketch, a stroke is a row of characters, and a filled shape only tints whole cells, if there is colour.
pub struct Painter<'a> {
    pub theme: Theme,
    pub output: Output,
    pub(super) marks: Vec<Mark>,
    /// None where words would be too small to read.
    pub(super) letters: Option<&'a mut Letters>,
    /// From the coordinates in use to units.
    pub(super) transform: Transform,
    /// These two are for the words. Marks take theirs from the groups that they are in.
    pub(super) clip: Area,
    pub(super) opacity: f32,
    pub(super) area: Area,
    /// On paper: the labels, which go on top of the marks, and the width of their letters in millimetres.
    pub(super) labels: Vec<Mark>,
    pub(super) letter: f32,
}

impl<'a> Painter<'a> {
    pub(super) fn new(area: Area, letters: &'a mut Letters, theme: Theme, output: Output) -> Painter<'a> {
        Painter { theme, output, letters: Some(letters), ..Painter::on_paper(area) }
    }

    pub(super) fn on_paper(area: Area) -> Painter<'a> {
        let (theme, output, transform) = (Theme::PAPER, Output::paper(), Transform::identity());
        let (marks, labels) = Default::default();
        Painter { theme, output, marks, letters: None, transform, clip: area, opacity: 1.0, area, labels, letter: 1.0 }
    }

    pub fn is_paper(&self) -> bool {
        self.output.is_paper()
    }

    pub fn area(&self) -> Area {
        self.area
    }

    pub fn clip_area(&self) -> Area {
        self.transform.invert().map_or(self.clip, |back| mapped_area(back, self.clip))
    }

    /// Whether detail far smaller than a letter will show.
    pub fn has_pixels(&self) -> bool {
        self.output.has_pixels()
    }

    /// Whether the picture is a line drawing, made of characters.
    pub fn is_sketch(&self) -> bool {
        self.output.is_sketch()
    }

    /// Whether there is no colour, so that only characters show.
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

    pub(super) fn mark(&mut self, act: Act) {
        if !self.is_mono() {
            let mark = Mark::new(act, self.transform);
            if !mark.bounds.overlap(self.clip).is_empty() {
                self.marks.push(mark);
            }
        }
    }

    fn group(&mut self, shape: Shape, opacity: f32, draw: impl FnOnce(&mut Painter)) {
        let (first, outer, bounds) = (self.marks.len(), (self.clip, self.opacity), shape.bounds());
        let bounds = mapped_area(self.transform, bounds);
        (self.clip, self.opacity) = (self.clip.overlap(bounds), self.opacity * opacity);
        if self.opacity > 0.0 {
            draw(self);
        }
        (self.clip, self.opacity) = outer;
        let is_plain = opacity >= 1.0 && matches!(shape, Shape::Rect(_)) && !self.transform.has_skew();
        if !is_plain || self.marks[first..].iter().any(|mark| !bounds.holds(mark.bounds)) {
            let marks = self.marks.split_off(first);
            self.mark(Act::Group(shape, opacity, marks));
        }
    }

    /// Draws only inside `area`.
    pub fn clipped(&mut self, area: Area, draw: impl FnOnce(&mut Painter)) {
        self.group(Shape::Rect(area), 1.0, draw);
    }

    /// Draws only inside a [`Painter::figure`].
    pub fn inside(&mut self, notation: &'static str, draw: impl FnOnce(&mut Painter)) {
        if let Some(figure) = Figure::of(notation) {
            self.group(Shape::Figure(figure), 1.0, draw);
        }
    }

    pub fn inside_polygon(&mut self, corners: &[Point], draw: impl FnOnce(&mut Painter)) {
        self.group(Shape::Polygon(corners.into()), 1.0, draw);
    }

    /// Draws everything this opaque, as one piece: its own parts do not show through each other.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Painter)) {
        if opacity >= 1.0 { draw(self) } else { self.group(Shape::Rect(self.clip_area()), opacity.max(0.0), draw) }
    }
}

/// Other coordinates, for art that is drawn once and shown at any size.
impl Painter<'_> {
    /// In coordinates where (0, 0) is at `origin`, and a step right and a step down are these.
    pub fn on_axes(&mut self, origin: Point, right: Point, down: Point, draw: impl FnOnce(&mut Painter)) {
        let outer = self.transform;
        self.transform = outer.pre_concat(Transform::from_row(right.x, right.y, down.x, down.y, origin.x, origin.y));
        draw(self);
        self.transform = outer;
    }

    /// How many steps right look as long as one step down, in the coordinates in use.
    pub fn stretch(&self) -> f32 {
        let (Transform { sx, kx, ky, sy, .. }, stretch) = (self.transform, self.output.stretch());
        at(kx / stretch, sy).length() / at(sx / stretch, ky).length()
    }

    /// Art that is drawn in a box from (0, 0) to `size`. The box keeps its shape, is as large as fits, and stands in the
    /// middle of the area's bottom edge.
    pub fn placed(&mut self, area: Area, size: Point, draw: impl FnOnce(&mut Painter)) {
        let stretch = self.stretch();
        let scale = (area.w / stretch / size.x).min(area.h / size.y);
        let origin = area.point(0.5, 1.0) - at(size.x * stretch / 2.0, size.y) * scale;
        if scale > 0.0 {
            self.on_axes(origin, at(scale * stretch, 0.0), at(0.0, scale), draw);
        }
    }

    /// Turned clockwise about a point, by an angle in radians.
    pub fn turned(&mut self, pivot: Point, angle: f32, draw: impl FnOnce(&mut Painter)) {
        let (Point { x: cos, y: sin }, stretch) = (Point::polar(1.0, angle), self.stretch());
        let (right, down) = (at(cos, sin / stretch), at(-sin * stretch, cos));
        self.on_axes(pivot - right * pivot.x - down * pivot.y, right, down, draw);
    }

    /// Larger or smaller about a point. A factor of -1 is a mirror.
    pub fn scaled(&mut self, pivot: Point, by: Point, draw: impl FnOnce(&mut Painter)) {
        self.on_axes(pivot - at(pivot.x * by.x, pivot.y * by.y), at(by.x, 0.0), at(0.0, by.y), draw);
    }

    /// Draws into `area` this many times smaller, and with no words. The painter given has the full size as its area.
    pub fn miniature(&mut self, area: Area, times: f32, draw: impl FnOnce(&mut Painter)) {
        let full = Area::new(0.0, 0.0, area.w * times, area.h * times);
        let outer = (std::mem::replace(&mut self.area, full), self.letters.take());
        let step = 1.0 / times;
        self.on_axes(area.corner(), at(step, 0.0), at(0.0, step), |painter| painter.clipped(full, draw));
        (self.area, self.letters) = outer;
    }
}

/// Filled shapes.
impl Painter<'_> {
    /// With crisp edges, so that neighbours meet without a seam.
    pub fn fill(&mut self, area: Area, brush: impl Into<Brush>) {
        self.mark(Act::Fill(Shape::Rect(area), brush.into()));
    }

    /// The unit square that holds this point: a crumb, or an eye.
    pub fn speck(&mut self, point: Point, brush: impl Into<Brush>) {
        self.fill(Area::new(point.x.floor(), point.y.floor(), 1.0, 1.0), brush);
    }

    pub fn round_rect(&mut self, area: Area, radius: f32, brush: impl Into<Brush>) {
        self.mark(Act::Fill(Shape::RoundRect(area, radius), brush.into()));
    }

    pub fn ellipse(&mut self, area: Area, brush: impl Into<Brush>) {
        self.mark(Act::Fill(Shape::Ellipse(area), brush.into()));
    }

    /// The area of a circle that looks round, whatever the shape of the font.
    pub fn circle(&self, centre: Point, radius: f32) -> Area {
        Area::around(centre, 2.0 * radius * self.stretch(), 2.0 * radius)
    }

    pub fn disc(&mut self, centre: Point, radius: f32, brush: impl Into<Brush>) {
        self.ellipse(self.circle(centre, radius), brush);
    }

    pub fn polygon(&mut self, corners: &[Point], brush: impl Into<Brush>) {
        self.mark(Act::Fill(Shape::Polygon(corners.into()), brush.into()));
    }

    /// A shape in SVG's path notation, such as `M0 0 h10 a5 5 0 0 1 -10 0 z`.
    pub fn figure(&mut self, notation: &'static str, brush: impl Into<Brush>) {
        if let Some(figure) = Figure::of(notation) {
            self.mark(Act::Fill(Shape::Figure(figure), brush.into()));
        }
    }

    pub fn star(&mut self, centre: Point, radius: f32, brush: impl Into<Brush>) {
        self.polygon(&self.star_corners(centre, radius), brush);
    }

    pub(super) fn star_corners(&self, centre: Point, radius: f32) -> [Point; 10] {
        let stretch = self.stretch();
        std::array::from_fn(|corner| {
            let angle = (corner as f32 / 5.0 - 0.5) * std::f32::consts::PI;
            let Point { x, y } = Point::polar(if corner % 2 == 0 { radius } else { radius * 0.45 }, angle);
            centre + at(x * stretch, y)
        })
    }

    /// Fills an area with flat tiles, this many across and down, each painted by its column and row.
    pub fn mosaic(&mut self, area: Area, (cols, rows): (usize, usize), paint_at: impl Fn(usize, usize) -> Paint) {
        if cols > 0 && rows > 0 {
            let tiles = (0..rows).flat_map(|row| (0..cols).map(move |col| (col, row)));
            self.mark(Act::Mosaic(area, cols, tiles.map(|(col, row)| pixel_of(paint_at(col, row))).collect()));
        }
    }

    /// An ellipse that fades towards its edge: a glow, or in black a shadow.
    pub fn glow(&mut self, area: Area, paint: Paint) {
        if !self.has_few_colours() && !self.is_sketch() {
            let stops = [(0.45, paint), (0.75, paint.times(0.45)), (1.0, paint.times(0.0))];
            self.fill(area, Brush::radial(area, stops));
        }
    }

    pub fn shadow(&mut self, area: Area) {
        self.glow(area, Rgb::BLACK.alpha(0.42));
    }
}

/// Strokes.
impl Painter<'_> {
    fn stroke(&mut self, shape: Shape, width: f32, brush: Brush) {
        if !self.is_sketch() {
            return self.mark(Act::Stroke(shape, width, brush));
        }
        let ink = Ink::from(brush.middle().rgb);
        for (point, symbol) in sketch::trace(&shape, self.transform, self.clip) {
            self.put(point, symbol, 1, ink);
        }
    }

    /// The edge of a rounded rectangle, just inside the area.
    pub fn frame(&mut self, area: Area, radius: f32, width: f32, brush: impl Into<Brush>) {
        let half = width / 2.0;
        self.stroke(Shape::RoundRect(area.inset(half, half), radius - half), width, brush.into());
    }

    /// A frame as thin as will show clearly.
    pub fn outline(&mut self, area: Area, radius: f32, brush: impl Into<Brush>) {
        self.frame(area, radius, self.pen(), brush);
    }

    /// The width, in units, of a line that is thin and yet shows clearly.
    pub fn pen(&self) -> f32 {
        if self.has_pixels() { 0.3 } else { 1.0 }
    }

    /// The edge of an ellipse, just inside the area.
    pub fn ring(&mut self, area: Area, width: f32, brush: impl Into<Brush>) {
        self.stroke(Shape::Ellipse(area.inset(width / 2.0, width / 2.0)), width, brush.into());
    }

    pub fn line(&mut self, from: Point, to: Point, width: f32, brush: impl Into<Brush>) {
        self.lines(&[from, to], width, brush);
    }

    /// From each point to the next.
    pub fn lines(&mut self, points: &[Point], width: f32, brush: impl Into<Brush>) {
        self.stroke(Shape::Lines(points.into()), width, brush.into());
    }

    /// Along a [`Painter::figure`], which need not be closed. A sketch leaves it out.
    pub fn trace(&mut self, notation: &'static str, width: f32, brush: impl Into<Brush>) {
        if let Some(figure) = Figure::of(notation) {
            self.stroke(Shape::Figure(figure), width, brush.into());
        }
    }
}

impl Painter<'_> {
    /// One character, in the letter's place that holds a point in units.
    pub(super) fn put(&mut self, point: Point, symbol: &str, width: usize, ink: Ink) {
        let (corner, clip) = (Area::around(point, 0.0, 0.0).on_lines().corner(), self.clip);
        let fits = |col: usize| clip.contains(corner + at(col as f32 + 0.5, 1.0));
        if let Some(letters) = self.letters.as_mut().filter(|_| fits(0) && fits(width - 1)) {
            let ink = Ink { colour: self.theme.table.mix(ink.colour, self.opacity), ..ink };
            letters.put(corner.into(), symbol, width, ink);
        }
    }
}
