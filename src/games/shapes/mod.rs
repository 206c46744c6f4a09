//! Squares and circles that merge, until one is left.

mod board;
mod pieces;
mod paper;
mod reason;
mod rules;
mod words;

pub use board::ShapeRow;
pub use rules::Shapes;
