//! Pennies that slide to the right along a strip.

mod board;
mod misere_reason;
mod paper;
mod reason;
mod rules;
mod words;

pub use board::Strip;
pub use rules::{Shift, Slide};
