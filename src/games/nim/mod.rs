//! Nim: take any number from one pile.

mod board;
mod rules;
mod words;

pub use rules::Nim;
