//! Minuses in a row or a ring, turned into pluses. It is the game of Kayles.

mod board;
mod paper;
mod parts;
mod reason;
mod ring;
mod rules;
mod sign;
mod words;

pub use board::MinusBoard;
pub use rules::{Flip, MOST, Minuses};
