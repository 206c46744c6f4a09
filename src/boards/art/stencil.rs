//! Silhouettes placed quadrant by quadrant, for squares so small that a fitted shape would be a blob.

use crate::draw::{Area, Graphics, LINE, Paint, Painter, Ramp};

/// Rows of quadrants, each half a unit wide. A cell has two colours, so its four may hold only one letter, and dots.
pub type Stencil = &'static [&'static str];

/// In larger squares, a fitted shape is better.
const LARGEST_SQUARE: f32 = 9.0;

/// Whether a square is one for stencils.
pub fn suits(painter: &Painter, square: Area) -> bool {
    !painter.has_pixels() && square.h <= LARGEST_SQUARE
}

/// Draws the largest that fits, from the square's first whole line. They go from small to large.
pub fn stamp(painter: &mut Painter, sizes: &[Stencil], square: Area, material: impl Fn(u8) -> Ramp) {
    let top = (square.y / LINE).ceil() * LINE;
    let fits = |rows: &&Stencil| rows.len() as f32 <= square.bottom() - top && rows[0].len() as f32 <= 2.0 * square.w;
    let Some(rows) = sizes.iter().rfind(fits) else { return };
    let (cols, is_coarse) = (rows[0].len(), painter.output.graphics == Graphics::Half);
    let area = Area::new(square.centre().x - cols as f32 / 4.0, top, cols as f32 / 2.0, rows.len() as f32);
    painter.mosaic(area, (cols, rows.len()), |col, row| {
        // Half blocks show one quadrant of each pair: the inner one, so that the shape stays symmetrical.
        let inner = if 2 * col < cols { col | 1 } else { col & !1 };
        let cell = (area.x + col as f32 / 2.0).floor();
        match rows[row].as_bytes()[if is_coarse { inner } else { col }] {
            b'.' => Paint::NONE,
            letter => material(letter).lit(0.82 - 0.42 * (cell - area.x) / area.w).into(),
        }
    });
}
