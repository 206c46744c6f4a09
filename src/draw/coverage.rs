//! Works out how much of each pixel a path covers.
//!
//! tiny-skia's rasteriser is not used for this. It is made for large pictures, and took most of a frame over the many
//! small shapes of a board. Here each edge notes, in the pixels that it crosses, how the coverage changes from left to
//! right, and one pass along each row adds those up.

use std::ops::Range;

use tiny_skia_path::{Path, PathSegment, Transform};

use super::mark::mapped;
use super::{Point, at};

/// How far, in pixels, the lines that stand for a curve may stray from it.
const TOLERANCE: f32 = 0.05;

/// It is all zeros between uses.
#[derive(Default)]
pub struct Coverage {
    size: Point,
    /// Rows of the width and two more, for what an edge at the far right spills over.
    changes: Vec<f32>,
    pitch: usize,
    /// For each row, the columns between which it has changes.
    touched: Vec<Range<usize>>,
}

impl Coverage {
    /// Calls `paint` with each run of pixels that are covered alike: its row, its columns, and how much, up to 1.
    pub fn scan(
        &mut self,
        path: &Path,
        transform: Transform,
        (width, height): (usize, usize),
        mut paint: impl FnMut(usize, Range<usize>, f32),
    ) {
        (self.size, self.pitch) = (at(width as f32, height as f32), width + 2);
        self.changes.resize(self.changes.len().max(self.pitch * height), 0.0);
        self.touched.clear();
        self.touched.resize(height, Range { start: self.pitch, end: 0 });
        self.follow(path, transform);
        for (y, (row, touched)) in self.changes.chunks_mut(self.pitch).zip(&self.touched).enumerate() {
            let (mut x, mut winding) = (touched.start, 0.0);
            while x < touched.end {
                winding += std::mem::take(&mut row[x]);
                let next = row[x + 1..touched.end].iter().position(|&change| change != 0.0).map(|gap| x + 1 + gap);
                let run = x..next.unwrap_or(width).min(width);
                if winding.abs() > 0.002 && !run.is_empty() {
                    paint(y, run, winding.abs().min(1.0));
                }
                x = next.unwrap_or(touched.end);
            }
        }
    }

    fn follow(&mut self, path: &Path, transform: Transform) {
        let place = |point: tiny_skia_path::Point| mapped(transform, at(point.x, point.y));
        let (mut start, mut pen) = (Point::default(), Point::default());
        for segment in path.segments() {
            pen = match segment {
                PathSegment::MoveTo(to) => {
                    self.line(pen, start);
                    start = place(to);
                    start
                }
                PathSegment::LineTo(to) => self.line(pen, place(to)),
                PathSegment::QuadTo(handle, to) => {
                    let (handle, to) = (place(handle), place(to));
                    self.curve([pen, pen.towards(handle, 2.0 / 3.0), to.towards(handle, 2.0 / 3.0), to])
                }
                PathSegment::CubicTo(first, second, to) => self.curve([pen, place(first), place(second), place(to)]),
                PathSegment::Close => self.line(pen, start),
            };
        }
        self.line(pen, start);
    }

    /// Returns its end.
    fn curve(&mut self, points @ [a, b, c, d]: [Point; 4]) -> Point {
        let (size, all) = (self.size, |is_out: &dyn Fn(Point) -> bool| points.into_iter().all(is_out));
        if all(&|p| p.y <= 0.0) || all(&|p| p.y >= size.y) || all(&|p| p.x <= 0.0) || all(&|p| p.x >= size.x) {
            return self.line(a, d);
        }
        let bend = (a - b * 2.0 + c).length().max((b - c * 2.0 + d).length());
        let (steps, mut pen) = (((0.75 * bend / TOLERANCE).sqrt() as u8).saturating_add(1), a);
        for step in 1..steps {
            let (t, s) = (f32::from(step) / f32::from(steps), f32::from(steps - step) / f32::from(steps));
            pen = self.line(pen, a * (s * s * s) + b * (3.0 * s * s * t) + c * (3.0 * s * t * t) + d * (t * t * t));
        }
        self.line(pen, d)
    }

