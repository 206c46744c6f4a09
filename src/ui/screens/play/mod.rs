//! The one play screen, for every game, and the review of a finished one.

mod aim;
mod areas;
mod aside;
mod celebration;
mod ending;
mod follow;
mod hint;
mod keeper;
mod keys;
mod map;
mod opponent;
mod pacing;
mod picker;
mod reason;
mod replay;
mod review;
mod robot;
mod scoreboard;
mod screen;
mod solving;
mod status;
mod strip;

pub use aim::{Aim, Pointed, Steer, Tabletop};
pub use areas::{MapState, PlayAreas};
pub use celebration::paint_confetti;
pub use keys::steering;
pub use pacing::{MOVE, Pacing};
pub use reason::{ReasonAction, Stepped, Stepper};
pub use replay::ReplayScreen;
pub use review::ReviewScreen;
pub use robot::RobotScreen;
pub use scoreboard::view_of;
pub use screen::PlayScreen;
pub use status::Status;
