//! The squares of one nim-value, picked out from the rest.

use super::heat::Heat;
use super::viewport::Viewport;
use crate::draw::{Ink, Painter, Rgb, Theme};
use crate::engine::{Nimber, Player};
use crate::play::pairs::{LARGEST_VALUE, Pair};

/// From this side, in units, a square has its value written on it, which tells it from a dot without colour.
const NUMBERED_FROM: f32 = 2.0;
/// Of a mark with real pixels, in units, so that it can be seen at any zoom.
const LEAST_SIDE: f32 = 0.3;

enum Choice {
    /// The value of this square, once it is known.
    Like(Pair),
    Value(Nimber),
}

pub struct OneValue {
    choice: Choice,
    /// None until they have been looked for.
    squares: Option<Vec<Pair>>,
}

impl OneValue {
    pub fn like(square: Pair) -> OneValue {
        OneValue { choice: Choice::Like(square), squares: None }
    }

    pub fn of(value: Nimber) -> OneValue {
        OneValue { choice: Choice::Value(value), squares: None }
    }

    pub fn colour(theme: Theme) -> Rgb {
        theme.player(Player::Two)
    }

    pub fn value(&self) -> Option<Nimber> {
        if let Choice::Value(value) = self.choice { Some(value) } else { None }
    }

    pub fn is_nowhere(&self) -> bool {
        self.squares.as_ref().is_some_and(Vec::is_empty)
    }

    pub fn step(&mut self, by: i64) {
        if let Some(Nimber(value)) = self.value() {
            *self = OneValue::of(Nimber(value.saturating_add_signed(by).min(LARGEST_VALUE)));
        }
    }

    pub fn tick(&mut self, heat: &Heat) {
        if let (Heat::Ready(values), None) = (heat, &self.squares) {
            let value = match self.choice {
                Choice::Value(value) => value,
                // The zeros are the dots, which show already.
                Choice::Like((a, b)) => values.get(a, b).filter(|&value| value != Nimber::ZERO).unwrap_or(Nimber(1)),
            };
            *self = OneValue { choice: Choice::Value(value), squares: Some(values.squares_worth(value)) };
        }
    }

    /// As with the dots, a block is lit exactly when it holds such a square.
    pub fn paint(&self, painter: &mut Painter, view: &Viewport) {
        let (Some(Nimber(value)), Some(squares)) = (self.value(), &self.squares) else { return };
        let (colour, digits, span) = (OneValue::colour(painter.theme), value.to_string(), view.zoom.span);
        let mut firsts: Vec<Pair> = squares.iter().map(|&(a, b)| (a - a % span, b - b % span)).collect();
        firsts.retain(|&first| !view.block(first).inset(0.01, 0.01).overlap(view.area).is_empty());
        firsts.sort_unstable();
        firsts.dedup();
        for block in firsts.into_iter().map(|first| view.block(first)) {
            let is_numbered = block.h >= NUMBERED_FROM && value > 0 && view.area.inset(-0.01, -0.01).holds(block);
            if painter.is_sketch() {
                // A lone digit would be lost among the lines.
                let words = if is_numbered && block.w > NUMBERED_FROM && (digits.len() as f32) <= block.w {
                    &digits
                } else {
                    "##"
                };
                painter.label(block.centre(), words, Ink::bold(colour));
            } else if painter.has_pixels() {
                let side = (block.h * 0.9).max(LEAST_SIDE);
                painter.round_rect(painter.circle(block.centre(), side / 2.0), side * 0.12, colour);
                if is_numbered {
                    let font = painter.typeface((block.h * 0.45).min(block.h / digits.len() as f32));
                    font.draw(painter, block.centre(), &digits, painter.theme.page);
                }
            } else {
                painter.fill(block, colour);
                if is_numbered && (digits.len() as f32) <= block.w {
                    painter.label(block.centre(), &digits, Ink::bold(painter.theme.page));
                }
            }
        }
    }
}
