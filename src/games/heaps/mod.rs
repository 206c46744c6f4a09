//! Rows of skittles, knocked down and parted by the rules of an octal code.

mod board;
mod rows;
mod rules;
mod skittle;
mod words;

pub use board::Alley;
pub use rules::Heaps;
