//! What a painter leaves behind: marks, which know no resolution.

use std::cell::OnceCell;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use rustc_hash::FxHasher;
use tiny_skia_path::{Path, Transform};

use super::colour::{Pixel, pixel_of};
use super::figure::Figure;
use super::{Area, Brush, Lettering, Paint, Point, Rgb, at};

#[derive(Clone)]
pub enum Shape {
    /// With crisp edges while it is upright, so that neighbours meet without a seam.
    Rect(Area),
    RoundRect(Area, f32),
    Ellipse(Area),
    Polygon(Vec<Point>),
    /// Not closed.
    Lines(Vec<Point>),
    Figure(Figure),
}

pub enum Act {
    Fill(Shape, Brush),
    /// Along the shape's edge, this wide, with round ends and corners.
    Stroke(Shape, f32, Brush),
    /// Flat tiles that fill an area, in rows of this length from the top.
    Mosaic(Area, usize, Vec<Pixel>),
    /// Real text, from the start of its baseline. Only paper has it.
    Text(Point, String, Lettering, Rgb),
    /// Marks that show only inside a shape, and fade as one.
    Group(Shape, f32, Vec<Mark>),
}

pub struct Mark {
    pub act: Act,
    /// From the act's own coordinates to units.
    pub transform: Transform,
    /// In units. Nothing outside is touched.
    pub bounds: Area,
    /// The same for two marks that paint the same. A group's leaves out what is in it.
    pub stamp: u64,
    /// Made when a tile first needs it.
    pub outline: OnceCell<Option<Rc<Path>>>,
}

fn bounds_of(points: impl IntoIterator<Item = Point>) -> Area {
    points.into_iter().map(|point| Area::around(point, 0.0, 0.0)).reduce(Area::union).unwrap_or_default()
}

pub fn mapped(transform: Transform, Point { x, y }: Point) -> Point {
    at(transform.sx * x + transform.kx * y + transform.tx, transform.ky * x + transform.sy * y + transform.ty)
}

/// The least upright area that holds this one's image.
pub fn mapped_area(transform: Transform, area: Area) -> Area {
    if transform.is_identity() {
        return area;
    }
    bounds_of([(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)].map(|(x, y)| mapped(transform, area.point(x, y))))
}

impl Shape {
    pub fn bounds(&self) -> Area {
        match self {
            Shape::Rect(area) | Shape::RoundRect(area, _) | Shape::Ellipse(area) => *area,
            Shape::Polygon(points) | Shape::Lines(points) => bounds_of(points.iter().copied()),
            Shape::Figure(figure) => {
                let bounds = figure.path.bounds();
                Area::new(bounds.x(), bounds.y(), bounds.width(), bounds.height())
            }
        }
    }
}

#[derive(Default)]
struct Stamp(FxHasher);

impl Stamp {
    fn numbers(&mut self, numbers: &[f32]) {
        numbers.iter().for_each(|number| self.0.write_u32(number.to_bits()));
    }

    fn area(&mut self, area: &Area) {
        self.numbers(&[area.x, area.y, area.w, area.h]);
    }

    fn paint(&mut self, paint: &Paint) {
        self.0.write_u32(u32::from_le_bytes(pixel_of(*paint)));
    }

    fn shape(&mut self, shape: &Shape) {
        std::mem::discriminant(shape).hash(&mut self.0);
        match shape {
            Shape::Rect(area) | Shape::Ellipse(area) => self.area(area),
            Shape::RoundRect(area, radius) => self.numbers(&[area.x, area.y, area.w, area.h, *radius]),
            Shape::Polygon(points) | Shape::Lines(points) => {
                points.iter().for_each(|point| self.numbers(&[point.x, point.y]))
            }
            Shape::Figure(figure) => self.0.write_u64(figure.id),
        }
    }

    fn brush(&mut self, brush: &Brush) {
        std::mem::discriminant(brush).hash(&mut self.0);
        let stops = match brush {
            Brush::Solid(paint) => return self.paint(paint),
            Brush::Linear { from, to, stops } => {
                self.numbers(&[from.x, from.y, to.x, to.y]);
                stops
            }
            Brush::Radial { ellipse, stops } => {
                self.area(ellipse);
                stops
            }
        };
        for (place, paint) in stops {
            self.numbers(&[*place]);
            self.paint(paint);
        }
    }
}

impl Mark {
    pub fn new(act: Act, transform: Transform) -> Mark {
        let (mut stamp, Transform { sx, kx, ky, sy, tx, ty }) = (Stamp::default(), transform);
        std::mem::discriminant(&act).hash(&mut stamp.0);
        stamp.numbers(&[sx, kx, ky, sy, tx, ty]);
        let own_bounds = match &act {
            Act::Fill(shape, brush) => {
                stamp.shape(shape);
                stamp.brush(brush);
                shape.bounds()
            }
            Act::Stroke(shape, width, brush) => {
                stamp.shape(shape);
                stamp.numbers(&[*width]);
                stamp.brush(brush);
                shape.bounds().inset(-width / 2.0, -width / 2.0)
            }
            Act::Mosaic(area, cols, tiles) => {
                stamp.area(area);
                stamp.0.write_usize(*cols);
                stamp.0.write(tiles.as_flattened());
                *area
            }
            Act::Text(start, text, lettering, _) => {
                Area::new(start.x, start.y - lettering.capital(), lettering.width(text), lettering.capital())
            }
            Act::Group(shape, opacity, _) => {
                stamp.shape(shape);
                stamp.numbers(&[*opacity]);
                shape.bounds()
            }
        };
        let mut bounds = mapped_area(transform, own_bounds);
        if let Act::Group(_, _, marks) = &act {
            bounds = bounds.overlap(marks.iter().map(|mark| mark.bounds).reduce(Area::union).unwrap_or_default());
        }
        Mark { act, transform, bounds, stamp: stamp.0.finish(), outline: OnceCell::new() }
    }

    /// An area that it surely hides, if one is quick to name.
    #[inline]
    pub fn solid(&self) -> Option<Area> {
        match &self.act {
            Act::Fill(Shape::Rect(area), brush) if self.transform.is_identity() && brush.is_opaque() => Some(*area),
            Act::Fill(Shape::RoundRect(area, radius), brush) if self.transform.is_identity() && brush.is_opaque() => {
                Some(area.inset(radius * 0.3 + 1.0, radius * 0.3 + 1.0))
            }
            _ => None,
        }
    }
}
