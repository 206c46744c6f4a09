//! Minuses in a row or a ring, turned into pluses. It is the game of Kayles.

mod board;
mod rules;
mod words;

pub use board::MinusBoard;
pub use rules::{Minuses, unmatched};
