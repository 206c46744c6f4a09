//! One child's work at one level, on one computer.

use serde::{Deserialize, Serialize};

use super::edition::Edition;
use super::game_log::{GameLog, GameResult};
use super::note::Note;
use crate::play::stars::Stars;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelWork {
    /// It rises with each change, so that of two files from one computer the later is known.
    pub revision: u64,
    /// Finished games, and those of them that were won.
    pub games: u32,
    pub wins: u32,
    /// Each hint, correction or counterexample, in any game, finished or not.
    pub hints: u32,
    #[serde(skip_serializing_if = "Note::is_blank")]
    pub note: Note,
    /// Oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub recent: Vec<GameLog>,
    /// The first game that earned each number of stars. For three, every round of the run, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub starred: Vec<GameLog>,
    /// The rounds won so far in a run at the third star.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    run: Vec<GameLog>,
}

impl LevelWork {
    pub const RECENT_GAMES: usize = 5;

    /// The most that its games under these rules claim.
    pub fn claimed_stars(&self, rules: &Edition) -> Stars {
        let under_these = self.starred.iter().filter(|game| game.rules == *rules);
        under_these.map(GameLog::claimed_stars).max().unwrap_or_default()
    }

    pub fn add_game(&mut self, game: GameLog) {
        let is_win = |game: &GameLog| u32::from(game.result == GameResult::Won);
        match self.recent.iter().position(|earlier| earlier.id == game.id) {
            Some(place) => self.wins = self.wins.saturating_sub(is_win(&self.recent.remove(place))),
            None => self.games = self.games.saturating_add(1),
        }
        self.wins = self.wins.saturating_add(is_win(&game));
        self.keep_if_starred(&game);
        self.recent.push(game);
        self.recent.drain(..self.recent.len().saturating_sub(LevelWork::RECENT_GAMES));
    }

    fn keep_if_starred(&mut self, game: &GameLog) {
        let mut earners = vec![game.clone()];
        if let Some(round) = game.round {
            self.run.truncate(round.into());
            self.run.push(game.clone());
            // Rounds from before games were kept, or from before an edit, leave a run with nothing to show.
            let is_whole = self.run.len() > round.into() && self.run.iter().all(|won| won.rules == game.rules);
            if !is_whole || game.is_aided || game.result == GameResult::Lost {
                return self.run.clear();
            }
            if game.claimed_stars() == Stars::Three {
                earners = std::mem::take(&mut self.run);
            }
        }
        if game.claimed_stars() > self.claimed_stars(&game.rules) {
            self.starred.retain(|earlier| earlier.rules == game.rules);
            self.starred.extend(earners);
        }
    }

    /// With only the games that can be replayed under these rules.
    pub fn under(&self, rules: &Edition) -> LevelWork {
        let kept = |games: &[GameLog]| games.iter().filter(|game| game.rules == *rules).cloned().collect();
        LevelWork { recent: kept(&self.recent), starred: kept(&self.starred), run: Vec::new(), ..self.clone() }
    }
}