    /// Returns its end.
    fn line(&mut self, from: Point, to: Point) -> Point {
        let (upper, lower, sign) = if from.y < to.y { (from, to, 1.0) } else { (to, from, -1.0) };
        let (mut y, bottom, slope) =
            (upper.y.max(0.0), lower.y.min(self.size.y), (lower.x - upper.x) / (lower.y - upper.y));
        if y < bottom && slope.is_finite() && upper.x.min(lower.x) < self.size.x {
            let (mut row, mut x) = (y as usize, upper.x + (y - upper.y) * slope);
            while y < bottom {
                let next_y = ((row + 1) as f32).min(bottom);
                let next_x = upper.x + (next_y - upper.y) * slope;
                self.cross(row, x.min(next_x), x.max(next_x), (next_y - y) * sign);
                (row, x, y) = (row + 1, next_x, next_y);
            }
        }
        to
    }

    /// The part of an edge that lies in one row: from `left` to `right`, and going down this far.
    #[inline]
    fn cross(&mut self, row: usize, left: f32, right: f32, drop: f32) {
        if left >= self.size.x {
            return;
        }
        let (changes, first) = (&mut self.changes[row * self.pitch..][..self.pitch], left as usize);
        let mut col = first;
        // Within a column, what is right of the edge is covered, and so is all of the next column.
        let mut note = |col: usize, middle: f32, drop: f32| {
            let before = (middle - col as f32).max(0.0);
            changes[col] += drop * (1.0 - before);
            changes[col + 1] += drop * before;
        };
        if right <= 0.0 || (left >= 0.0 && right <= (first + 1) as f32) {
            note(first, (left + right) / 2.0, drop);
        } else {
            let (rate, end, mut x) = (drop / (right - left), right.min(self.size.x), left.max(0.0));
            note(first, 0.0, rate * (x - left));
            loop {
                let next = ((col + 1) as f32).min(end);
                note(col, (x + next) / 2.0, rate * (next - x));
                if next >= end {
                    break;
                }
                (col, x) = (col + 1, next);
            }
        }
        let touched = &mut self.touched[row];
        *touched = touched.start.min(first)..touched.end.max(col + 2);
    }
}

#[cfg(test)]
mod tests {
    use tiny_skia_path::{PathBuilder, Rect};

    use super::*;

    const SIDE: usize = 12;

    fn scanned(coverage: &mut Coverage, path: &Path) -> [[f32; SIDE]; SIDE] {
        let mut pixels = [[0.0; SIDE]; SIDE];
        coverage.scan(path, Transform::identity(), (SIDE, SIDE), |y, run, amount| pixels[y][run].fill(amount));
        pixels
    }

    /// By counting which of many points in each pixel are inside.
    fn assert_covers(pixels: [[f32; SIDE]; SIDE], is_inside: impl Fn(Point) -> bool) {
        for (x, y) in (0..SIDE * SIDE).map(|place| (place % SIDE, place / SIDE)) {
            let points = (0..400).map(|n| at(x as f32 + (n % 20) as f32 / 20.0, y as f32 + (n / 20) as f32 / 20.0));
            let counted = points.filter(|&point| is_inside(point + at(0.025, 0.025))).count() as f32 / 400.0;
            assert!((pixels[y][x] - counted).abs() < 0.09, "{} for {counted} at {x},{y}", pixels[y][x]);
        }
    }

    #[test]
    fn triangles_and_discs_cover_what_they_hold_wherever_they_overhang() {
        let (mut rng, mut coverage) = (fastrand::Rng::with_seed(1), Coverage::default());
        for _ in 0..150 {
            let corners = [(); 3].map(|()| at(rng.f32(), rng.f32()) * 30.0 - at(9.0, 9.0));
            let mut path = PathBuilder::new();
            path.move_to(corners[0].x, corners[0].y);
            corners[1..].iter().for_each(|corner| path.line_to(corner.x, corner.y));
            assert_covers(scanned(&mut coverage, &path.finish().unwrap()), |point| {
                let turns = [0, 1, 2].map(|side| {
                    let (along, to) = (corners[(side + 1) % 3] - corners[side], point - corners[side]);
                    along.x * to.y > along.y * to.x
                });
                turns == [turns[0]; 3]
            });
            let (centre, radius) = (corners[0], 0.5 + 12.0 * rng.f32());
            let disc = Rect::from_xywh(centre.x - radius, centre.y - radius, 2.0 * radius, 2.0 * radius).unwrap();
            let pixels = scanned(&mut coverage, &PathBuilder::from_oval(disc).unwrap());
            assert_covers(pixels, |point| (point - centre).length() < radius);
        }
    }
}
