//! The characters on top of a picture, one to a cell. They stay real text.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use super::cells::cells_under;
use super::{Area, Ink};

struct Glyph {
    /// Its stretch of `symbols`.
    symbol: Range<usize>,
    is_wide: bool,
    ink: Ink,
}

pub struct Letters {
    cells: Rect,
    glyphs: Vec<Glyph>,
    /// For each cell, the number of the glyph that covers it, from 1.
    covers: Vec<u32>,
    symbols: String,
    reversed: Vec<Rect>,
}

impl Letters {
    pub fn new(cells: Rect) -> Letters {
        let covers = vec![0; cells.area() as usize];
        Letters { cells, glyphs: Vec::new(), covers, symbols: String::new(), reversed: Vec::new() }
    }

    fn index(&self, cell: Position) -> usize {
        usize::from(cell.y - self.cells.y) * usize::from(self.cells.width) + usize::from(cell.x - self.cells.x)
    }

    /// All the cells that it covers must be within the picture.
    pub fn put(&mut self, cell: Position, symbol: &str, width: usize, ink: Ink) {
        let (first, start) = (self.index(cell), self.symbols.len());
        self.symbols.push_str(symbol);
        self.glyphs.push(Glyph { symbol: start..self.symbols.len(), is_wide: width == 2, ink });
        self.covers[first..][..width].fill(self.glyphs.len() as u32);
    }

    pub fn erase(&mut self, area: Area) {
        for row in cells_under(area, self.cells).rows().filter(|row| !row.is_empty()) {
            let first = self.index(row.as_position());
            self.covers[first..][..row.width.into()].fill(0);
        }
    }

    pub fn reverse(&mut self, area: Area) {
        self.reversed.push(cells_under(area, self.cells));
    }

    pub fn show(&self, buffer: &mut Buffer) {
        for (row, covers) in self.cells.rows().zip(self.covers.chunks(self.cells.width.into())) {
            for (col, &cover) in covers.iter().enumerate().filter(|(_, cover)| **cover > 0) {
                let glyph = &self.glyphs[cover as usize - 1];
                // A wide character shows in the first of its cells, and only if it still has both.
                if !glyph.is_wide || covers.get(col + 1) == Some(&cover) {
                    let cell = &mut buffer[(row.x + col as u16, row.y)];
                    cell.set_symbol(&self.symbols[glyph.symbol.clone()]).set_style(glyph.ink);
                }
            }
        }
        self.reversed.iter().for_each(|&cells| buffer.set_style(cells, Modifier::REVERSED));
    }
}
