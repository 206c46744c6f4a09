//! Piles on a table, for every game in which pieces are taken away.

mod board;
mod bundles;
mod heap;
mod ladder;
mod layout;
mod paint;
mod pieces;
mod piled;
mod reasons;
mod sizes;
mod token;
mod tray;

pub use layout::PilesBoard;
pub use piled::{Grab, Piled, take_from};
