//! The computer player. It sees only so far, guesses as a person would beyond that, and sets traps when it is lost.

mod choice;
mod glance;
mod skill;
mod traps;

pub use choice::choose_move;
pub use skill::Skill;
