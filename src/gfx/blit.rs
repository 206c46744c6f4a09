//! The last pass: pixels and text become terminal cells, in the colours and characters that the terminal has.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use super::palette::{BLACK, BRIGHT, GREY, luma_of_16, nearest_of_16, nearest_of_256};
use super::text::Glyph;
use super::{Canvas, Ink, Rgb};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Depth {
    #[default]
    True,
    Palette256,
    Palette16,
    /// Cells carry no colour at all. Lightness becomes shading.
    None,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Charset {
    #[default]
    Unicode,
    /// The Linux console's font has blocks and arrows, and few other signs.
    Console,
    Ascii,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Output {
    pub depth: Depth,
    pub charset: Charset,
}

/// Text whose lightness is nearer than this to its background's is hard to read.
const LEAST_CONTRAST: f32 = 0.22;

impl Charset {
    /// A stand-in for a symbol that this set lacks.
    fn spelling(self, symbol: &str) -> &str {
        match (self, symbol) {
            (Charset::Unicode, _) => symbol,
            (_, "›") => ">",
            (_, "‹") => "<",
            (_, "★") => "*",
            (_, "☆") => ".",
            (_, "…") => "~",
            (Charset::Console, _) => symbol,
            (_, "→") => ">",
            (_, "←") => "<",
            (_, "↑") => "^",
            (_, "↓") => "v",
            (_, "·" | "─") => "-",
            (_, "×") => "x",
            (_, "÷") => "/",
            (_, "²") => "2",
            _ if symbol.is_ascii() => symbol,
            // A letter with a combining accent keeps its letter.
            _ => symbol.get(..1).unwrap_or("?"),
        }
    }
}

impl Output {
    fn text(self, cell: &mut Cell, symbol: &str, ink: Ink, paper: Rgb) {
        cell.set_symbol(self.charset.spelling(symbol));
        // On a 16-colour terminal, bold may mean bright, which would turn black text grey.
        cell.modifier.set(Modifier::BOLD, ink.bold && self.depth != Depth::Palette16);
        let is_light = paper.luma() > ink.colour.luma();
        (cell.fg, cell.bg) = match self.depth {
            Depth::True | Depth::Palette256 => (self.colour(ink.colour), self.colour(paper)),
            Depth::Palette16 => {
                let (fore, back) = (nearest_of_16(ink.colour), self.background(nearest_of_16(paper)));
                let is_faint = (luma_of_16(fore) - luma_of_16(back)).abs() < LEAST_CONTRAST;
                let plain = if luma_of_16(back) > 0.35 {
                    BLACK
                } else if is_light {
                    GREY + BRIGHT
                } else {
                    GREY
                };
                (Color::Indexed(if is_faint { plain } else { fore }), Color::Indexed(back))
            }
            Depth::None => return cell.modifier.set(Modifier::REVERSED, is_light && paper.luma() > 0.4),
        };
    }

    /// The Linux console has no bright backgrounds.
    fn background(self, colour: u8) -> u8 {
        if self.charset == Charset::Unicode { colour } else { colour % BRIGHT }
    }

    fn colour(self, rgb: Rgb) -> Color {
        match self.depth {
            Depth::Palette256 => Color::Indexed(nearest_of_256(rgb)),
            _ => Color::Rgb(rgb.0, rgb.1, rgb.2),
        }
    }

    /// Half-blocks without colour would be stripes, so they are kept for edges, and the inside of a shape is shaded.
    fn shaded(self, top: Rgb, bottom: Rgb) -> &'static str {
        let [top, bottom] =
            [top, bottom].map(|rgb| [0.29, 0.45, 0.66].iter().filter(|&&level| rgb.luma() > level).count());
        let (shades, upper, lower) = if self.charset == Charset::Ascii {
            ([" ", ".", "o", "█"], "\"", "_")
        } else {
            ([" ", "░", "▒", "█"], "▀", "▄")
        };
        match top.abs_diff(bottom) {
            2.. if top > bottom => upper,
            2.. => lower,
            _ => shades[top.min(bottom).max(top.max(bottom).min(1))],
        }
    }

    fn pixels(self, cell: &mut Cell, top: Rgb, bottom: Rgb) {
        let is_ascii = self.charset == Charset::Ascii;
        match self.depth {
            Depth::None => match self.shaded(top, bottom) {
                "█" if is_ascii => cell.modifier = Modifier::REVERSED,
                symbol => _ = cell.set_symbol(symbol),
            },
            Depth::Palette16 if is_ascii => {
                let colour = nearest_of_16(top.mix(bottom, 0.5));
                (cell.fg, cell.bg) = (Color::Indexed(colour), Color::Indexed(self.background(colour)));
                cell.set_symbol(if colour != self.background(colour) { "#" } else { " " });
            }
            Depth::Palette16 => {
                let (symbol, fore, back) = match [top, bottom].map(nearest_of_16) {
                    [top, bottom] if top == bottom && top >= BRIGHT => ("█", top, top),
                    [top, bottom] if top == bottom => (" ", GREY, top),
                    [top, bottom] if top > bottom => ("▀", top, bottom),
                    [top, bottom] => ("▄", bottom, top),
                };
                cell.set_symbol(symbol);
                (cell.fg, cell.bg) = (Color::Indexed(fore), Color::Indexed(self.background(back)));
            }
            _ if is_ascii => cell.bg = self.colour(top.mix(bottom, 0.5)),
            _ => {
                cell.bg = self.colour(top);
                if top != bottom {
                    cell.set_symbol("▄").fg = self.colour(bottom);
                }
            }
        }
    }
}

impl Canvas {
    pub fn blit(&self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.cols as u16, self.rows as u16));
        for (row, cells) in buffer.content.chunks_mut(self.cols.max(1)).enumerate() {
            for (col, cell) in cells.iter_mut().enumerate() {
                let place = row * self.cols + col;
                match self.glyphs[place] {
                    // A wide character whose other half was covered is dropped.
                    Glyph::Text { start, len, wide, ink } if !wide || self.glyphs[place + 1] == Glyph::Rest => {
                        self.output.text(
                            cell,
                            &self.symbols[start as usize..][..usize::from(len)],
                            ink,
                            self.under_text(place),
                        );
                    }
                    _ => {
                        let [top, bottom] = [0, 1].map(|half| self.pixels[(2 * row + half) * self.cols + col]);
                        self.output.pixels(cell, top, bottom);
                    }
                }
            }
        }
        buffer
    }
}
