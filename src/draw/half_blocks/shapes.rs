//! Shapes with smooth edges, each drawn from its distance function.

use super::pixels::Pixels;
use crate::draw::{Area, Paint, Point, at};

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

impl Pixels {
    /// How much of a pixel is inside a shape whose edge is this far from the pixel's centre (negative inside).
    fn coverage(&self) -> impl Fn(f32) -> f32 + use<> {
        let sharpness = if self.has_hard_edges { 100.0 } else { 1.0 };
        move |distance| (0.5 - distance * sharpness).clamp(0.0, 1.0)
    }

    /// Splits an area into a rim of whole pixels, in four strips, and the inside: large shapes need shading only there.
    fn rim_and_inside(area: Area, width: f32) -> ([Area; 4], Area) {
        let (x, y) = (area.x.floor(), area.y.floor());
        let mut inside = Area::new(x, y, area.right().ceil() - x, area.bottom().ceil() - y);
        let width = width.ceil() + 1.0;
        ([inside.cut_top(width), inside.cut_bottom(width), inside.cut_left(width), inside.cut_right(width)], inside)
    }

    pub fn round_rect(&mut self, area: Area, radius: f32, paint: Paint) {
        let coverage = self.coverage();
        let paint_at = |point| paint.times(coverage(round_rect_distance(area, radius, point)));
        let (rim, inside) = Pixels::rim_and_inside(area, radius * 0.3);
        // Between the corners, a whole line of pixels is as far from the edge as its middle one.
        let corner = radius.ceil() + 1.0;
        for (mut strip, is_across) in rim.into_iter().zip([true, true, false, false]) {
            let ends = match is_across {
                true => [strip.cut_left(corner), strip.cut_right(corner)],
                false => [strip.cut_top(corner), strip.cut_bottom(corner)],
            };
            ends.into_iter().for_each(|end| self.each_pixel(end, paint_at));
            while !strip.is_empty() {
                let line = if is_across { strip.cut_top(1.0) } else { strip.cut_left(1.0) };
                self.fill(line, paint_at(line.centre()));
            }
        }
        self.fill(inside, paint);
    }

    pub fn outline(&mut self, area: Area, radius: f32, width: f32, paint: Paint) {
        let coverage = self.coverage();
        for strip in Pixels::rim_and_inside(area, radius * 0.3 + width).0 {
            self.each_pixel(strip, |point| {
                paint.times(coverage((round_rect_distance(area, radius, point) + width / 2.0).abs() - width / 2.0))
            });
        }
    }

    pub fn ellipse(&mut self, area: Area, paint: Paint) {
        let coverage = self.coverage();
        self.each_pixel(area, |point| paint.times(coverage(ellipse_distance(area, point))));
    }

    pub fn disc(&mut self, centre: Point, radius: f32, paint: Paint) {
        let coverage = self.coverage();
        let area = Area::around(centre, 2.0 * radius + 1.0, 2.0 * radius + 1.0);
        self.each_pixel(area, |point| paint.times(coverage((point - centre).length() - radius)));
    }

    pub fn ring(&mut self, area: Area, width: f32, paint: Paint) {
        let coverage = self.coverage();
        let half = width / 2.0;
        self.each_pixel(area, |point| paint.times(coverage((ellipse_distance(area, point) + half).abs() - half)));
    }

    pub fn line(&mut self, from: Point, to: Point, width: f32, paint: Paint) {
        let coverage = self.coverage();
        let (along, reach) = (to - from, width / 2.0 + 1.0);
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

    pub fn polygon(&mut self, corners: &[Point], paint: Paint) {
        let Some(bounds) = corners.iter().map(|&corner| Area::around(corner, 0.0, 0.0)).reduce(Area::union) else {
            return;
        };
        self.supersample(bounds, paint.alpha, |p| {
            let edges = corners.iter().zip(corners.iter().cycle().skip(1));
            let crossed = edges
                .filter(|(a, b)| (a.y > p.y) != (b.y > p.y) && p.x < a.x + (b.x - a.x) * (p.y - a.y) / (b.y - a.y));
            (crossed.count() % 2 == 1).then_some(paint.rgb)
        });
    }

    /// A convex polygon with hard edges, a row at a time: far quicker for large ones, whose edges lines will cover.
    pub fn convex(&mut self, corners: &[Point], paint: Paint) {
        for y in self.span(self.mask.clip).1.map(|y| y as f32 + 0.5) {
            let edges = corners.iter().zip(corners.iter().cycle().skip(1)).filter(|(a, b)| (a.y > y) != (b.y > y));
            let mut xs = edges.map(|(a, b)| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y));
            if let (Some(one), Some(other)) = (xs.next(), xs.next()) {
                self.fill(Area::new(one.min(other), y - 0.5, (one - other).abs(), 1.0), paint);
            }
        }
    }
}
