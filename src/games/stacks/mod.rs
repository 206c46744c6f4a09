//! Stacks of pennies, split until none is taller than 2.

mod board;
mod misere_reason;
mod notes;
mod paper;
mod reason;
mod rules;
mod words;

pub use board::Towers;
pub use rules::Stacks;
