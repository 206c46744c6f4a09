//! A number on a chalkboard, lowered by its own divisors.

mod board;
mod paper;
mod reason;
mod rules;
mod words;

pub use board::Blackboard;
pub use rules::Divisors;
