//! A surface on which a unit is half a terminal cell, shown with `▄`.

mod pixels;
mod shapes;

use std::ops::Range;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::cells::halves;
use super::surface::{Mask, Path, Shape, Surface};
use super::text::cells;
use super::{Area, Ink, Output, Paint, Painter, Point, Rgb, Theme, at};
use pixels::Pixels;

/// Paints over these cells, whose colours show through and whose words are lost.
pub fn paint_cells(buffer: &mut Buffer, area: Rect, theme: Theme, output: Output, paint: impl FnOnce(&mut Painter)) {
    let mut surface = HalfBlocks::new(area.intersection(buffer.area), output);
    if !surface.cells.is_empty() {
        surface.read(buffer);
        paint(&mut Painter::new(&mut surface, theme));
        surface.show(buffer);
    }
}

/// Whatever is drawn in a cell is given an ink. Most cells have none, and this is quicker than reading their symbols.
fn is_bare(cell: &Cell) -> bool {
    matches!(cell.fg, Color::Reset)
}

/// A character on top of the pixels.
struct Glyph {
    /// Its stretch of the surface's `symbols`.
    symbol: Range<usize>,
    is_wide: bool,
    ink: Ink,
}

struct HalfBlocks {
    cells: Rect,
    output: Output,
    pixels: Pixels,
    glyphs: Vec<Glyph>,
    /// For each cell, the number of the glyph that covers it, from 1.
    covers: Vec<u32>,
    symbols: String,
}

impl HalfBlocks {
    fn new(cells: Rect, output: Output) -> HalfBlocks {
        let (pixels, covers) = (Pixels::new(cells.into(), output.has_few_colours()), vec![0; cells.area() as usize]);
        HalfBlocks { cells, output, pixels, glyphs: Vec::new(), covers, symbols: String::new() }
    }

    fn cols(&self) -> usize {
        self.cells.width.into()
    }

    /// Of the cell that holds a pixel.
    fn cell_index(&self, x: usize, y: usize) -> usize {
        (y / 2 - usize::from(self.cells.y)) * self.cols() + x - usize::from(self.cells.x)
    }

    fn row_in<'a>(&self, buffer: &'a mut Buffer, row: usize) -> &'a mut [Cell] {
        let first = buffer.index_of(self.cells.x, self.cells.y + row as u16);
        &mut buffer.content[first..][..self.cols()]
    }

    fn read(&mut self, buffer: &mut Buffer) {
        let cols = self.cols();
        for row in 0..self.cells.height.into() {
            let cells = self.row_in(buffer, row);
            let (tops, bottoms) = self.pixels.colours[2 * row * cols..].split_at_mut(cols);
            for ((cell, top), bottom) in cells.iter().zip(tops).zip(bottoms) {
                let ground = [Rgb::of(cell.bg); 2];
                [*top, *bottom] = if is_bare(cell) { ground } else { halves(cell).unwrap_or(ground) };
            }
        }
    }

    fn show(&self, buffer: &mut Buffer) {
        let cols = self.cols();
        const LOWER_HALF: Cell = Cell::new("▄");
        for (row, (pixels, covers)) in self.pixels.colours.chunks(2 * cols).zip(self.covers.chunks(cols)).enumerate() {
            for (col, cell) in self.row_in(buffer, row).iter_mut().enumerate() {
                let (top, bottom) = (pixels[col], pixels[cols + col]);
                let glyph = covers[col].checked_sub(1).map(|glyph| &self.glyphs[glyph as usize]);
                // A wide character shows in the first of its cells, and only if it still has both.
                match glyph.filter(|glyph| !glyph.is_wide || covers.get(col + 1) == Some(&covers[col])) {
                    Some(glyph) => {
                        cell.reset();
                        cell.set_symbol(&self.symbols[glyph.symbol.clone()]).set_style(glyph.ink);
                        cell.bg = top.mix(bottom, 0.5).into();
                    }
                    None if top == bottom && is_bare(cell) => cell.bg = top.into(),
                    None if top == bottom => {
                        cell.reset();
                        cell.bg = top.into();
                    }
                    None => {
                        *cell = LOWER_HALF;
                        (cell.bg, cell.fg) = (top.into(), bottom.into());
                    }
                }
            }
        }
    }
}

impl Surface for HalfBlocks {
    fn area(&self) -> Area {
        self.pixels.area
    }

    fn output(&self) -> Output {
        self.output
    }

    fn set_mask(&mut self, mask: Mask) {
        self.pixels.mask = mask;
    }

    fn fill(&mut self, shape: Shape, paint: Paint) {
        match shape {
            Shape::Rect(area) => self.pixels.fill(area, paint),
            Shape::RoundRect(area, radius) => self.pixels.round_rect(area, radius, paint),
            Shape::Ellipse(area) => self.pixels.ellipse(area, paint),
            Shape::Disc(centre, radius) => self.pixels.disc(centre, radius, paint),
            Shape::Polygon(corners) => self.pixels.polygon(corners, paint),
            Shape::Convex(corners) => self.pixels.convex(corners, paint),
        }
    }

    fn stroke(&mut self, path: Path, width: f32, paint: Paint) {
        match path {
            Path::Line(from, to) => self.pixels.line(from, to, width, paint),
            Path::RoundRect(area, radius) => self.pixels.outline(area, radius, width, paint),
            Path::Ellipse(area) => self.pixels.ring(area, width, paint),
        }
    }

    fn shade(&mut self, area: Area, paint_at: &dyn Fn(Point) -> Paint) {
        self.pixels.each_pixel(area, paint_at);
    }

    fn shade_smoothly(&mut self, area: Area, colour_at: &dyn Fn(Point) -> Option<Rgb>) {
        self.pixels.supersample(area, 1.0, colour_at);
    }

    fn write(&mut self, start: Point, text: &str, ink: Ink) {
        let (Point { mut x, y }, mask) = (Area::around(start, 0.0, 0.0).on_lines().corner(), self.pixels.mask);
        for (symbol, width) in cells(text) {
            let fits = |x: f32| mask.clip.contains(at(x + 0.5, y + 1.0));
            if fits(x) && fits(x + width as f32 - 1.0) {
                let [top, bottom] =
                    [0, 1].map(|half| self.pixels.colours[self.pixels.index(x as usize, y as usize + half)]);
                let ink = Ink { colour: top.mix(bottom, 0.5).mix(ink.colour, mask.opacity), ..ink };
                let (cell, start) = (self.cell_index(x as usize, y as usize), self.symbols.len());
                self.symbols.push_str(symbol);
                self.glyphs.push(Glyph { symbol: start..self.symbols.len(), is_wide: width == 2, ink });
                self.covers[cell..][..width].fill(self.glyphs.len() as u32);
            }
            x += width as f32;
        }
    }

    fn erase_text(&mut self, area: Area) {
        let (xs, ys) = self.pixels.span(area);
        for y in ys {
            let first = self.cell_index(xs.start, y);
            self.covers[first..][..xs.len()].fill(0);
        }
    }

    fn miniature(&mut self, area: Area, times: u16, paint: &mut dyn FnMut(&mut dyn Surface)) {
        let cells = Rect::new(0, 0, area.w as u16 * times, area.h as u16 * times / 2);
        let mut full = HalfBlocks::new(cells, Output::default());
        paint(&mut full);
        self.pixels.shrink(area, &full.pixels, times.into());
    }
}
