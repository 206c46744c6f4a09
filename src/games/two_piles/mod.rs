//! Two piles of matches: take one from either, or one from each.

mod board;
mod reason;
mod rules;
mod words;

pub use rules::{TwoPiles, nim_value};
