//! The one play screen, for every game, and the review of a finished one.

mod aim;
mod areas;
mod aside;
mod celebration;
mod ending;
mod hint;
mod keeper;
mod keys;
mod map;
mod opponent;
mod pacing;
mod picker;
mod reason;
mod review;
mod robot;
mod scoreboard;
mod screen;
mod solving;
mod status;
mod strip;

pub use aim::{Aim, Pointed, Steer, Tabletop};
pub use pacing::MOVE;
pub use review::ReviewScreen;
pub use robot::RobotScreen;
pub use screen::PlayScreen;
