//! The game in progress: `game.json`. It holds the whole level, so it opens even if that level's file has gone.

use serde::{Deserialize, Serialize};

use super::Players;
use super::file::Format;
use crate::Puzzle;
use crate::catalog::{Entry, Setting};
use crate::engine::Pick;
use crate::levels::Level;
use crate::words::plain;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    #[serde(flatten)]
    pub position: SavedPuzzle,
    pub players: Players,
    pub earlier_wins: [u32; 2],
    pub is_aided: bool,
    pub trial: Option<Trial>,
}

/// A run at a level's third star.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub level: String,
    /// The settings of the rounds won so far.
    pub won: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedPuzzle {
    id: Option<String>,
    title: String,
    story: String,
    pack: String,
    hints: u8,
    game: String,
    level_keys: Vec<String>,
    /// Those that a random start or a jump has changed.
    drawn_keys: Vec<String>,
    moves: Vec<String>,
    /// Each move's address, which tells which of two equal stacks it was. Ignored where it does not fit the notation.
    #[serde(default)]
    picks: Vec<Option<(usize, u64)>>,
}

impl Format for SavedGame {
    const NAME: &str = "game.json";
    const VERSION: u64 = 1;

    fn is_sound(&self) -> bool {
        self.position.open().is_some()
    }
}

impl SavedPuzzle {
    pub fn of(puzzle: &Puzzle) -> SavedPuzzle {
        let (level, steps) = (&puzzle.level, puzzle.history.steps());
        // A long game would spend its time on addresses, and only short ones have equal pieces.
        let picks = steps.iter().take(200).map(|step| puzzle.kit.game.pick_of(&step.before, &step.mv));
        SavedPuzzle {
            id: level.id.clone(),
            title: level.title.clone(),
            story: level.story.clone(),
            pack: level.family.clone(),
            hints: level.hints,
            game: level.setting.entry.name.into(),
            level_keys: level.setting.pairs(None),
            drawn_keys: puzzle.setting.pairs(Some(&level.setting)),
            moves: steps.iter().map(|step| step.mv.to_string()).collect(),
            picks: picks.map(|pick| pick.map(|pick| (pick.lane, pick.step))).collect(),
        }
    }

    pub fn open(&self) -> Option<Puzzle> {
        let setting = Setting::new(Entry::named(&self.game).ok()?).with_pairs(&self.level_keys).ok()?;
        let drawn = Level::bare(setting.with_pairs(&self.drawn_keys).ok()?);
        let level = Level {
            id: self.id.as_deref().map(plain),
            title: self.title.clone(),
            story: self.story.clone(),
            family: self.pack.clone(),
            hints: self.hints.min(Level::ALL_HINTS),
            ..Level::bare(setting)
        };
        let mut puzzle = Puzzle { level, ..Puzzle::begin(&drawn, &mut fastrand::Rng::with_seed(0)) };
        for (turn, text) in self.moves.iter().enumerate() {
            let (game, now) = (&puzzle.kit.game, puzzle.now());
            let pick =
                self.picks.get(turn).copied().flatten().filter(|&(lane, step)| game.lanes(now).get(lane) > Some(&step));
            let picked =
                pick.map(|(lane, step)| game.move_at(now, Pick { lane, step })).filter(|mv| mv.to_string() == *text);
            puzzle.make(picked.or_else(|| game.parse(now, text).ok())?).ok()?;
        }
        Some(puzzle)
    }
}
