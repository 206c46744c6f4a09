//! A match, and all that is learnt from one, with no terminal, clock or disk.

mod denied;
mod guess;
#[cfg(test)]
mod guess_tests;
mod hint;
pub mod lessons;
mod map;
mod r#match;
pub mod pair_guesses;
pub mod pairs;
mod playthrough;
mod proof;
mod prospects;
mod reason_step;
mod region;
mod review;
mod reward;
mod seats;
mod sequel;
mod solution;
mod stars;
#[cfg(test)]
mod tests;
mod trial;
mod twins;
mod typed;
pub mod vary;

pub use denied::Denied;
pub use guess::{Guess, Verdict};
pub use hint::{Hint, Rung};
pub use map::{Finding, Map};
pub use r#match::{Match, Purpose};
pub use playthrough::Playthrough;
pub use proof::Marks;
pub use prospects::Prospects;
pub use reason_step::ReasonStep;
pub use review::Review;
pub use reward::Reward;
pub use seats::{Seats, Side};
pub use sequel::Sequel;
pub use solution::Solution;
pub use stars::Stars;
pub use trial::Trial;
pub use twins::Twins;
#[cfg(test)]
pub use {
    proof::{first_mistake, played_from},
    region::Region,
    trial::fresh_level,
};
