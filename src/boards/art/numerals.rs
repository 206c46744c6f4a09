//! Large digits for a sketch.

use crate::draw::{Area, Ink, Painter, Rgb, at};

/// Of a digit, with the blank after it.
const PITCH: usize = 7;
const DIGITS: [&str; 5] = [
    " ####    ##   #####  #####  ##  ## ######  ####  ######  ####   ####  ",
    "##  ##  ###       ##     ## ##  ## ##     ##         ## ##  ## ##  ## ",
    "##  ##   ##    ####   ####  ###### #####  #####     ##   ####   ##### ",
    "##  ##   ##   ##         ##     ##     ## ##  ##   ##   ##  ##     ## ",
    " ####   ####  ###### #####      ## #####   ####    ##    ####   ####  ",
];

/// In the middle of an area, or as plain text if there is no room.
pub fn number(painter: &mut Painter, area: Area, number: u64, colour: Rgb) {
    let (digits, ink, centre) = (number.to_string(), Ink::bold(colour), area.centre() - at(0.0, 0.01));
    if area.lines() < DIGITS.len() || area.letters() < digits.len() * PITCH - 1 {
        return painter.label(centre, &digits, ink);
    }
    let rows: [String; 5] =
        DIGITS.map(|row| digits.bytes().map(|digit| &row[usize::from(digit - b'0') * PITCH..][..PITCH]).collect());
    painter.sketch(centre, &rows.each_ref().map(String::as_str), ink);
}
