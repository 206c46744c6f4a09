//! Between a bout and the store: saving, resuming, and stars.

use super::bout::Bout;
use super::screen::Context;
use super::seats::Seats;
use crate::engine::Skill;
use crate::levels::{Level, Library};
use crate::store::{SavedGame, SavedPuzzle, Trial};
use crate::{Puzzle, coach};

impl Bout {
    pub fn saved(&self) -> SavedGame {
        SavedGame {
            position: SavedPuzzle::of(&self.puzzle),
            players: self.seats.players(),
            earlier_wins: self.earlier_wins,
            is_aided: self.is_aided,
            trial: self.trial.clone(),
        }
    }

    pub fn resumed(saved: &SavedGame, library: &Library) -> Option<Bout> {
        let mut puzzle = saved.position.open()?;
        puzzle.level = library.listed(&puzzle.level).cloned().unwrap_or(puzzle.level);
        let SavedGame { earlier_wins, is_aided, trial, .. } = saved.clone();
        Some(Bout { puzzle, seats: Seats::of(&saved.players), earlier_wins, is_aided, trial })
    }

    /// The next round of a run at the third star. The player has yet to choose a seat.
    pub fn round_of(trial: Trial, like: &Puzzle, cx: &mut Context) -> Bout {
        let title = format!("Round {} of {}", trial.won.len() + 1, coach::rounds(like));
        let level =
            Level { title, family: "Third star".into(), hints: 0, ..coach::fresh_level(like, &trial.won, &mut cx.rng) };
        let mut seats = cx.seats.clone();
        seats.face_the_computer(Skill::Perfect);
        Bout { trial: Some(trial), ..Bout::new(Puzzle::begin(&level, &mut cx.rng), seats) }
    }

    /// The level in the menu whose stars are at stake.
    pub fn starred_level(&self, library: &Library) -> Option<String> {
        self.trial.as_ref().map(|trial| trial.level.clone()).or_else(|| library.listed(&self.puzzle.level)?.id.clone())
    }

    /// Whether the person has got the best that the perfect computer allows, with no help. Some games are a draw.
    pub fn is_flawless(&self) -> bool {
        let has_lost = self.winner().is_some_and(|winner| self.seats.is_computer(winner));
        self.is_over() && self.seats.vs_computer && self.seats.skill == Skill::Perfect && !self.is_aided && !has_lost
    }

    pub fn stars(&self) -> u8 {
        match &self.trial {
            Some(trial) => 3 * u8::from(self.is_flawless() && trial.won.len() + 1 >= coach::rounds(&self.puzzle)),
            None if self.is_flawless() => 2,
            None => {
                u8::from(self.seats.vs_computer && self.winner().is_some_and(|winner| !self.seats.is_computer(winner)))
            }
        }
    }
}

/// `★★☆`.
pub fn star_row(stars: u8) -> String {
    "★".repeat(stars.into()) + &"☆".repeat(3 - usize::from(stars))
}

pub fn next_star(stars: u8) -> &'static str {
    [
        "Beat the computer for a star.",
        "Next: beat perfect, with no hint or undo.",
        "Next: press s, and win on fresh settings.",
        "You own this game.",
    ][usize::from(stars)]
}
