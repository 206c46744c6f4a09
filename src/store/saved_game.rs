//! The game in progress: `game.json`. It holds the whole level, so it opens even if that level's file has gone.

use serde::{Deserialize, Serialize};

use super::file::Format;
use super::record::Players;
use super::roster::Roster;
use crate::catalog::{Entry, GameSpec};
use crate::engine::Pick;
use crate::english::plain;
use crate::levels::{AuthorsWords, Level, Library};
use crate::play::{Match, Playthrough, Purpose, Series, Trial};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    #[serde(flatten)]
    pub position: SavedPlaythrough,
    pub players: Players,
    pub earlier_wins: [u32; 2],
    pub is_aided: bool,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub hints_taken: u32,
    pub trial: Option<Trial>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub series: Option<Series>,
    /// The round of a series that was put aside for this game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub waiting: Option<Box<SavedGame>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedPlaythrough {
    id: Option<String>,
    title: String,
    story: String,
    #[serde(default, skip_serializing_if = "AuthorsWords::is_empty")]
    words: AuthorsWords,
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameFile {
    #[serde(flatten)]
    pub game: SavedGame,
    /// The key of the level whose stars are at stake, if that is not its id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub star_key: Option<String>,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl Format for GameFile {
    const NAME: &str = "game.json";
}

impl GameFile {
    pub fn is_sound(&self) -> bool {
        self.game.position.open().is_some()
    }

    /// With the id that its level has now. If the level has gone, the game goes on for no stars.
    pub fn renumbered(&self, roster: &Roster) -> SavedGame {
        let mut game = self.game.clone();
        if let Some(key) = &self.star_key {
            let id = roster.id_of(key, self.game.starred_id()).map(String::from);
            match game.trial.take() {
                Some(trial) => game.trial = id.map(|level| Trial { level, ..trial }),
                None => game.position.id = id,
            }
        }
        game
    }
}

impl SavedGame {
    pub fn of(game: &Match) -> SavedGame {
        SavedGame {
            position: SavedPlaythrough::of(&game.playthrough),
            players: Players::of(&game.seats),
            earlier_wins: game.earlier_wins,
            is_aided: game.is_aided,
            hints_taken: game.hints_taken,
            trial: game.trial().cloned(),
            series: game.series.clone(),
            waiting: None,
        }
    }

    /// The round of a series that is kept here, whether it is this game or waits behind it.
    pub fn series_round(&self) -> Option<&SavedGame> {
        if self.series.is_some() { Some(self) } else { self.waiting.as_deref() }
    }

    /// The id of the level whose stars are at stake.
    pub(super) fn starred_id(&self) -> Option<&str> {
        self.trial.as_ref().map(|trial| &*trial.level).or(self.position.id.as_deref())
    }

    pub fn resume(&self, library: &Library) -> Option<Match> {
        let mut playthrough = self.position.open()?;
        playthrough.level = library.listed(&playthrough.level).cloned().unwrap_or(playthrough.level);
        Some(Match {
            playthrough,
            seats: self.players.seats(),
            purpose: self.trial.clone().map_or(Purpose::Ordinary, Purpose::Trial),
            earlier_wins: self.earlier_wins,
            is_aided: self.is_aided,
            hints_taken: self.hints_taken,
            series: self.series.clone(),
        })
    }
}

impl SavedPlaythrough {
    pub fn of(playthrough: &Playthrough) -> SavedPlaythrough {
        let (level, steps) = (&playthrough.level, playthrough.history.steps());
        // A long game would spend its time on addresses, and only short ones have equal pieces.
        let picks = steps.iter().take(200).map(|step| playthrough.game.rules.pick_of(&step.before, &step.mv));
        SavedPlaythrough {
            id: level.id.clone(),
            title: level.title.clone(),
            story: level.story.clone(),
            words: level.words.clone(),
            pack: level.family.clone(),
            hints: level.hints,
            game: level.spec.entry.name.into(),
            level_keys: level.spec.pairs(None),
            drawn_keys: playthrough.spec.pairs(Some(&level.spec)),
            moves: steps.iter().map(|step| step.mv.to_string()).collect(),
            picks: picks.map(|pick| pick.map(|pick| (pick.lane, pick.step))).collect(),
        }
    }

    pub fn open(&self) -> Option<Playthrough> {
        let spec = GameSpec::new(Entry::named(&self.game).ok()?).with_pairs(&self.level_keys).ok()?;
        let drawn = spec.with_pairs(&self.drawn_keys).ok()?;
        let level = Level {
            id: self.id.as_deref().map(plain),
            title: self.title.clone(),
            story: self.story.clone(),
            words: self.words.defused(),
            family: self.pack.clone(),
            hints: self.hints.min(Level::ALL_HINTS),
            ..Level::bare(spec)
        };
        let mut playthrough = Playthrough::begin_at(level, drawn);
        for (turn, text) in self.moves.iter().enumerate() {
            let (game, now) = (&playthrough.game.rules, playthrough.now());
            let pick =
                self.picks.get(turn).copied().flatten().filter(|&(lane, step)| game.lanes(now).get(lane) > Some(&step));
            let picked =
                pick.map(|(lane, step)| game.move_at(now, Pick { lane, step })).filter(|mv| mv.to_string() == *text);
            playthrough.make(picked.or_else(|| game.parse(now, text).ok())?).ok()?;
        }
        Some(playthrough)
    }
}
