//! Levels, and the TOML packs that hold them.

mod authors_words;
mod built_in;
mod course;
mod document;
mod encoding;
mod enrolment;
mod level_reader;
mod library;
mod pack;
mod pack_file;
mod pack_reader;
mod seating;
mod syntax;
#[cfg(test)]
mod tests;
mod tidy;
mod values;
mod writer;

use crate::diagnostic::Diagnostic;
pub use authors_words::AuthorsWords;
pub use course::Course;
pub use document::Document;
pub use encoding::misreadings;
pub use library::{Found, Library};
pub use pack::Pack;
pub use pack_file::{FiledLevel, PackFile, are_numbered_apart, digest};
pub use seating::{First, Seating};
pub use values::last_one_counts;
pub use writer::{LevelCopy, MY_LEVELS};

use crate::catalog::GameSpec;
use crate::params::{Kind, Param};

const HINTS: Param = Param::number("hints", "Highest hint", 0, Level::ALL_HINTS as u64, "4");
const SIDE_TRIP: Param = Param::new("side_trip", "Off the path", Kind::Flag, "false");

#[derive(Clone)]
pub struct Level {
    /// What `nimcade play` knows it by. None for a game whose keys were set on the spot.
    pub id: Option<String>,
    /// If the id is only the level's place in a pack: the file's name, less `.toml`.
    pub numbered_in: Option<String>,
    /// For a built-in level that came after the first release, whose id a user's level may already have: the id that
    /// is always its own. Its stars are stored under that.
    pub spare_id: Option<String>,
    pub title: String,
    pub story: String,
    /// What the teacher asks about it.
    pub question: Option<String>,
    pub words: AuthorsWords,
    /// The title of its pack.
    pub family: String,
    /// Neighbours with the same group share a row of the menu, each under its label.
    pub group: Option<String>,
    pub label: Option<String>,
    /// Whether "Next" passes it by. With None, it does if the level is a near-copy of an earlier one.
    pub side_trip: Option<bool>,
    /// The highest rung of the hint ladder that is allowed.
    pub hints: u8,
    pub seating: Seating,
    pub is_built_in: bool,
    /// Always checked.
    pub spec: GameSpec,
}

impl Level {
    pub const ALL_HINTS: u8 = 4;

    /// A level with no story, from a spec that has been checked.
    pub fn bare(spec: GameSpec) -> Level {
        Level {
            id: None,
            numbered_in: None,
            title: spec.entry.title.to_string(),
            spare_id: None,
            story: String::new(),
            question: None,
            words: AuthorsWords::default(),
            family: String::new(),
            group: None,
            label: None,
            side_trip: None,
            hints: Level::ALL_HINTS,
            seating: Seating::default(),
            is_built_in: false,
            spec,
        }
    }

    /// The question, for a place where nothing else says that it is one. It may be empty.
    pub fn asked(&self) -> String {
        self.question.as_ref().map(|question| format!("To think about: {question}")).unwrap_or_default()
    }

    /// In any letter case.
    fn has_id(&self, id: &str) -> bool {
        self.id.iter().chain(&self.spare_id).any(|own| own.to_lowercase() == id.trim().to_lowercase())
    }

    /// For neighbours in the library. Files with one title make one pack.
    pub fn shares_a_pack_with(&self, other: &Level) -> bool {
        self.family == other.family && self.is_built_in == other.is_built_in
    }

    /// This level under other rules. Its id, title, story and question would no longer be true, so they go.
    pub fn with(&self, spec: GameSpec) -> Level {
        if spec == self.spec {
            return self.clone();
        }
        let words = self.words.still_true(&self.spec, &spec);
        Level { hints: self.hints, seating: self.seating, words, ..Level::bare(spec) }
    }
}
