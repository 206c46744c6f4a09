//! Several games side by side. A turn is one move in any one of them, and the last move of all wins.

mod board;
mod paper;
mod reason;
mod rules;
mod words;

pub use board::SumBoard;
pub use rules::{Part, Sum};
#[cfg(test)]
pub use words::samples;
