//! The opponent's face and words. They are chosen from a [`Cue`], which has no position and nothing from the solver,
//! so they cannot betray who is winning. No random number is drawn.

use super::character::Character;
use super::r#match::Match;
use crate::boards::art::faces::Mood;
use crate::engine::Skill;

/// From this many moves, every third line is about the length of the game.
const LONG_GAME: usize = 16;

/// What has just happened that the moves do not show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lately {
    #[default]
    Nothing,
    Undo,
    Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reaction {
    pub mood: Mood,
    pub line: &'static str,
}

#[derive(Clone, Copy)]
enum Stage {
    PersonsTurn,
    OwnTurn,
    Won,
    Lost,
    Drawn,
}

/// All that a character is told.
#[derive(Clone, Copy)]
struct Cue {
    skill: Skill,
    stage: Stage,
    moves: usize,
    earlier_games: usize,
    lately: Lately,
    is_in_motion: bool,
}

impl Cue {
    fn reaction(self) -> Reaction {
        let (who, round) = (Character::of(self.skill), self.moves.saturating_sub(1) / 2);
        let after_moving = if self.is_in_motion && self.moves > 0 { Mood::Moving } else { Mood::Waiting };
        let (mood, lines) = match (self.stage, self.lately) {
            (Stage::Won, _) => (Mood::Won, who.has_won),
            (Stage::Lost, _) => (Mood::Lost, who.has_lost),
            (Stage::Drawn, _) => (Mood::Drawn, who.has_drawn),
            (Stage::OwnTurn, _) => (Mood::Thinking, who.thinks),
            (_, Lately::Undo) => (Mood::Waiting, who.at_an_undo),
            (_, Lately::Hint) => (Mood::Waiting, who.at_a_hint),
            _ if self.moves < 2 && self.earlier_games == 0 => (after_moving, who.greets),
            _ if self.moves < 2 => (after_moving, who.greets_again),
            _ if self.moves >= LONG_GAME && round % 3 == 0 => (after_moving, who.in_a_long_game),
            _ => (after_moving, who.has_moved),
        };
        Reaction { mood, line: lines[(round + self.earlier_games % lines.len()) % lines.len()] }
    }
}

impl Match {
    /// None between friends. `is_in_motion` is whether the last move is still being shown.
    pub fn reaction(&self, lately: Lately, is_in_motion: bool) -> Option<Reaction> {
        let stage = match self.winner() {
            Some(winner) if self.seats.is_computer(winner) => Stage::Won,
            Some(_) => Stage::Lost,
            None if self.is_over() => Stage::Drawn,
            None if self.is_computers_turn() => Stage::OwnTurn,
            None => Stage::PersonsTurn,
        };
        let earlier_games = self.earlier_wins[0].saturating_add(self.earlier_wins[1]) as usize;
        let moves = self.playthrough.history.steps().len();
        let cue = Cue { skill: self.seats.skill, stage, moves, earlier_games, lately, is_in_motion };
        self.seats.vs_computer.then(|| cue.reaction())
    }
}
