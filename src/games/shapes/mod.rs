//! Squares and circles that merge, until one is left.

mod board;
mod paper;
mod pieces;
mod reason;
mod rules;
mod words;

pub use board::ShapeRow;
pub use rules::Shapes;
