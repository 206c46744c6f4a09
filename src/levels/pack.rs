//! A pack of levels, and every mistake in it.

use std::path::Path;

use super::document::Document;
use super::level_reader::{Landmarks, LevelReader};
use super::pack_reader::{self, Contents};
use super::{Diagnostic, Level, built_in};
use crate::english::plain;

/// The sound levels of a file, and what is wrong with the others.
#[derive(Default)]
pub struct Pack {
    /// None where the file's name stands in for it.
    pub title: Option<String>,
    pub note: String,
    pub levels: Vec<Level>,
    pub diagnostics: Vec<Diagnostic>,
    /// These keep no level from opening.
    pub warnings: Vec<Diagnostic>,
    landmarks: Landmarks,
}

/// Editors add endings of their own. The word processors' are here so that their files are told why they do not load.
pub(super) fn is_pack_name(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name.rsplit_once(".toml").is_some_and(|(_, added)| ["", ".txt", ".rtf", ".doc", ".docx", ".odt"].contains(&added))
}

/// The file's name, less `.toml`.
pub(super) fn stem_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.to_ascii_lowercase().rfind(".toml").map_or(&*name, |end| &name[..end]).into()
}

/// The name and text of the shipped course that this word stands for, unless a file has that name.
pub(super) fn shipped(word: &Path) -> Option<(&'static str, &'static str)> {
    let found = built_in::COURSES.iter().find(|(name, _)| word.as_os_str().eq_ignore_ascii_case(name));
    found.copied().filter(|_| !word.is_file())
}

impl Pack {
    /// Whether a word on the command line is meant as a whole pack: a file, or a shipped course.
    pub fn is_named_by(word: &str) -> bool {
        is_pack_name(word) || Path::new(word).is_file() || shipped(Path::new(word)).is_some()
    }

    /// A file, or else the shipped course of this name.
    pub fn read(path: &Path) -> Pack {
        if let Some((name, text)) = shipped(path) {
            return Pack::of(&Document::new(name, text), name);
        }
        match Document::read(path) {
            Ok(document) => Pack::of(&document, &stem_of(path)),
            Err(diagnostic) => Pack { diagnostics: vec![diagnostic], ..Pack::default() },
        }
    }

    /// A fault that solving has found, shown at this key if the level has it.
    pub fn fault_at(&self, level: &Level, key: &'static str, message: &str) -> Option<Diagnostic> {
        let landmark = self.landmarks.get(&(level.id.clone()?, key))?;
        Some(Diagnostic { message: plain(message), ..landmark.clone() })
    }

    /// `stem` stands in for a missing title or id.
    pub fn of(document: &Document, stem: &str) -> Pack {
        let mut reader = LevelReader::new(document, stem, built_in::levels);
        let Contents { title, note, levels } = pack_reader::read(&mut reader);
        reader.diagnostics.sort_by_key(Diagnostic::line);
        let warnings = document.doubt.iter().cloned().chain(reader.values.warnings).collect();
        Pack { title, note, levels, diagnostics: reader.diagnostics, warnings, landmarks: reader.landmarks }
    }
}
