//! A number on a chalkboard, lowered by its own divisors.

mod blackboard;
mod board;
mod chalk;
mod reason;
mod rules;
mod words;

pub use board::Blackboard;
pub use rules::Divisors;
