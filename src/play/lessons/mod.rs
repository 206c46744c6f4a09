//! Four ways to learn Wythoff's pairs.

mod builder;
mod check;
mod lesson;
mod questions;
mod quiz;
#[cfg(test)]
mod tests;

pub use builder::{Clue, Miss, PairBuilder};
pub use lesson::{Lesson, Score};
pub use questions::RULES;
pub use quiz::{Marked, Quiz, Stage};
