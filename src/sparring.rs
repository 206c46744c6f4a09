//! A position that the benchmarks can play from, against the computer.

use std::hash::Hash;

use fastrand::Rng;

use crate::catalog::Solved;
use crate::engine::{AnyPosition, Outcome, Skill, choose_move};
use crate::puzzle::Puzzle;

#[derive(Clone)]
pub struct Sparring {
    solved: Solved,
    at: AnyPosition,
}

/// 1, 0 or -1, for the player to move.
fn score(outcome: Outcome) -> i8 {
    outcome as i8 - Outcome::Draw as i8
}

impl Sparring {
    pub fn at(puzzle: &Puzzle) -> Sparring {
        Sparring { solved: puzzle.solved.clone(), at: puzzle.playthrough.now().clone() }
    }

    fn moved_to(&self, at: AnyPosition) -> Sparring {
        Sparring { solved: self.solved.clone(), at }
    }

    /// Tells apart the positions of one game.
    pub fn key(&self) -> impl Eq + Hash + use<> {
        self.at.clone()
    }

    pub fn options(&self) -> Vec<Sparring> {
        self.solved.successors(&self.at).map(|next| self.moved_to(next)).collect()
    }

    /// With best play.
    pub fn score(&self) -> i8 {
        score(self.solved.outcome(&self.at))
    }

    pub fn final_score(&self) -> Option<i8> {
        self.solved.ending(&self.at).map(score)
    }

    pub fn left(&self) -> u64 {
        self.solved.left(&self.at)
    }

    pub fn moves_matter(&self) -> bool {
        self.solved.moves_matter()
    }

    /// After the move of the skill with this place, from 0 for the easiest.
    pub fn after_computer(&self, skill: usize, seed: u64) -> Option<Sparring> {
        let mv = choose_move(&*self.solved, &self.at, Skill::ALL[skill], &mut Rng::with_seed(seed))?;
        Some(self.moved_to(self.solved.after(&self.at, &mv)))
    }
}
