use serde::{Serialize, Serializer};

use super::playthrough::Playthrough;
use crate::catalog::Solved;
use crate::engine::{Player, distinct_best_moves};

/// Past this many, the list of best moves is cut.
const MOST_BEST_MOVES: usize = 1000;

/// The solver's answer. It serialises as `nimcade solve --json` prints it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// Whether the game has ended.
    pub over: bool,
    /// Who moves next, or who would.
    pub to_move: Player,
    /// Who wins with best play from here. None for a draw.
    pub winner: Option<Player>,
    /// Every move that keeps the mover's best result, in notation, up to 1,000. Empty if the mover is lost.
    pub best_moves: Vec<String>,
    /// Whether `best_moves` was cut short.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub more: bool,
    /// The size of the Nim pile that the position equals, where the last move wins and it is known.
    pub nim_value: Option<u64>,
}

impl Serialize for Player {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number())
    }
}

impl Solution {
    pub(crate) fn of(playthrough: &Playthrough, solved: &Solved) -> Solution {
        let (now, to_move) = (playthrough.now(), playthrough.to_move());
        let best = distinct_best_moves(&**solved, now).take(MOST_BEST_MOVES + 1);
        let mut best_moves: Vec<String> = best.map(|mv| mv.to_string()).collect();
        let more = best_moves.len() > MOST_BEST_MOVES;
        best_moves.truncate(MOST_BEST_MOVES);
        Solution {
            over: playthrough.ending().is_some(),
            to_move,
            winner: solved.outcome(now).winner(to_move),
            best_moves,
            more,
            nim_value: solved.nim_value(now).map(|value| value.0),
        }
    }
}
