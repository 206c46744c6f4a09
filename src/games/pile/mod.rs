//! One pile, and a set of amounts that may be taken from it.

mod board;
mod rules;
mod words;

pub use rules::Pile;
