//! Chomp: bite off a square with all that is above it and to its right. `a1` is poisoned.

mod board;
mod paper;
mod reason;
mod rules;
mod shape;
mod table;
mod words;

pub use board::ChompBoard;
pub use rules::Chomp;
