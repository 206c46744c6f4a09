//! Rows of skittles, knocked down and parted by the rules of an octal code.

mod alley;
mod board;
mod essence;
mod extent;
mod lone_row;
mod misere;
mod outlook;
mod paper;
mod parts;
mod reason;
mod rows;
mod rules;
mod skittle;
mod tags;
mod theory;
mod words;

pub use alley::Alley;
pub use rows::Rows;
pub use rules::{Heaps, Knock};
