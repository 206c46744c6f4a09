//! Noughts and crosses. It has no level of its own, and is played only beside the cards.

mod board;
mod rules;
mod words;

pub use board::NoughtsBoard;
pub use rules::{Noughts, Place, Signs};
