//! The list of games. Above this point, games and boards have no types of their own.

pub mod disguises;
mod erased;
mod game;
mod keys;
mod kin;
mod list;
mod setting;
mod spec;
mod sum;

pub use erased::Refusal;
pub use game::{Game, Solved};
pub use kin::FreshSizes;
pub use list::GAMES;
pub use spec::{Entry, GameSpec};
pub use sum::{PARTS, PLUS};
