//! One pack, by itself and in order.

use super::{Diagnostic, Level};

#[derive(Clone)]
pub struct Course {
    /// What it is opened by: its file as that was typed, or a shipped course's name.
    pub name: String,
    pub title: String,
    /// Shown at the top. It may be empty.
    pub note: String,
    /// Never empty. Each has the id that its stars and work are found by.
    pub levels: Vec<Level>,
    pub warnings: Vec<Diagnostic>,
    pub is_shipped: bool,
    pub(super) written_ids: Vec<String>,
}

impl Course {
    /// The id of a level as the pack has it, for people to read.
    pub fn written_id(&self, place: usize) -> &str {
        &self.written_ids[place]
    }

    /// For a sentence: its id, or "level 3" if the pack gives it none.
    pub fn called(&self, place: usize) -> String {
        match self.levels[place].numbered_in {
            Some(_) => format!("level {}", place + 1),
            None => self.written_id(place).into(),
        }
    }

    /// By a level's id in the library.
    pub fn place_of(&self, id: &str) -> Option<usize> {
        self.levels.iter().position(|level| level.id.as_deref() == Some(id))
    }
}
