//! What a child has done at each level, kept so that a teacher can see it.

mod edition;
mod game_log;
mod hand_in;
mod level_work;
mod note;

pub use edition::Edition;
pub use game_log::{GameLog, GameResult};
pub use hand_in::{HandIn, HandedLevel, Origin};
pub use level_work::LevelWork;
pub use note::{Note, Starter};
