//! Diagonals of a polygon that may not cross.

mod board;
mod paper;
mod reason;
mod rules;
mod twine;
mod words;

pub use board::Polygon;
pub use rules::Diagonals;
