//! A die that is tipped over, and a running total.

mod board;
mod cube;
mod paper;
mod pips;
mod reason;
mod rules;
mod track;
mod words;

pub use board::DieBoard;
pub use rules::Die;
#[cfg(test)]
pub use rules::Rolled;
