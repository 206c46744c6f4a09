//! How hard a puzzle is: how far ahead its end lies.

use std::cmp::Reverse;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::catalog::Solved;
use crate::engine::{AnyMove, AnyPosition, Outcome};

/// At grade n, the game lasts about n more rounds, of a move by each player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u8")]
pub struct Grade(u8);

impl From<u8> for Grade {
    fn from(number: u8) -> Grade {
        Grade(number.clamp(Grade::EASIEST.0, Grade::HARDEST.0))
    }
}

impl Grade {
    pub const EASIEST: Grade = Grade(1);
    pub const HARDEST: Grade = Grade(9);

    pub fn number(self) -> u8 {
        self.0
    }

    /// A miss counts double, so that guessing between two seats leads downhill.
    pub fn after(self, is_right: bool) -> Grade {
        Grade::from(if is_right { self.0 + 1 } else { self.0.saturating_sub(2) })
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A best move that ends the game or shortens it most. For a player who is lost, the one that shortens it least.
pub fn main_move(game: &Solved, at: &AnyPosition) -> Option<AnyMove> {
    let (outcome, options) = (game.outcome(at), game.moves(at).map(|mv| (game.after(at, &mv), mv)));
    let length = |next: &AnyPosition| (game.ending(next).is_none(), game.left(next));
    let chosen = match outcome {
        Outcome::Loss => options.min_by_key(|(next, _)| Reverse(length(next))),
        _ => options.filter(|(next, _)| game.outcome(next).reversed() == outcome).min_by_key(|(next, _)| length(next)),
    };
    chosen.map(|(_, mv)| mv)
}

/// The whole rounds that are left if both players make their main moves, counted no further than `most`.
pub fn rounds_left(game: &Solved, at: &AnyPosition, most: u8) -> u8 {
    let onward = |at: &AnyPosition| main_move(game, at).map(|mv| game.after(at, &mv));
    (std::iter::successors(onward(at), onward).take(2 * usize::from(most)).count() / 2) as u8
}
