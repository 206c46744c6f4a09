//! What a level's author says of the game, in place of what the program would.

use serde::{Deserialize, Serialize};

use crate::catalog::GameSpec;
use crate::draw::text;
use crate::english::plain;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct AuthorsWords {
    /// The rules.
    pub instructions: Option<String>,
    /// The second hint.
    pub nudge: Option<String>,
    /// The last hint. An empty line starts another step.
    pub why: Option<String>,
    /// A rule for the positions that are safe to leave, which `check` tests.
    pub safe: Option<String>,
}

fn numbers_in(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()).collect()
}

impl AuthorsWords {
    pub const KEYS: [&str; 4] = ["instructions", "nudge", "why", "safe"];

    /// The most lines that they are given above the board.
    pub const INSTRUCTION_LINES: usize = 4;

    /// Why the words of this key would not be shown whole in the smallest window, if they would not.
    pub(super) fn too_long(key: &str, words: &str) -> Option<String> {
        let (columns, most) = match key {
            "instructions" => (78, AuthorsWords::INSTRUCTION_LINES),
            "nudge" => (70, 3),
            _ => return None,
        };
        let lines = text::wrapped(words, columns).len();
        (lines > most)
            .then(|| format!("{key} takes {lines} lines in a small window, which has room for {most}. Shorten it."))
    }

    pub fn is_empty(&self) -> bool {
        *self == AuthorsWords::default()
    }

    pub(super) fn by_key(mut text_of: impl FnMut(&'static str) -> Option<String>) -> AuthorsWords {
        let [instructions, nudge, why, safe] = AuthorsWords::KEYS.map(&mut text_of);
        AuthorsWords { instructions, nudge, why, safe }
    }

    pub fn keyed(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let texts = [&self.instructions, &self.nudge, &self.why, &self.safe];
        AuthorsWords::KEYS.into_iter().zip(texts).filter_map(|(key, text)| Some((key, text.as_deref()?)))
    }

    pub(super) fn of_key(&self, wanted: &str) -> Option<&str> {
        self.keyed().find(|(key, _)| *key == wanted).map(|(_, text)| text)
    }

    fn kept(&self, keep: impl Fn(&str, &str) -> Option<String>) -> AuthorsWords {
        AuthorsWords::by_key(|key| keep(key, self.of_key(key)?))
    }

    /// For words that come from a stored file.
    pub fn defused(&self) -> AuthorsWords {
        self.kept(|_, text| Some(text.lines().map(plain).collect::<Vec<_>>().join("\n")))
    }

    /// Those that are still true when the game changes. At another size the rules hold, unless they name a number
    /// that has changed. A reason may rest on the very start, so it always goes.
    pub(super) fn still_true(&self, old: &GameSpec, new: &GameSpec) -> AuthorsWords {
        if self.is_empty() || old.idea() != new.idea() {
            return AuthorsWords::default();
        }
        let changed = old.params().into_iter().filter(|param| !param.kind.is_written());
        let changed = changed.filter(|param| old.values.get(param.name) != new.values.get(param.name));
        let old_values: Vec<String> = changed.map(|param| old.values.get(param.name).to_string()).collect();
        let is_outdated = |number: &&str| old_values.iter().any(|value| numbers_in(value).contains(number));
        self.kept(|key, text| (key != "why" && !numbers_in(text).iter().any(is_outdated)).then(|| text.into()))
    }
}
