//! One puzzle: a position, and a question about it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::grade::Grade;
use crate::catalog::Solved;
use crate::engine::{AnyPosition, Outcome};
use crate::play::playthrough::Playthrough;

/// A move puzzle has at least this many moves for each that wins.
const MOVES_PER_WINNER: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Ask {
    /// Find the winning move.
    Move,
    /// First or second? Player 1 is to move.
    Seat,
}

#[derive(Clone)]
pub struct Riddle {
    pub ask: Ask,
    pub grade: Grade,
    /// Solved, and with no random start.
    pub playthrough: Playthrough,
}

impl Riddle {
    pub fn game(&self) -> &'static str {
        self.playthrough.spec.entry.name
    }

    pub fn solved(&self) -> &Solved {
        self.playthrough.solved.as_ref().expect("a puzzle is set only on a solved game")
    }

    /// What opens this position, after `nimcade solve` or `nimcade play`.
    pub fn args(&self) -> Vec<String> {
        let moves = Some(self.playthrough.history.notation()).filter(|moves| !moves.is_empty());
        self.playthrough
            .address()
            .into_iter()
            .chain(moves.into_iter().flat_map(|moves| ["--moves".into(), moves]))
            .collect()
    }
}

/// Whether the mover can win, but is unlikely to by luck. That must hold on the board, where two equal piles offer
/// two moves, and in notation, where they offer one.
pub fn hides_a_winning_move(game: &Solved, at: &AnyPosition) -> bool {
    let wins = |mv: &_| game.outcome(&game.after(at, mv)) == Outcome::Loss;
    let on_the_board: Vec<(String, bool)> = game.moves(at).map(|mv| (mv.to_string(), wins(&mv))).collect();
    let in_notation: Vec<_> = BTreeMap::from_iter(on_the_board.clone()).into_iter().collect();
    [on_the_board, in_notation]
        .iter()
        .all(|moves| (1..=moves.len() / MOVES_PER_WINNER).contains(&moves.iter().filter(|(_, wins)| *wins).count()))
}
