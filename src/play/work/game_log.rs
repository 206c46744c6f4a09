//! A finished game, written down so that it can be played through again.

use serde::{Deserialize, Serialize};

use super::edition::Edition;
use crate::engine::Skill;
use crate::levels::Level;
use crate::play::r#match::{Match, Purpose};
use crate::play::playthrough::Playthrough;
use crate::play::riddles::Day;
use crate::play::seats::{Seats, Side};
use crate::play::stars::Stars;
use crate::play::trial::Trial;

/// For the child whose work it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameResult {
    Won,
    Lost,
    Drawn,
}

/// It names nobody, so a friend's name is not handed in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameLog {
    /// Drawn at random. A game that is taken back and finished again keeps it.
    pub id: u32,
    pub day: Day,
    /// Of the level, when this was played.
    pub rules: Edition,
    /// Those that a random start, a jump or a fresh size has changed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub keys: Vec<String>,
    /// In notation, with spaces between.
    pub moves: String,
    /// None for a friend.
    pub opponent: Option<Skill>,
    pub moved_first: bool,
    pub is_aided: bool,
    pub hints: u32,
    /// In a run at the third star: how many rounds had been won before it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<u8>,
    /// These two are only claims, until the game has been replayed.
    pub result: GameResult,
    pub stars: u8,
}

impl GameResult {
    /// None while the game goes on.
    pub fn of(game: &Match) -> Option<GameResult> {
        game.is_over().then(|| match game.winner().map(|winner| game.seats.side(winner)) {
            Some(Side::Host) => GameResult::Won,
            Some(Side::Guest) => GameResult::Lost,
            None => GameResult::Drawn,
        })
    }
}

impl GameLog {
    /// `level` is the one whose stars are at stake. None while the game goes on.
    pub fn of(game: &Match, level: &Level, id: u32, day: Day) -> Option<GameLog> {
        Some(GameLog {
            id,
            day,
            result: GameResult::of(game)?,
            rules: Edition::of_rules(level),
            keys: game.playthrough.spec.pairs(Some(&level.spec)),
            moves: game.playthrough.history.notation(),
            opponent: game.seats.vs_computer.then_some(game.seats.skill),
            moved_first: !game.seats.swapped,
            is_aided: game.is_aided,
            hints: game.hints_taken,
            round: game.trial().map(|trial| trial.won.len().try_into().unwrap_or(u8::MAX)),
            stars: game.stars().count(),
        })
    }

    pub fn claimed_stars(&self) -> Stars {
        Stars::from_count(self.stars)
    }

    #[cfg(test)]
    pub fn replay(&self, level: &Level) -> Option<Match> {
        self.replay_from(Playthrough::begin_at(level.clone(), level.spec.with_pairs(&self.keys).ok()?))
    }

    /// From the start that its keys give. None if a move cannot be played. The game may be unfinished.
    pub fn replay_from(&self, mut playthrough: Playthrough) -> Option<Match> {
        playthrough.play(&self.moves).ok()?;
        let mut seats = Seats::default();
        (seats.vs_computer, seats.skill) = (self.opponent.is_some(), self.opponent.unwrap_or_default());
        seats.swapped = !self.moved_first;
        let id = playthrough.level.id.as_deref().unwrap_or_default();
        let run = |won: u8| Trial { level: id.into(), won: vec![String::new(); won.into()] };
        Some(Match {
            purpose: self.round.map(run).map_or(Purpose::Ordinary, Purpose::Trial),
            is_aided: self.is_aided,
            hints_taken: self.hints,
            ..Match::new(playthrough, seats)
        })
    }
}
