//! Shapes for cells, whose edges keep to the steps that block characters have. A fitted curve blends with the table at
//! its edge, which blurs a small piece.

use crate::draw::{Area, Brush, LINE, Paint, Painter, Point, Rgb, at};

/// Paints each dot that the output has with the colour at its middle.
pub fn stencil(painter: &mut Painter, area: Area, colour_at: impl Fn(Point) -> Option<Rgb>) {
    let (dot, area) = (painter.output.dot(), area.overlap(painter.clip_area().inset(-LINE, -LINE)));
    let corner = area.on_lines().corner();
    let cells = at((area.right() - corner.x).ceil(), ((area.bottom() - corner.y) / LINE).ceil());
    let (across, down) = ((1.0 / dot.x) as usize, (LINE / dot.y) as usize);
    let (cols, rows) = (cells.x as usize * across, cells.y as usize * down);
    let mut dots: Vec<Option<Rgb>> = Vec::with_capacity(cols * rows);
    for y in (0..rows as u16).map(|row| corner.y + (f32::from(row) + 0.5) * dot.y) {
        dots.extend((0..cols as u16).map(|col| colour_at(at(corner.x + (f32::from(col) + 0.5) * dot.x, y))));
    }
    // The table takes one of an edge cell's two colours.
    for first in (0..rows).step_by(down).flat_map(|row| (row * cols..(row + 1) * cols).step_by(across)) {
        let cell = || (0..down).flat_map(|row| first + row * cols..first + row * cols + across);
        if cell().any(|place| dots[place].is_none()) {
            let only = cell().find_map(|place| dots[place]);
            cell().for_each(|place| dots[place] = dots[place].and(only));
        }
    }
    let area = Area::new(corner.x, corner.y, cells.x, cells.y * LINE);
    painter.mosaic(area, (cols, rows), |col, row| dots[row * cols + col].map_or(Paint::NONE, Paint::from));
}

/// The same, with points from -1 to 1 across and down the area.
pub fn stencil_round(painter: &mut Painter, area: Area, colour_at: impl Fn(Point) -> Option<Rgb>) {
    let centre = area.centre();
    stencil(painter, area, |point| colour_at(at((point.x - centre.x) / area.w, (point.y - centre.y) / area.h) * 2.0));
}

/// A flat patch with its corners nicked, which is as round as cells can be and stay crisp.
pub fn patch(painter: &mut Painter, area: Area, colour: Rgb) {
    if area.w < 5.0 {
        return painter.fill(area, colour);
    }
    painter.fill(area.inset(1.0, 0.0), colour);
    painter.fill(area.inset(0.0, if area.h > LINE { 1.0 } else { 0.0 }), colour);
}

/// A disc or, in an area that is wider than high, a shape with round ends.
pub fn oval(painter: &mut Painter, area: Area, brush: impl Into<Brush>) {
    let dot = painter.output.dot();
    let snapped = |length: f32, step: f32| (length / step).round() * step;
    let (left, top) = (snapped(area.x, dot.x), snapped(area.y, dot.y));
    let (wide, rows) = (snapped(area.w, dot.x), (area.h / dot.y).round().max(1.0));
    let side = (0..rows as u16).map(f32::from).flat_map(|row| {
        let down = (2.0 * row + 1.0) / rows - 1.0;
        let indent = snapped((1.0 - (1.0 - down * down).sqrt()) * wide.min(area.h) / 2.0, dot.x);
        [row, row + 1.0].map(|row| at(indent, top + row * dot.y))
    });
    let mirrored = side.clone().rev().map(|point| at(wide - point.x, point.y));
    let corners: Vec<Point> = side.chain(mirrored).map(|point| point + at(left, 0.0)).collect();
    painter.polygon(&corners, brush);
}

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
