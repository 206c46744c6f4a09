//! Listens to a player's own ideas, and tests them: maps, rules, past games and stars. Nothing here draws.

mod guess;
mod map;
mod region;
mod review;
mod trial;

pub use guess::{Guess, Verdict};
pub use map::{Marks, Mistake, first_mistake, played_from};
pub use region::Region;
pub use review::Story;
pub use trial::{fresh_level, rounds};
