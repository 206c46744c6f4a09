//! Levels, and the TOML packs that hold them.

mod document;
mod fault;
mod library;
mod pack;
mod tidy;
mod writer;

pub use document::Document;
pub use fault::{Fault, Place};
pub use library::Library;
pub use pack::Pack;

use crate::catalog::Setting;
use crate::games::keys::Key;

const HINTS: Key = Key::number("hints", "Highest hint", 0, Level::ALL_HINTS as u64, "4");

#[derive(Clone)]
pub struct Level {
    /// What `nimcade play` knows it by. None for a game whose keys were set on the spot.
    pub id: Option<String>,
    pub title: String,
    pub story: String,
    /// The title of its pack.
    pub family: String,
    /// Neighbours with the same group share a row of the menu, each under its label.
    pub group: Option<String>,
    pub label: Option<String>,
    /// The highest rung of the hint ladder that is allowed.
    pub hints: u8,
    pub is_built_in: bool,
    /// Always checked.
    pub setting: Setting,
}

impl Level {
    pub const ALL_HINTS: u8 = 4;

    /// A level with no story, from a setting that has been checked.
    pub fn bare(setting: Setting) -> Level {
        Level {
            id: None,
            title: setting.entry.title.to_string(),
            story: String::new(),
            family: String::new(),
            group: None,
            label: None,
            hints: Level::ALL_HINTS,
            is_built_in: false,
            setting,
        }
    }

    /// This level under other rules. Its id, title and story would no longer be true, so they go.
    pub fn with(&self, setting: Setting) -> Level {
        if setting == self.setting { self.clone() } else { Level { hints: self.hints, ..Level::bare(setting) } }
    }
}
