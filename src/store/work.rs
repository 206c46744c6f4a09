//! A player's games and notebook: `work.json`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::file::Format;
use crate::play::work::{GameLog, LevelWork, Note, Origin};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WorkFile {
    /// Drawn when the file is first written.
    pub origin: Option<Origin>,
    /// By the key that a level's stars have.
    pub levels: BTreeMap<String, LevelWork>,
    /// What a later version has added to the same format.
    #[serde(flatten)]
    unknown: BTreeMap<String, serde_json::Value>,
}

/// Changes are kept, and not their result, so that they can be made on top of another running copy's.
#[derive(Clone, Debug)]
pub enum WorkChange {
    Game(GameLog),
    Hints(u32),
    Note(Note),
    /// From before the level had an id. It replaces nothing.
    Inherited(Box<LevelWork>),
}

impl Format for WorkFile {
    const NAME: &str = "work.json";
}

impl WorkFile {
    pub fn apply(&mut self, key: &str, change: &WorkChange) {
        let inherited = || if let WorkChange::Inherited(work) = change { (**work).clone() } else { Default::default() };
        let work = self.levels.entry(key.into()).or_insert_with(inherited);
        work.revision = work.revision.saturating_add(1);
        match change {
            WorkChange::Game(game) => work.add_game(game.clone()),
            WorkChange::Hints(count) => work.hints = work.hints.saturating_add(*count),
            WorkChange::Note(note) => work.note = note.clone(),
            WorkChange::Inherited(_) => {}
        }
    }
}
