//! Counting up to a goal, a few numbers at a time.

mod board;
mod frog;
mod hundred;
mod pond;
mod rules;
mod track;
mod words;

pub use board::CountingBoard;
pub use rules::Counting;
