//! The last pass: pixels and text become terminal cells.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};

use super::text::Glyph;
use super::{Canvas, Rgb};

fn colour(Rgb(r, g, b): Rgb) -> Color {
    Color::Rgb(r, g, b)
}

impl Canvas {
    /// Fills a fresh buffer of the canvas's size.
    pub fn blit(&self, buffer: &mut Buffer) {
        for (row, cells) in buffer.content.chunks_mut(self.cols.max(1)).take(self.rows).enumerate() {
            for (col, cell) in cells.iter_mut().enumerate() {
                let place = row * self.cols + col;
                match self.glyphs[place] {
                    // A wide character whose other half was covered is dropped.
                    Glyph::Text { start, len, wide, ink } if !wide || self.glyphs[place + 1] == Glyph::Rest => {
                        cell.set_symbol(&self.symbols[start as usize..][..usize::from(len)]);
                        (cell.fg, cell.bg) = (colour(ink.colour), colour(self.under_text(place)));
                        cell.modifier.set(Modifier::BOLD, ink.bold);
                    }
                    _ => {
                        let [top, bottom] = [0, 1].map(|half| self.pixels[(2 * row + half) * self.cols + col]);
                        cell.bg = colour(top);
                        if top != bottom {
                            cell.set_symbol("▄").fg = colour(bottom);
                        }
                    }
                }
            }
        }
    }
}
