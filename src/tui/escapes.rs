//! Turns changed cells into escape sequences.
//!
//! ratatui's backend is not used for this. It writes the 16 colours in their 256-colour form, which not every terminal
//! reads; under `NO_COLOR` its colour changes become resets, which erase reverse video; and it trusts the terminal to
//! agree with it about every character's width.

use std::io::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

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

/// Empty if nothing has changed.
pub fn changes(shown: &Buffer, next: &Buffer) -> Vec<u8> {
    let (mut out, mut pen, mut cursor) = (Vec::new(), Cell::EMPTY, None);
    for (col, row, cell) in shown.diff(next) {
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
        let is_surely_narrow = cell.symbol().len() == 1 || matches!(cell.symbol(), "▄" | "▀" | "█" | "▒" | "░");
        cursor = is_surely_narrow.then_some((col + 1, row));
    }
    if !out.is_empty() {
        // A terminal that knows this mode shows the frame whole, and any other ignores it.
        out = [b"\x1b[?2026h", &out[..], b"\x1b[0m\x1b[?2026l"].concat();
    }
    out
}
