//! Slanting lines for cells, which show a staircase more sharply than a smooth line.

use crate::draw::{Painter, Point, Rgb, at};

/// As [`Painter::line`], but in cells every edge is one that a block character has.
pub fn line(painter: &mut Painter, from: Point, to: Point, width: f32, colour: Rgb) {
    if painter.has_pixels() || painter.is_sketch() {
        return painter.line(from, to, width, colour);
    }
    let (dot, (top, bottom)) = (painter.output.dot(), if from.y <= to.y { (from, to) } else { (to, from) });
    let (along, snapped) = (bottom - top, |x: f32, pitch: f32| (x / pitch + 0.01).round() * pitch);
    let (mut left, mut right) = (Vec::new(), Vec::new());
    // A flat line gets its width from its rows, and a steep one from its columns.
    let swell = if along.x.abs() > 1.5 * along.y {
        at(0.0, width / 2.0)
    } else {
        at(width / 2.0 * along.length() / along.y.max(dot.y), 0.0)
    };
    let clip = painter.clip_area();
    let [first, last] = [top.y - swell.y, bottom.y + swell.y].map(|y| snapped(y.clamp(clip.y, clip.bottom()), dot.y));
    for row in 0..((last - first) / dot.y) as u16 {
        let y = first + f32::from(row) * dot.y;
        let x_at = |offset: f32, otherwise: f32| {
            let t = (y + dot.y / 2.0 + offset - top.y) / along.y;
            top.x + along.x * if t.is_finite() { t.clamp(0.0, 1.0) } else { otherwise }
        };
        let (a, b) = (x_at(-swell.y, 0.0), x_at(swell.y, 1.0));
        for (side, x) in [(&mut left, a.min(b) - swell.x), (&mut right, a.max(b) + swell.x)] {
            side.extend([y, y + dot.y].map(|y| at(snapped(x, dot.x), y)));
        }
    }
    left.extend(right.into_iter().rev());
    painter.polygon(&left, colour);
}
