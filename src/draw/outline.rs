//! The paths that marks fill.

use std::rc::Rc;

use tiny_skia_path::{LineCap, LineJoin, Path, PathBuilder, PathStroker, Rect, Stroke, Transform};

use super::mark::{Act, Shape};
use super::{Area, at};

/// What a mark paints, or lets paint through. `to_pixels` says how finely it must be made.
pub fn outline_of(act: &Act, to_pixels: Transform) -> Option<Rc<Path>> {
    match act {
        Act::Fill(shape, _) | Act::Group(shape, ..) => path_of(shape),
        Act::Stroke(shape, width, _) => {
            let stroke =
                Stroke { width: *width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
            path_of(shape)?.stroke(&stroke, PathStroker::compute_resolution_scale(&to_pixels)).map(Rc::new)
        }
        Act::Mosaic(..) | Act::Text(..) => None,
    }
}

/// None for a shape of no size, or one that is nowhere.
pub fn path_of(shape: &Shape) -> Option<Rc<Path>> {
    let rect = |area: &Area| Rect::from_xywh(area.x, area.y, area.w, area.h);
    let mut path = PathBuilder::new();
    match shape {
        Shape::Rect(area) => path.push_rect(rect(area)?),
        Shape::Ellipse(area) => path.push_oval(rect(area)?),
        Shape::RoundRect(area, radius) => push_round_rect(&mut path, *area, *radius),
        Shape::Polygon(points) | Shape::Lines(points) => {
            path.move_to(points.first()?.x, points[0].y);
            points[1..].iter().for_each(|point| path.line_to(point.x, point.y));
            if matches!(shape, Shape::Polygon(_)) {
                path.close();
            }
        }
        Shape::Figure(figure) => return Some(figure.path.clone()),
    }
    path.finish().map(Rc::new)
}

fn push_round_rect(path: &mut PathBuilder, area: Area, radius: f32) {
    /// How far from a corner, in radii, a cubic's handles stand for it to be a quarter circle.
    const HANDLE: f32 = 0.448;
    let radius = radius.min(area.w / 2.0).min(area.h / 2.0).max(0.0);
    let mut along = at(0.0, -radius);
    for (turn, (x, y)) in [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].into_iter().enumerate() {
        let (corner, onward) = (area.point(x, y), at(-along.y, along.x));
        let [start, first, second, end] =
            [corner - along, corner - along * HANDLE, corner + onward * HANDLE, corner + onward];
        if turn == 0 {
            path.move_to(start.x, start.y)
        } else {
            path.line_to(start.x, start.y)
        }
        path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
        along = onward;
    }
    path.close();
}
