//! Pairs of games that are one game. Each has a file, and a line in `list.rs`.

mod cards;
mod chase;
mod chocolate;
mod counting;
mod disguise;
mod list;
mod minuses;
mod pairing;
mod queen;
mod rook;
mod slide;
mod two_of;

pub use disguise::{Disguise, Face, Kind, Link};
pub use pairing::{Caption, Echo, Extra, Role};
