//! What a child is called, and when two names are one child's.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::english::{Noun, is_control, joined};
use crate::levels::digest;

/// A digest of a name that a player has given up. It finds their earlier hand-ins, and hands in no old name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct FormerName(String);

/// Never empty, and safe to print. Two names are equal if they differ only in letter case, spaces, or how a keyboard
/// has put their accents together.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PlayerName(String);

impl PlayerName {
    /// In letters.
    pub const LONGEST: usize = 60;

    pub fn new(typed: &str) -> Result<PlayerName, String> {
        let visible: String = typed.nfc().filter(|&c| c.is_whitespace() || !is_control(c)).collect();
        match joined(visible.split_whitespace(), " ") {
            name if name.is_empty() => Err("A name needs at least one letter.".into()),
            name if name.chars().count() > PlayerName::LONGEST => {
                Err(format!("That name is too long. Use {} letters or fewer.", PlayerName::LONGEST))
            }
            name => Ok(PlayerName(name)),
        }
    }

    /// For a player who has never been asked.
    pub fn unnamed() -> PlayerName {
        PlayerName("Player 1".into())
    }

    /// Such a name says nothing about who it is, so two of them need not be one child.
    pub fn is_unnamed(&self) -> bool {
        *self == PlayerName::unnamed()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// `Ada's stars`. None for a player with no name.
    pub fn owning(&self, things: &str) -> Option<String> {
        (!self.is_unnamed()).then(|| format!("{self}'s {things}"))
    }

    pub fn warning_of_removal(&self, stars: u64) -> String {
        let stars = if stars == 0 { String::new() } else { Noun("star", "stars").count(stars) + ", " };
        format!("Removing {self} takes away their {stars}maps, notebook, streak, games and workshop drafts.")
    }

    pub fn as_former(&self) -> FormerName {
        FormerName(digest(&self.folded()))
    }

    /// For putting names in order and finding one, whatever their accents.
    pub fn as_filed(&self) -> String {
        self.folded().nfd().filter(|&c| !is_combining_mark(c)).collect()
    }

    /// The same for equal names. Going through capitals joins `ß` to `ss`, and `ς` to `σ`.
    pub fn folded(&self) -> String {
        self.0
            .nfkc()
            .flat_map(char::to_lowercase)
            .flat_map(char::to_uppercase)
            .flat_map(char::to_lowercase)
            .nfc()
            .collect()
    }
}

impl PartialEq for PlayerName {
    fn eq(&self, other: &PlayerName) -> bool {
        self.folded() == other.folded()
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl TryFrom<String> for PlayerName {
    type Error = String;

    fn try_from(text: String) -> Result<PlayerName, String> {
        PlayerName::new(&text)
    }
}

impl From<PlayerName> for String {
    fn from(name: PlayerName) -> String {
        name.0
    }
}
