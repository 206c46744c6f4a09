//! Nim: take any number from one pile.

mod board;
mod reason;
mod rules;
mod words;

pub use rules::Nim;
