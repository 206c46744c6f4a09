//! Turns changed cells into escape sequences.
//!
//! ratatui's backend is not used for this. It writes the 16 colours in their 256-colour form, which not every terminal
//! reads; under `NO_COLOR` its colour changes become resets, which erase reverse video; and it trusts the terminal to
//! agree with it about every character's width.

use std::io::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

/// `base` is 30 for the foreground, and 40 for the background.
fn push_colour(out: &mut Vec<u8>, base: u8, colour: Color) {
    let numbers: &[u8] = match colour {
        Color::Rgb(r, g, b) => &[base + 8, 2, r, g, b],
        Color::Indexed(index @ ..8) => &[base + index],
        Color::Indexed(index @ ..16) => &[base + 52 + index],
        Color::Indexed(index) => &[base + 8, 5, index],
        _ => &[base + 9],
    };
    out.push(0x1b);
    for (place, &number) in numbers.iter().enumerate() {
        out.push(if place == 0 { b'[' } else { b';' });
        out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    }
    out.push(b'm');
}

fn is_wide(cell: &Cell) -> bool {
    cell.symbol().len() > 1 && !is_block(cell) && cell.symbol().width() > 1
}

fn is_block(cell: &Cell) -> bool {
    matches!(cell.symbol(), "▄" | "▀" | "█" | "▒" | "░")
}

/// A wide character covers the cell after it, which must be drawn again once it has gone. Unlike ratatui's own diff,
/// this measures only the cells that differ.
fn changed<'a>(shown: &'a [Cell], next: &'a [Cell]) -> impl Iterator<Item = (usize, &'a Cell)> {
    let mut was_covered = false;
    next.iter().enumerate().filter(move |&(place, cell)| {
        let differs = std::mem::take(&mut was_covered) || shown.get(place) != Some(cell);
        was_covered = differs && shown.get(place).is_some_and(is_wide);
        differs && !(place > 0 && is_wide(&next[place - 1]))
    })
}

/// Empty if nothing has changed. With an empty `shown`, every cell is sent.
pub fn changes(shown: &Buffer, next: &Buffer) -> Vec<u8> {
    let (mut out, mut pen, mut cursor) = (Vec::new(), Cell::EMPTY, None);
    for (place, cell) in changed(&shown.content, &next.content) {
        let (col, row) = (place % usize::from(next.area.width), place / usize::from(next.area.width));
        if cursor != Some((col, row)) {
            let _ = write!(out, "\x1b[{};{}H", row + 1, col + 1);
        }
        if cell.modifier != pen.modifier {
            let code = |modifier, code| if cell.modifier.contains(modifier) { code } else { "" };
            let _ = write!(out, "\x1b[0{}{}m", code(Modifier::BOLD, ";1"), code(Modifier::REVERSED, ";7"));
            (pen.fg, pen.bg, pen.modifier) = (Color::Reset, Color::Reset, cell.modifier);
        }
        if cell.symbol() != " " && std::mem::replace(&mut pen.fg, cell.fg) != cell.fg {
            push_colour(&mut out, 30, cell.fg);
        }
        if std::mem::replace(&mut pen.bg, cell.bg) != cell.bg {
            push_colour(&mut out, 40, cell.bg);
        }
        out.extend_from_slice(cell.symbol().as_bytes());
        let is_surely_narrow = cell.symbol().len() == 1 || is_block(cell);
        cursor = is_surely_narrow.then_some((col + 1, row));
    }
    if !out.is_empty() {
        // A terminal that knows this mode shows the frame whole, and any other ignores it.
        out = [b"\x1b[?2026h", &out[..], b"\x1b[0m\x1b[?2026l"].concat();
    }
    out
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::gfx::{Canvas, Ink, Rgb, Theme, at};

    #[test]
    fn any_run_of_changes_leaves_what_a_whole_frame_would() {
        let terminal = || vt100::Parser::new(4.try_into().unwrap(), 12.try_into().unwrap(), 0);
        let (mut rng, mut shown, mut patched) = (fastrand::Rng::with_seed(1), Buffer::default(), terminal());
        for _ in 0..500 {
            let mut canvas = Canvas::new(12, 4, Theme::DARK);
            for _ in 0..6 {
                let place = at(rng.u8(..12).into(), rng.u8(..8).into());
                canvas.dot(place, Rgb(rng.u8(..2), 0, 0));
                canvas.write(
                    place,
                    rng.choice(["", "a", "明", "明日", "★b"]).unwrap(),
                    Ink { colour: Rgb::WHITE, bold: rng.bool() },
                );
            }
            let (next, mut fresh) = (canvas.blit(), terminal());
            patched.process(&changes(&shown, &next));
            fresh.process(&changes(&Buffer::default(), &next));
            for (row, col) in (0..4).flat_map(|row| (0..12).map(move |col| (row, col))) {
                let [ours, whole] = [&patched, &fresh].map(|parser| parser.screen().cell(row, col).unwrap());
                assert_eq!(ours.contents(), whole.contents(), "{col},{row}");
                assert!(whole.is_wide_continuation() || ours.bgcolor() == whole.bgcolor(), "{col},{row}");
            }
            shown = next;
        }
    }
}
