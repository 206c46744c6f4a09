//! The last pass: cells in RGB and Unicode take the colours and characters that the terminal has.

use std::num::NonZeroU16;

use ratatui::buffer::{Buffer, Cell, CellDiffOption, CellWidth};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthChar;

use super::cells::block_in;
use super::developer::UNDER_PIXELS;
use super::fit::Block;
use super::palette::{BLACK, BRIGHT, GREY, luma_of_16, nearest_of_16, nearest_of_256};
use super::text::is_unsafe;
use super::{Charset, Depth, Ink, Output, Rgb};

/// Text whose lightness is nearer than this to its background's is hard to read.
const LEAST_CONTRAST: f32 = 0.22;

impl Charset {
    /// A stand-in for a symbol that this set lacks. It may be longer than the symbol is wide.
    fn spelling(self, symbol: &str) -> &str {
        match (self, symbol) {
            _ if symbol.is_ascii() => symbol,
            (Charset::Unicode, _) => symbol,
            (Charset::Narrow, _) if !symbol.chars().any(is_of_ambiguous_width) => symbol,
            (_, "›") => ">",
            (_, "‹") => "<",
            (_, "★") => "*",
            (_, "☆") => ".",
            (_, "✓") => "+",
            (_, "…") => "~",
            (_, "⌊") => "[",
            (_, "⌋") => "]",
            (Charset::Console, "╭") => "┌",
            (Charset::Console, "╮") => "┐",
            (Charset::Console, "╰") => "└",
            (Charset::Console, "╯") => "┘",
            (Charset::Console, _) => symbol,
            (_, "╭" | "╮" | "╰" | "╯") => "+",
            (_, "→") => ">",
            (_, "←") => "<",
            (_, "↑") => "^",
            (_, "↓") => "v",
            (_, "·" | "─") => "-",
            (_, "═") => "=",
            (_, "│") => "|",
            (_, "×") => "x",
            (_, "÷") => "/",
            (_, "²") => "2",
            _ => {
                let latin = symbol.chars().next().and_then(deunicode::deunicode_char).map(str::trim);
                let is_letters = |latin: &&str| !latin.is_empty() && latin.bytes().all(|byte| byte.is_ascii_graphic());
                // Half of an emoji's name would only puzzle.
                latin
                    .filter(is_letters)
                    .filter(|latin| latin.len() == 1 || symbol.starts_with(char::is_alphabetic))
                    .unwrap_or("?")
            }
        }
    }
}

/// Whether an East Asian terminal may draw it in two cells. unicode-width leaves out the accented Latin, Greek and
/// Cyrillic letters, which xterm and its like do not.
fn is_of_ambiguous_width(c: char) -> bool {
    c.width_cjk() != c.width() || ('¡'..='ԯ').contains(&c)
}

impl Output {
    fn text(self, cell: &mut Cell, symbol: &str, ink: Ink, paper: Rgb) {
        cell.set_symbol(symbol);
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
            Depth::None => {
                return cell.modifier.set(Modifier::REVERSED, paper == Rgb::WHITE || (is_light && paper.luma() > 0.4));
            }
        };
    }

    /// The Linux console has no bright backgrounds.
    fn background(self, colour: u8) -> u8 {
        if matches!(self.charset, Charset::Unicode | Charset::Narrow) { colour } else { colour % BRIGHT }
    }

    fn colour(self, rgb: Rgb) -> Color {
        match self.depth {
            Depth::Palette256 => Color::Indexed(nearest_of_256(rgb)),
            _ => Color::Rgb(rgb.0, rgb.1, rgb.2),
        }
    }

    fn block(self, cell: &mut Cell, Block { symbol, ink, paper }: Block) {
        let (symbol, fore, back) = match self.depth {
            Depth::None => return cell.modifier.set(Modifier::REVERSED, symbol == '█'),
            Depth::Palette16 => {
                // The Linux console can show a bright colour only as ink.
                let (symbol, fore, back) = match [ink, paper].map(nearest_of_16) {
                    [ink, paper] if ink == paper => ('█', ink, paper),
                    [ink, paper] if ink < paper && symbol == '▄' => ('▀', paper, ink),
                    [ink, paper] => (symbol, ink, paper),
                };
                (symbol, Color::Indexed(fore), Color::Indexed(self.background(back)))
            }
            _ => (symbol, self.colour(ink), self.colour(paper)),
        };
        cell.bg = back;
        if fore != back && !self.is_ascii() {
            cell.set_char(symbol).fg = fore;
        }
    }

    /// Brings a finished frame down to what can be shown. No control character gets past it.
    pub(super) fn reduce(self, frame: &mut Buffer) {
        let is_all_there = (self.depth, self.charset) == (Depth::True, Charset::Unicode);
        let mut cells = frame.content.iter_mut();
        while let Some(cell) = cells.next() {
            if is_all_there && matches!(cell.symbol().as_bytes(), [b' '..=b'~'] | [0xe2, 0x96, 0x80..=0x9f]) {
                // Printable ASCII or a block, which ratatui then need not measure.
                cell.diff_option = CellDiffOption::ForcedWidth(NonZeroU16::MIN);
                continue;
            }
            let is_reversed = cell.modifier.contains(Modifier::REVERSED);
            if cell.fg == UNDER_PIXELS {
                cell.bg = self.colour(Rgb::of(cell.bg));
                continue;
            }
            if let Some(block) = block_in(cell) {
                cell.reset();
                self.block(cell, if is_reversed { Block { symbol: '█', ..block } } else { block });
                continue;
            }
            let old = std::mem::take(cell);
            let symbol = if is_unsafe(old.symbol()) { "\u{fffd}" } else { old.symbol() };
            let ink = Ink { colour: Rgb::of(old.fg), bold: old.modifier.contains(Modifier::BOLD) };
            let (spelling, paper) =
                (self.charset.spelling(symbol), if is_reversed { Rgb::WHITE } else { Rgb::of(old.bg) });
            let letter = |place: usize| spelling.get(place..=place).unwrap_or(" ");
            self.text(cell, if spelling.is_ascii() { letter(0) } else { spelling }, ink, paper);
            cell.modifier |= old.modifier & Modifier::UNDERLINED;
            for (covered, place) in cells.by_ref().take(usize::from(symbol.cell_width()).saturating_sub(1)).zip(1..) {
                covered.reset();
                if spelling.is_ascii() {
                    self.text(covered, letter(place), ink, paper);
                } else {
                    // ratatui draws an uncovered cell again only if it differs, which this makes sure of.
                    covered.diff_option = CellDiffOption::Skip;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Rect;

    use super::*;

    fn reduced(text: &str, charset: Charset) -> String {
        let mut frame = Buffer::empty(Rect::new(0, 0, 40, 1));
        frame.set_string(0, 0, text, Rgb::WHITE);
        Output { charset, ..Output::default() }.reduce(&mut frame);
        let shown = frame.content.iter().filter(|cell| cell.diff_option != CellDiffOption::Skip);
        shown.map(Cell::symbol).collect::<String>().trim_end().into()
    }

    #[test]
    fn names_keep_their_letters_and_their_width_in_a_poorer_charset() {
        let names = "Zoë Zoe\u{301} Łucja Иван 李明 ★ 🎲";
        assert_eq!(reduced(names, Charset::Unicode), names);
        assert_eq!(reduced(names, Charset::Narrow), "Zoe Zoe Lucja Ivan 李明 * 🎲");
        assert_eq!(reduced(names, Charset::Ascii), "Zoe Zoe Lucja Ivan LiMi * ?");
    }
}
