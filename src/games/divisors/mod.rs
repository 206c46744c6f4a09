//! A number on a chalkboard, lowered by its own divisors.

mod board;
mod chalk;
mod rules;
mod slate;
mod words;

pub use board::Chalkboard;
pub use rules::Divisors;
