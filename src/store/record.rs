//! What a player has achieved and chosen: `progress.json`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::file::Format;
use crate::coach::Marks;
use crate::engine::Skill;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// By level id.
    pub stars: BTreeMap<String, u8>,
    /// By the game and its keys.
    pub maps: BTreeMap<String, Marks>,
    /// The best result of each Wythoff lesson.
    pub lessons: BTreeMap<String, Score>,
    pub players: Option<Players>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score {
    pub right: u32,
    pub asked: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Players {
    pub vs_computer: bool,
    pub skill: Skill,
    pub swapped: bool,
    pub names: [String; 2],
}

impl Format for Record {
    const NAME: &str = "progress.json";
    const VERSION: u64 = 1;
}

impl Record {
    pub fn stars_of(&self, id: Option<&str>) -> u8 {
        id.and_then(|id| self.stars.get(id)).map_or(0, |&stars| stars.min(3))
    }

    /// Stars are never taken away.
    pub fn award(&mut self, id: &str, stars: u8) {
        self.stars.insert(id.into(), stars.max(self.stars_of(Some(id))));
    }
}
