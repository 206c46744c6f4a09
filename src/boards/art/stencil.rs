//! Crisp shapes for cells. A fitted curve blends with the table at its edge, which blurs a small piece.

use crate::draw::{Area, LINE, Paint, Painter, Point, Rgb, at};

/// Paints each dot that the output has with the colour at its middle.
pub fn stencil(painter: &mut Painter, area: Area, colour_at: impl Fn(Point) -> Option<Rgb>) {
    let (dot, area) = (painter.output.dot(), area.overlap(painter.clip_area().inset(-LINE, -LINE)));
    let corner = area.on_lines().corner();
    let cells = at((area.right() - corner.x).ceil(), ((area.bottom() - corner.y) / LINE).ceil());
    let (across, down) = ((1.0 / dot.x) as usize, (LINE / dot.y) as usize);
    let (cols, rows) = (cells.x as usize * across, cells.y as usize * down);
    let middle =
        |place: usize| corner + at(((place % cols) as f32 + 0.5) * dot.x, ((place / cols) as f32 + 0.5) * dot.y);
    let dots: Vec<Option<Rgb>> = (0..cols * rows).map(|place| colour_at(middle(place))).collect();
    painter.mosaic(Area::new(corner.x, corner.y, cells.x, cells.y * LINE), (cols, rows), |col, row| {
        let Some(own) = dots[row * cols + col] else { return Paint::NONE };
        let first = row / down * down * cols + col / across * across;
        let cell = (0..across * down).map(|place| dots[first + place / across * cols + place % across]);
        // The table takes one of an edge cell's two colours.
        if cell.clone().all(|dot| dot.is_some()) { own } else { cell.flatten().next().unwrap_or(own) }.into()
    });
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
