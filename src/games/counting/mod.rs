//! Counting up to a goal, a few numbers at a time.

mod board;
mod column_sum;
mod frog;
mod frog_sprites;
mod hundred;
mod lily;
mod paper;
mod pond;
mod pond_picture;
mod pond_sketch;
mod reason;
mod rules;
mod track;
mod water;
mod words;

pub use board::CountingBoard;
pub use rules::Counting;
