//! Squares in a sketch. A square's top row and left column of characters are its lines, which it shares.

use crate::draw::{Area, Ink, LINE, Painter, at};

/// Whether squares of this height have room for lines between them.
pub fn is_ruled(side: f32) -> bool {
    side >= 2.0 * LINE
}

pub fn rule(painter: &mut Painter, square: Area, ink: impl Into<Ink>) {
    let (ink, edge) = (ink.into(), format!("+{}+", "─".repeat(square.letters() - 1)));
    for y in [square.y, square.bottom()] {
        painter.write(at(square.x, y), &edge, ink);
    }
    for line in 1..square.lines() {
        for x in [square.x, square.right()] {
            painter.write(at(x, square.y + LINE * line as f32), "│", ink);
        }
    }
}

/// What is left of a square for its contents.
pub fn inside(square: Area) -> Area {
    match is_ruled(square.h) {
        true => Area::new(square.x + 1.0, square.y + LINE, square.w - 1.0, square.h - LINE),
        false => square,
    }
}

/// Writes in the middle of a square: `wide` if it is ruled, and `narrow` if it has only two letters' room.
pub fn label(painter: &mut Painter, square: Area, [wide, narrow]: [&str; 2], ink: impl Into<Ink>) {
    if is_ruled(square.h) {
        painter.label(square.centre() + at(0.5, 0.0), wide, ink);
    } else {
        painter.write(square.corner(), narrow, ink);
    }
}

/// Fills the inside of a square with one character.
pub fn hatch(painter: &mut Painter, square: Area, symbol: &str, ink: impl Into<Ink>) {
    let (ink, inside) = (ink.into(), inside(square));
    for line in 0..inside.lines().max(1) {
        painter.write(inside.corner() + at(0.0, LINE * line as f32), &symbol.repeat(inside.letters()), ink);
    }
}
