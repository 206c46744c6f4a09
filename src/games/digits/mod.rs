//! A long number, written a digit at a time. One player wants a multiple, and the other does not.

mod board;
mod paper;
mod reason;
mod rules;
mod wheel;
mod words;

pub use board::DigitsBoard;
pub use rules::Digits;
