//! A level as a pack of its own, and a name for it.

use super::{Level, Library};
use crate::catalog::Entry;
use crate::english::joined;
use crate::params::Value;

/// In letters. An id names the file too, and 48 letters of any script fit in the 255 bytes that a disk allows.
const LONGEST_STEM: usize = 48;

/// The pack that the arcade saves levels in.
pub const MY_LEVELS: &str = "My levels";

fn string(text: &str) -> String {
    toml::Value::String(text.into()).to_string()
}

/// Several moves get a line each.
fn laid_out(value: &Value) -> String {
    match value {
        Value::Lines(lines) if lines.len() > 1 => {
            format!("[\n{}]", joined(lines.iter().map(|line| format!("    {},\n", string(line))), ""))
        }
        _ => value.as_toml(),
    }
}

impl Level {
    pub fn as_pack(&self, id: &str) -> String {
        format!("title = {}\n\n[[level]]\nid = {}\n{}", string(MY_LEVELS), string(id), self.as_text())
    }

    /// Its own keys, without an id.
    pub fn as_text(&self) -> String {
        let mut lines = vec![format!("title = {}", string(&self.title))];
        lines.extend((!self.story.is_empty()).then(|| format!("story = {}", string(&self.story))));
        lines.push(format!("game = {}", string(self.spec.entry.name)));
        lines.extend(self.spec.written().map(|(name, value)| format!("{name} = {}", laid_out(value))));
        let question = self.question.as_deref().map(|question| ("question", question));
        let texts =
            self.words.keyed().chain(question).chain(self.seating.keyed().map(|(key, word)| (key, word as &str)));
        let texts = texts.filter(|(key, _)| !self.spec.has_own_name(key));
        lines.extend(texts.map(|(key, text)| format!("{key} = {}", string(text))));
        lines.extend((self.hints < Level::ALL_HINTS).then(|| format!("hints = {}", self.hints)));
        lines.extend(self.side_trip.map(|flag| format!("side_trip = {flag}")));
        lines.join("\n") + "\n"
    }
}

impl Library {
    /// Lists a level that has just been saved. Reading the whole folder again could renumber levels under a game that
    /// is being played.
    pub fn add(&mut self, level: Level) {
        let last_of_family = self.in_menu().iter().rposition(|other| other.shares_a_pack_with(&level));
        self.levels.insert(last_of_family.map_or(self.in_menu().len(), |last| last + 1), level);
    }

    pub fn is_taken(&self, id: &str) -> bool {
        self.place_of(id).is_some() || Entry::named(id).is_ok()
    }

    /// Ids that no level has, without end. They hold only letters, digits and hyphens, so each is a safe file name.
    pub fn free_ids(&self, level: &Level) -> impl Iterator<Item = String> {
        let title = level.title.to_lowercase();
        let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let stem: String = joined(["my"].into_iter().chain(words), "-").chars().take(LONGEST_STEM).collect();
        let stem = stem.trim_end_matches('-').to_string();
        let ids = (1..).map(move |copy| if copy == 1 { stem.clone() } else { format!("{stem}-{copy}") });
        ids.filter(|id| self.place_of(id).is_none())
    }
}
