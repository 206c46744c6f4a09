//! One pile, and a set of amounts that may be taken from it.

mod board;
mod reason;
mod rules;
mod words;

pub use rules::Pile;
