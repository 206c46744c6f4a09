//! A bar of chocolate, snapped along its lines.

mod board;
mod paper;
mod reason;
mod rules;
mod words;

pub use board::ChocolateBoard;
pub use rules::{Bar, Bite, Chocolate, Eaten};
