use fastrand::Rng;

use crate::catalog::Solved;
use crate::error::Error;
use crate::levels::Library;
use crate::play::{Playthrough, Solution};

/// One game of a level, at some position.
#[derive(Clone)]
pub struct Puzzle {
    pub(crate) playthrough: Playthrough,
    pub(crate) solved: Solved,
}

impl Puzzle {
    /// Opens a built-in level's id, a game's name, a `.toml` file or `FILE#id`, with `KEY=VALUE` overrides, and does
    /// any slow solving that it needs.
    pub fn open(level: &str, overrides: &[&str]) -> Result<Puzzle, Error> {
        let mut playthrough = Playthrough::begin(&Library::built_in().find(level, overrides)?, &mut Rng::new());
        Ok(Puzzle { solved: playthrough.solve().map_err(Error::new)?, playthrough })
    }

    /// Plays moves in notation, separated by spaces. If one is illegal, those before it stay played.
    pub fn play(&mut self, moves: &str) -> Result<(), Error> {
        self.playthrough.play(moves)
    }

    /// Who wins from here, and how.
    pub fn solve(&self) -> Solution {
        Solution::of(&self.playthrough, &self.solved)
    }
}
