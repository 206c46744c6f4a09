//! What is written down in a series: its terms, its rounds, and the help that was taken.

use serde::{Deserialize, Serialize};

use super::seats::{Seats, Side};
use crate::english::{joined, list};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aid {
    Hint,
    Undo,
    Restart,
    Map,
    Explorer,
}

impl Aid {
    fn words(self) -> &'static str {
        match self {
            Aid::Hint => "hints",
            Aid::Undo => "undo",
            Aid::Restart => "a restart",
            Aid::Map => "map checks",
            Aid::Explorer => "the explorer",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub(super) game: String,
    pub title: String,
    pub(super) setting: String,
    /// None for a draw.
    pub winner: Option<Side>,
    pub(super) aids: Vec<(Side, Aid)>,
}

impl Round {
    /// "Ada used hints and undo". None if nobody had help.
    pub fn help_taken(&self, seats: &Seats) -> Option<String> {
        let of = |side: Side| {
            let aids: Vec<_> = self.aids.iter().filter(|(by, _)| *by == side).map(|(_, aid)| aid.words()).collect();
            (!aids.is_empty()).then(|| format!("{} used {}", seats.side_name(side), list(aids, "and")))
        };
        (!self.aids.is_empty()).then(|| joined(Side::BOTH.into_iter().filter_map(of), "; "))
    }
}

/// What the players agree on before a series.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub wins_needed: u32,
    pub is_mixed: bool,
}

impl Terms {
    pub const LENGTHS: [u32; 3] = [2, 3, 5];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub terms: Terms,
    pub(super) first_chooser: Side,
    /// The round on the board joins these only when the next begins, so it cannot be counted twice.
    pub(super) earlier: Vec<Round>,
    /// The help taken in the round on the board.
    pub(super) aids: Vec<(Side, Aid)>,
    /// Whether it has been chosen who starts this round.
    pub is_seated: bool,
}

impl Series {
    /// From 1.
    pub fn round_number(&self) -> usize {
        self.earlier.len() + 1
    }

    /// Who chooses who starts this round.
    pub fn chooser(&self) -> Side {
        Side::BOTH[(self.first_chooser.index() + self.earlier.len()) % 2]
    }
}
