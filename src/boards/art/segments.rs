//! Large digits for a sketch, made of bars as on a calculator.

use crate::draw::{Area, Ink, LINE, Painter, Rgb, at};

const WIDTH: usize = 3;
const DIGITS: [&str; 3] =
    [" _     _  _     _  _  _  _  _ ", "| | |  _| _||_||_ |_   ||_||_|", "|_| | |_  _|  | _||_|  ||_| _|"];

/// In the middle of an area, or as plain text if there is no room.
pub fn number(painter: &mut Painter, area: Area, number: u64, colour: Rgb) {
    let (digits, ink) = (number.to_string(), Ink::bold(colour));
    if area.lines() < DIGITS.len() || area.letters() < digits.len() * (WIDTH + 1) - 1 {
        return painter.label(area.centre() - at(0.0, 0.01), &digits, ink);
    }
    let rows = DIGITS.map(|row| {
        let bars = digits.bytes().map(|digit| &row[usize::from(digit - b'0') * WIDTH..][..WIDTH]);
        bars.collect::<Vec<_>>().join(" ")
    });
    // The top row is only underscores, so the digits look lower than they are.
    painter.sketch(area.centre() - at(0.0, LINE / 4.0), &rows.each_ref().map(String::as_str), ink);
}
