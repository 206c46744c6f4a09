//! Four ways to learn Wythoff's pairs.

mod builder;
mod lesson;
mod questions;
mod quiz;

pub use builder::PairBuilder;
pub use lesson::{Lesson, Score};
pub use questions::{RULES, times_phi};
pub use quiz::{Quiz, Stage};
