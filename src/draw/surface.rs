//! What stands behind a painter. It alone knows the resolution.

use super::{Area, Ink, Output, Paint, Point, Rgb};

#[derive(Clone, Copy, Debug)]
pub enum Shape<'a> {
    /// With crisp edges, so that neighbours meet without a seam.
    Rect(Area),
    RoundRect(Area, f32),
    Ellipse(Area),
    Disc(Point, f32),
    /// Any simple polygon.
    Polygon(&'a [Point]),
    /// A large convex polygon, whose edges may be left rough because lines will cover them.
    Convex(&'a [Point]),
}

/// A closed path is stroked just inside its area.
#[derive(Clone, Copy, Debug)]
pub enum Path {
    /// With round ends.
    Line(Point, Point),
    RoundRect(Area, f32),
    Ellipse(Area),
}

/// Where drawing shows, and how strongly.
#[derive(Clone, Copy, Debug)]
pub struct Mask {
    pub clip: Area,
    pub opacity: f32,
}

/// Everything is clipped, so no coordinate can be out of bounds.
pub trait Surface {
    fn area(&self) -> Area;

    fn output(&self) -> Output;

    /// Holds for all that is drawn from now on.
    fn set_mask(&mut self, mask: Mask);

    fn fill(&mut self, shape: Shape, paint: Paint);

    fn stroke(&mut self, path: Path, width: f32, paint: Paint);

    /// Fills an area with paint that depends on the place, sampled as finely as the surface allows.
    fn shade(&mut self, area: Area, paint_at: &dyn Fn(Point) -> Paint);

    /// The same, with smooth edges where `colour_at` gives none.
    fn shade_smoothly(&mut self, area: Area, colour_at: &dyn Fn(Point) -> Option<Rgb>);

    /// One line of words, from the letter's place that holds `start`. They stay on top of any later paint.
    fn write(&mut self, start: Point, text: &str, ink: Ink);

    fn erase_text(&mut self, area: Area);

    /// Shows in `area` what is painted on a surface this many times larger, less its words.
    fn miniature(&mut self, area: Area, times: u16, paint: &mut dyn FnMut(&mut dyn Surface));
}
