//! The numbers in chalk, as piles or as a square of a grid, over a key for each move.

mod chessman;
mod figures;
mod numbers_board;
mod paper;
mod piles;
mod slate;
mod squares;
#[cfg(test)]
mod tests;

pub use numbers_board::NumbersBoard;
