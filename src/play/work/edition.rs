//! Tells whether a level, or a pack, has been edited.

use serde::{Deserialize, Serialize};

use crate::levels::{Course, Level, digest};

/// A short digest. It is stored, so it must be the same on every system and in every release.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Edition(String);

impl Edition {
    fn of(text: &str) -> Edition {
        Edition(digest(text))
    }

    /// It changes with the game that is played, and not with the level's words or look.
    pub fn of_rules(level: &Level) -> Edition {
        Edition::of(&level.spec.essentials_but_for_the_look())
    }

    /// It changes with what a child is asked or allowed, and not with the file's name, comments or spacing.
    pub fn of_course(course: &Course) -> Edition {
        let mut text = course.note.clone();
        for level in &course.levels {
            let question = level.question.as_deref().unwrap_or_default();
            text += &format!("\0{}\0{}\0{question}\0{}", level.spec.essentials(), level.story, level.hints);
        }
        Edition::of(&text)
    }
}
