//! The pixels of a block of cells.

use ratatui::layout::{Position, Rect, Size};

use super::colour::Pixel;

pub struct Patch {
    pub cells: Rect,
    /// The pixels to a cell.
    pub grain: Size,
    /// Row after row, and all opaque.
    pub pixels: Vec<Pixel>,
}

impl Patch {
    pub fn width(&self) -> usize {
        usize::from(self.cells.width) * usize::from(self.grain.width)
    }

    /// From a cell's top left pixel on.
    #[inline]
    fn onward(&self, cell: Position) -> &[Pixel] {
        let x = usize::from(cell.x - self.cells.x) * usize::from(self.grain.width);
        &self.pixels[usize::from(cell.y - self.cells.y) * usize::from(self.grain.height) * self.width() + x..]
    }

    /// The rows of pixels in some of its cells.
    pub fn rows_of(&self, cells: Rect) -> impl Iterator<Item = &[Pixel]> {
        let rows = self.onward(cells.as_position()).chunks(self.width());
        let width = usize::from(cells.width) * usize::from(self.grain.width);
        rows.take(usize::from(cells.height) * usize::from(self.grain.height)).map(move |row| &row[..width])
    }

    pub fn rows_at(&self, cell: Position) -> impl Iterator<Item = &[Pixel]> {
        self.rows_of(Rect { x: cell.x, y: cell.y, width: 1, height: 1 })
    }

    /// A cell's pixels, if the grain is known.
    #[inline]
    pub(super) fn array_at<const ACROSS: usize, const DOWN: usize>(&self, cell: Position) -> [[Pixel; ACROSS]; DOWN] {
        let (pixels, width) = (self.onward(cell), self.width());
        std::array::from_fn(|row| *pixels[row * width..].first_chunk().expect("the cell is in the patch"))
    }
}
