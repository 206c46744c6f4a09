//! A page of the notebook.

use serde::{Deserialize, Serialize};

use super::edition::Edition;
use crate::play::riddles::Day;

/// Who the child says should start, to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Starter {
    Me,
    Other,
    /// On the start that is drawn, or on nothing, as in a drawn game.
    Depends,
}

/// The words are as they were typed, so they pass through `english::plain` before they are shown.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Note {
    /// Which positions are safe to leave.
    pub rule: String,
    pub starter: Option<Starter>,
    pub why: String,
    /// When it was last changed.
    pub day: Option<Day>,
    /// The level's, on that day.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Edition>,
}

impl Note {
    pub fn is_blank(&self) -> bool {
        self.rule.trim().is_empty() && self.starter.is_none() && self.why.trim().is_empty()
    }
}
