//! One pack, by itself and in order.

use std::path::Path;

use super::{Diagnostic, Level, Library, Pack};
use crate::error::Error;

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
    written_ids: Vec<String>,
}

impl Course {
    /// The id of a level as the pack has it, for people to read.
    pub fn written_id(&self, place: usize) -> &str {
        &self.written_ids[place]
    }
}

impl Library {
    /// The pack that a word on the command line names. From then on its levels are in the library, and earn stars.
    pub fn open_course(&mut self, name: &str) -> Result<Course, Error> {
        let Pack { levels, diagnostics, warnings, .. } = Pack::read(Path::new(name));
        if let Some(diagnostic) = diagnostics.first() {
            return Err(Error::in_file(diagnostic));
        }
        let unlisted: Vec<Level> = levels.iter().filter(|level| self.listed(level).is_none()).cloned().collect();
        self.levels.extend(unlisted);
        let written_ids = levels.iter().map(|level| level.id.clone().unwrap_or_default()).collect();
        Ok(Course {
            name: name.into(),
            title: levels[0].family.clone(),
            note: String::new(),
            levels,
            warnings,
            written_ids,
        })
    }
}
