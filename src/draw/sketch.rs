//! Strokes as rows of characters, for line drawings.

use std::f32::consts::TAU;

use tiny_skia_path::Transform;

use super::mark::{Shape, mapped, mapped_area};
use super::{Area, LINE, Point, at};

/// A character, and a point in its cell.
type Dash = (Point, &'static str);

/// The characters along a shape's edge. Those far outside `clip` are left out.
pub fn trace(shape: &Shape, transform: Transform, clip: Area) -> Vec<Dash> {
    let joined = |points: Vec<Point>| points.windows(2).flat_map(|ends| line(ends[0], ends[1], clip)).collect();
    match shape {
        Shape::Rect(area) | Shape::RoundRect(area, _) => {
            frame(mapped_area(transform, *area).overlap(clip.inset(-4.0, -4.0)))
        }
        Shape::Ellipse(area) => ring(mapped_area(transform, *area)),
        Shape::Polygon(points) | Shape::Lines(points) => {
            joined(points.iter().map(|&point| mapped(transform, point)).collect())
        }
        Shape::Figure(_) => Vec::new(),
    }
}

/// The first and the last cell of an area, by their top left corners.
fn corners(area: Area) -> [Point; 2] {
    [area.corner(), area.point(1.0, 1.0)].map(|corner| Area::around(corner, 0.0, 0.0).on_lines().corner())
}

fn frame(area: Area) -> Vec<Dash> {
    let [first, last] = corners(area);
    if first.y == last.y {
        return vec![(first, "["), (last, "]")];
    }
    let across = (first.x as i32 + 1..last.x as i32).flat_map(|x| [first.y, last.y].map(|y| (at(x as f32, y), "─")));
    let down = (first.y as i32..last.y as i32).step_by(LINE as usize).skip(1);
    let down = down.flat_map(|y| [first.x, last.x].map(|x| (at(x, y as f32), "│")));
    let corners = [(first, "╭"), (at(last.x, first.y), "╮"), (at(first.x, last.y), "╰"), (last, "╯")];
    across.chain(down).chain(corners).collect()
}

fn ring(area: Area) -> Vec<Dash> {
    let ([first, last], centre) = (corners(area), area.centre());
    if last.y - first.y < 2.0 * LINE {
        return vec![(at(first.x, centre.y), "("), (at(last.x, centre.y), ")")];
    }
    let steps = (4.0 * (area.w + area.h)).min(4000.0) as u16;
    let dash = |step: u16| {
        let Point { x: cos, y: sin } = Point::polar(1.0, TAU * f32::from(step) / f32::from(steps));
        let point = centre + at(cos * area.w, sin * area.h) * 0.5;
        (point, slanting(point, at(-sin * area.w, cos * area.h)))
    };
    (0..steps).map(dash).collect()
}

/// One character for each column that it crosses, or for each row if it is steep.
fn line(from: Point, to: Point, clip: Area) -> Vec<Dash> {
    let along = to - from;
    let is_steep = along.y.abs() > 0.75 * along.x.abs();
    let (start, length, pitch, least, most) = match is_steep {
        true => (from.y, along.y, LINE, clip.y, clip.bottom()),
        false => (from.x, along.x, 1.0, clip.x, clip.right()),
    };
    let ends = [start, start + length].map(|end| (end.max(least - pitch).min(most + pitch) / pitch).floor() as i32);
    let dash = |cell: i32| {
        let t = ((cell as f32 + 0.5) * pitch - start) / length;
        let point = from + along * if t.is_finite() { t.clamp(0.0, 1.0) } else { 0.0 };
        (point, slanting(point, along))
    };
    (ends[0].min(ends[1])..=ends[0].max(ends[1])).map(dash).collect()
}

/// The character for a line that runs this way through this point.
fn slanting(point: Point, along: Point) -> &'static str {
    match along.y.abs() / along.x.abs() {
        ..0.02 => "─",
        ..=0.75 => ["'", "-", "."][(point.y.rem_euclid(LINE) * 1.5) as usize % 3],
        ..5.0 if along.x * along.y > 0.0 => "\\",
        ..5.0 => "/",
        _ => "│",
    }
}
