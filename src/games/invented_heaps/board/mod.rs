//! Heaps of stones side by side, over a key for each move.

mod heaps_board;
mod key_words;
mod paper;
mod table;
#[cfg(test)]
mod tests;

pub use heaps_board::HeapsBoard;
