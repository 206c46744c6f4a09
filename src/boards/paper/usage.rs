//! What a printed board is for, and the room that it has.

use crate::draw::{Point, at};

/// What a printed board is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PaperUse {
    /// A small picture of a position, with all that is needed to say who wins from it.
    Decide,
    /// A large board to play on, from the position on it, with pennies or a pencil.
    Play,
}

impl PaperUse {
    /// The room that a board gets unless it asks for another.
    pub const fn usual_room(self) -> Point {
        match self {
            PaperUse::Decide => at(55.0, 40.0),
            PaperUse::Play => at(180.0, 110.0),
        }
    }

    /// The most that a board may ask for. To play on, that is a page of its own.
    pub const fn most_room(self) -> Point {
        match self {
            PaperUse::Decide => at(180.0, 60.0),
            PaperUse::Play => at(180.0, 225.0),
        }
    }

    /// The width of a letter, where a screen's layout is printed.
    pub const fn unit(self) -> f32 {
        match self {
            PaperUse::Decide => 1.4,
            PaperUse::Play => 2.2,
        }
    }
}

/// The side of a place that a real penny fits on.
pub const PENNY_PLACE: f32 = 21.0;
