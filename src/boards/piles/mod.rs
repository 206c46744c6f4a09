//! Piles on a table, for every game in which pieces are taken away.

mod board;
mod heap;
mod layout;
mod paint;
mod pieces;
mod piled;
mod reasons;
mod token;

pub use layout::PilesBoard;
pub use piled::{Grab, Insight, Piled, take_from};
