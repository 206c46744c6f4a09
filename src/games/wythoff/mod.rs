//! Wythoff's game: take any number from one pile, or the same number from both.

mod board;
mod pairs;
mod paper;
mod reason;
mod rules;
mod words;

pub use board::WythoffBoard;
pub use pairs::winning_targets;
pub use rules::{PairMove, Source, Wythoff, WythoffLook, is_move, pair_lanes};
