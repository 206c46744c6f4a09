//! The opponent and the seat that a level opens with.

use serde::{Deserialize, Serialize};

use crate::engine::Skill;

/// Who moves first against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum First {
    Me,
    Computer,
}

impl First {
    pub const ALL: [First; 2] = [First::Me, First::Computer];

    pub fn name(self) -> &'static str {
        ["me", "computer"][self as usize]
    }
}

/// Only what the set-up first shows. The player may change both, so every star stays within reach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Seating {
    pub skill: Option<Skill>,
    pub first: Option<First>,
}

impl Seating {
    pub fn is_unset(&self) -> bool {
        *self == Seating::default()
    }

    pub fn keyed(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let words = [("skill", self.skill.map(Skill::name)), ("first", self.first.map(First::name))];
        words.into_iter().filter_map(|(key, word)| Some((key, word?)))
    }
}
