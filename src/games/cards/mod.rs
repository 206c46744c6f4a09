//! Nine cards, and a race to hold three that total 15.

mod board;
mod card;
mod magic;
mod paper;
mod reason;
mod rules;
mod words;

pub use board::CardTable;
pub use magic::MagicSquare;
pub use rules::{Cards, Deal, MAGIC};
