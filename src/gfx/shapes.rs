//! Shapes with smooth edges, each drawn from its distance function.

use super::{Area, Canvas, Paint, Point, Rgb, at};

fn round_rect_distance(area: Area, radius: f32, point: Point) -> f32 {
    let radius = radius.min(area.w / 2.0).min(area.h / 2.0);
    let offset = point - area.centre();
    let (x, y) = (offset.x.abs() - area.w / 2.0 + radius, offset.y.abs() - area.h / 2.0 + radius);
    at(x.max(0.0), y.max(0.0)).length() + x.max(y).min(0.0) - radius
}

fn ellipse_distance(area: Area, point: Point) -> f32 {
    let (offset, rx, ry) = (point - area.centre(), (area.w / 2.0).max(0.01), (area.h / 2.0).max(0.01));
    let (level, slope) =
        (at(offset.x / rx, offset.y / ry).length(), at(offset.x / rx / rx, offset.y / ry / ry).length());
    if slope > 0.0 { level * (level - 1.0) / slope } else { -rx.min(ry) }
}

impl Canvas {
    /// How much of a pixel is inside a shape whose edge is this far from the pixel's centre (negative inside).
    fn coverage(&self) -> impl Fn(f32) -> f32 + use<> {
        let sharpness = if self.is_stark() { 100.0 } else { 1.0 };
        move |distance| (0.5 - distance * sharpness).clamp(0.0, 1.0)
    }

    /// Splits an area into a rim of whole pixels, in four strips, and the inside: large shapes need shading only there.
    fn rim_and_inside(area: Area, width: f32) -> ([Area; 4], Area) {
        let (x, y) = (area.x.floor(), area.y.floor());
        let mut inside = Area::new(x, y, area.right().ceil() - x, area.bottom().ceil() - y);
        let width = width.ceil() + 1.0;
        ([inside.cut_top(width), inside.cut_bottom(width), inside.cut_left(width), inside.cut_right(width)], inside)
    }

    pub fn round_rect(&mut self, area: Area, radius: f32, paint: impl Into<Paint>) {
        let coverage = self.coverage();
        let paint = paint.into();
        let (rim, inside) = Canvas::rim_and_inside(area, radius * 0.3);
        for strip in rim {
            self.each_pixel(strip, |point| paint.times(coverage(round_rect_distance(area, radius, point))));
        }
        self.fill(inside, paint);
    }

    /// A line one pixel wide, just inside the area.
    pub fn outline(&mut self, area: Area, radius: f32, paint: impl Into<Paint>) {
        let coverage = self.coverage();
        let paint = paint.into();
        for strip in Canvas::rim_and_inside(area, radius * 0.3 + 1.0).0 {
            self.each_pixel(strip, |point| {
                paint.times(coverage((round_rect_distance(area, radius, point) + 0.5).abs() - 0.5))
            });
        }
    }

    pub fn ellipse(&mut self, area: Area, paint: impl Into<Paint>) {
        let coverage = self.coverage();
        let paint = paint.into();
        self.each_pixel(area, |point| paint.times(coverage(ellipse_distance(area, point))));
    }

    pub fn disc(&mut self, centre: Point, radius: f32, paint: impl Into<Paint>) {
        let coverage = self.coverage();
        let paint = paint.into();
        let area = Area::around(centre, 2.0 * radius + 1.0, 2.0 * radius + 1.0);
        self.each_pixel(area, |point| paint.times(coverage((point - centre).length() - radius)));
    }

    /// The edge of an ellipse, just inside the area.
    pub fn ring(&mut self, area: Area, width: f32, paint: impl Into<Paint>) {
        let coverage = self.coverage();
        let paint = paint.into();
        let half = width / 2.0;
        self.each_pixel(area, |point| paint.times(coverage((ellipse_distance(area, point) + half).abs() - half)));
    }

    /// A line with round ends.
    pub fn line(&mut self, from: Point, to: Point, width: f32, paint: impl Into<Paint>) {
        let coverage = self.coverage();
        let (paint, along, reach) = (paint.into(), to - from, width / 2.0 + 1.0);
        let bounds = Area::around(from, 0.0, 0.0).union(Area::around(to, 0.0, 0.0)).inset(-reach, -reach);
        let squared = along.dot(along).max(1e-6);
        // A long slanting line crosses little of its bounding box, so each row visits only its own stretch.
        let half_stretch = reach * squared.sqrt() / along.y.abs();
        for y in self.span(bounds).1 {
            let mut row = Area::new(bounds.x, y as f32, bounds.w, 1.0);
            if along.y.abs() > 1.0 {
                let middle = from.x + along.x * (row.y + 0.5 - from.y) / along.y;
                row = row.overlap(Area::new(middle - half_stretch, row.y, 2.0 * half_stretch, 1.0));
            }
            self.each_pixel(row, |point| {
                let nearest = from + along * ((point - from).dot(along) / squared).clamp(0.0, 1.0);
                paint.times(coverage((point - nearest).length() - width / 2.0))
            });
        }
    }

    /// Any simple polygon.
    pub fn polygon(&mut self, corners: &[Point], colour: Rgb) {
        let Some(bounds) = corners.iter().map(|&corner| Area::around(corner, 0.0, 0.0)).reduce(Area::union) else {
            return;
        };
        self.supersample(bounds, |p| {
            let edges = corners.iter().zip(corners.iter().cycle().skip(1));
            let crossed = edges
                .filter(|(a, b)| (a.y > p.y) != (b.y > p.y) && p.x < a.x + (b.x - a.x) * (p.y - a.y) / (b.y - a.y));
            (crossed.count() % 2 == 1).then_some(colour)
        });
    }

    /// A convex polygon with hard edges, a row at a time: far quicker for large ones, whose edges lines will cover.
    pub fn convex(&mut self, corners: &[Point], colour: Rgb) {
        for y in self.span(self.clip).1.map(|y| y as f32 + 0.5) {
            let edges = corners.iter().zip(corners.iter().cycle().skip(1)).filter(|(a, b)| (a.y > y) != (b.y > y));
            let mut xs = edges.map(|(a, b)| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y));
            if let (Some(one), Some(other)) = (xs.next(), xs.next()) {
                self.fill(Area::new(one.min(other), y - 0.5, (one - other).abs(), 1.0), colour);
            }
        }
    }

    pub fn star(&mut self, centre: Point, radius: f32, colour: Rgb) {
        let corners: [Point; 10] = std::array::from_fn(|corner| {
            let angle = (corner as f32 / 5.0 - 0.5) * std::f32::consts::PI;
            centre + Point::polar(if corner % 2 == 0 { radius } else { radius * 0.45 }, angle)
        });
        self.polygon(&corners, colour);
    }

    /// An ellipse that fades towards its edge: a glow, or in black a shadow.
    pub fn glow(&mut self, area: Area, paint: Paint) {
        let (centre, scale) = (area.centre(), at(2.0 / area.w.max(0.1), 2.0 / area.h.max(0.1)));
        self.each_pixel(area, |point| {
            let offset = at((point.x - centre.x) * scale.x, (point.y - centre.y) * scale.y);
            paint.times(((1.0 - offset.dot(offset)) * 1.8).clamp(0.0, 1.0))
        });
    }

    pub fn shadow(&mut self, area: Area) {
        if !self.is_stark() {
            self.glow(area, Rgb::BLACK.alpha(0.42));
        }
    }
}
