//! Real text, on top of the pixels. All of it passes through [`Canvas::write`], which lets no control character by.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::{Area, Canvas, Point, Rgb, at};
use crate::words::is_control;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink {
    pub colour: Rgb,
    pub bold: bool,
}

impl Ink {
    pub fn bold(colour: Rgb) -> Ink {
        Ink { colour, bold: true }
    }
}

impl From<Rgb> for Ink {
    fn from(colour: Rgb) -> Ink {
        Ink { colour, bold: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Glyph {
    None,
    /// A stretch of the canvas's `symbols`.
    Text {
        start: u32,
        len: u8,
        wide: bool,
        ink: Ink,
    },
    /// The right half of a wide character.
    Rest,
}

/// What is shown for each character as a reader counts them, with its width in cells.
fn cells(text: &str) -> impl Iterator<Item = (&str, usize)> {
    text.graphemes(true).filter_map(|grapheme| match grapheme.width() {
        _ if grapheme.len() > 32 || grapheme.chars().any(is_control) => Some(("\u{fffd}", 1)),
        0 => None,
        width @ (1 | 2) => Some((grapheme, width)),
        _ => Some(("\u{fffd}", 1)),
    })
}

pub fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { cells(text).map(|(_, width)| width).sum() }
}

/// The text, cut short with an ellipsis if it is wider than this.
pub fn fitted(text: &str, cols: usize) -> String {
    if width(text) <= cols {
        return text.to_string();
    }
    let mut used = 0;
    let kept = cells(text).take_while(|(_, width)| {
        used += width;
        used < cols
    });
    kept.map(|(symbol, _)| symbol).chain((cols > 0).then_some("…")).collect()
}

/// Breaks text into lines at spaces, and inside a word only if the word is longer than a line.
pub fn wrapped(text: &str, cols: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let (mut line, mut used) = (String::new(), 0);
        for word in paragraph.split(' ').filter(|word| !word.is_empty()) {
            if used > 0 && used + 1 + width(word) > cols {
                lines.push(std::mem::take(&mut line));
                used = 0;
            }
            for (symbol, width) in (used > 0).then_some((" ", 1)).into_iter().chain(cells(word)) {
                if used > 0 && used + width > cols {
                    lines.push(std::mem::take(&mut line));
                    used = 0;
                }
                line.push_str(symbol);
                used += width;
            }
        }
        lines.push(line);
    }
    lines
}

impl Canvas {
    /// Writes from the cell that holds `start`, and returns where the text ends.
    pub fn write(&mut self, start: Point, text: &str, ink: impl Into<Ink>) -> Point {
        let (mut x, y, ink) = (start.x.floor(), (start.y / 2.0).floor() * 2.0, ink.into());
        let spelt = (self.is_coarse() && text.contains('φ')).then(|| text.replace('φ', "phi"));
        for (symbol, width) in cells(spelt.as_deref().unwrap_or(text)) {
            let fits = |x: f32| self.clip.contains(at(x + 0.5, y + 1.0));
            if fits(x) && fits(x + width as f32 - 1.0) {
                let cell = y as usize / 2 * self.cols + x as usize;
                let ink = Ink { colour: self.under_text(cell).mix(ink.colour, self.opacity), ..ink };
                let (start, len) = (self.symbols.len() as u32, symbol.len() as u8);
                self.glyphs[cell] = Glyph::Text { start, len, wide: width == 2, ink };
                if width == 2 {
                    self.glyphs[cell + 1] = Glyph::Rest;
                }
                self.symbols.push_str(symbol);
            }
            x += width as f32;
        }
        at(x, y)
    }

    /// A cell with text has one background for both its pixels.
    pub(super) fn under_text(&self, cell: usize) -> Rgb {
        let top = cell + cell / self.cols * self.cols;
        self.pixels[top].mix(self.pixels[top + self.cols], 0.5)
    }

    pub fn label(&mut self, centre: Point, text: &str, ink: impl Into<Ink>) {
        self.write(at((centre.x - width(text) as f32 / 2.0 + 0.25).round(), centre.y), text, ink);
    }

    /// Writes so as to end at the area's right edge, and returns the room left of it.
    pub fn write_right(&mut self, mut row: Area, text: &str, ink: impl Into<Ink>) -> Area {
        let text = fitted(text, row.cols());
        self.write(row.cut_right(width(&text) as f32).corner(), &text, ink);
        row
    }

    /// Writes at the left of the area, cut to fit, and returns the room right of it.
    pub fn write_in(&mut self, mut row: Area, text: &str, ink: impl Into<Ink>) -> Area {
        let text = fitted(text, row.cols());
        self.write(row.cut_left(width(&text) as f32).corner(), &text, ink);
        row
    }

    /// Wraps text into the top of an area, and cuts off the rows that it used.
    pub fn paragraph(&mut self, area: &mut Area, text: &str, ink: impl Into<Ink>) {
        let (ink, mut lines, rows) = (ink.into(), wrapped(text, area.cols()), area.rows());
        if lines.len() > rows && rows > 0 {
            lines[rows - 1] = format!("{} {}", lines[rows - 1], lines[rows]);
        }
        for line in lines.iter().take(rows) {
            self.write_in(area.cut_rows(1), line, ink);
        }
    }

    /// Text on a coloured tag, one row high.
    pub fn chip(&mut self, centre: Point, text: &str, ink: impl Into<Ink>, back: Rgb) -> Area {
        let area = Area::around(centre + at(0.25, 1.0), width(text) as f32 + 2.0, 2.0).kept_in(self.clip).on_cells();
        self.erase_text(area);
        self.fill(area, back);
        self.write(area.corner() + at(1.0, 0.0), text, ink);
        area
    }

    pub fn erase_text(&mut self, area: Area) {
        let (xs, ys) = self.span(area);
        for row in ys.start / 2..ys.end.div_ceil(2) {
            self.glyphs[row * self.cols..][xs.clone()].fill(Glyph::None);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_and_fitting_never_overrun() {
        for text in ["a few short words", "一二三四五六七八九十", "e\u{301}e\u{301} supercalifragilistic", "a\x1b[2Jb"]
        {
            for cols in 2..12 {
                assert!(wrapped(text, cols).iter().all(|line| width(line) <= cols), "{text} in {cols}");
                assert!(width(&fitted(text, cols)) <= cols, "{text} in {cols}");
            }
        }
        assert_eq!(wrapped("one two three\nfour", 7), ["one two", "three", "four"]);
        assert_eq!(fitted("abcdef", 4), "abc…");
    }
}
