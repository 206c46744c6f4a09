//! What is on a level's sheet. All that gives an answer away is in its `AnswerKey`, which a child's sheet never has.

mod answer_key;
mod dealer;
mod dilemma;
mod paper_map;
mod patience;
mod pool;
mod reason;
mod worksheet;

pub use answer_key::AnswerKey;
pub use dilemma::{Dilemma, SeatAnswer};
pub use paper_map::PaperMap;
pub use reason::PrintedStep;
#[cfg(test)]
pub use reason::steps;
pub use worksheet::Worksheet;
