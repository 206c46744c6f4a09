//! The question that a level's rule answers.

use std::sync::OnceLock;

use fastrand::Rng;

use super::playthrough::Playthrough;
use super::region::Region;
use super::subject::{Subject, question_about_a_key, question_about_positions};
use super::vary::{Vary, Winners};
use super::which_n::WhichN;
use crate::catalog::{Game, GameSpec};
use crate::games::coach::Axes;
use crate::levels::Level;
use crate::maths::formula::{FormulaError, Rule};

pub(super) enum Asked {
    Positions(Game, Axes),
    Key(GameSpec, Box<Vary>),
}

/// It depends on the level alone, so that a child and a teacher are asked the same.
pub struct RuleQuestion {
    pub(super) asked: Asked,
    /// Finding where a key's map ends can take a search, so it waits until it is needed.
    map: OnceLock<Region>,
}

impl RuleQuestion {
    /// That of the level's first map. None if no rule can describe its game. Solves nothing.
    pub fn of(level: &Level) -> Option<RuleQuestion> {
        let played = Playthrough::begin(level, &mut Rng::with_seed(0));
        let subject = Subject::all_of(&played).next()?;
        let asked = match subject {
            Subject::Positions => Asked::Positions(played.game.clone(), played.game.axes()?),
            // Who wins at each value would be true of one random start only.
            Subject::Key(_) if played.spec != level.spec => return None,
            Subject::Key(vary) => Asked::Key(played.spec, vary),
        };
        Some(RuleQuestion { asked, map: OnceLock::new() })
    }

    /// "Which positions are safe to leave? Here n is how many are left."
    pub fn words(&self) -> String {
        match &self.asked {
            Asked::Positions(_, axes) => question_about_positions(*axes),
            Asked::Key(_, vary) => question_about_a_key(vary),
        }
    }

    /// What its terms mean.
    pub fn gloss(&self) -> &'static str {
        match self.asked {
            Asked::Positions(..) => "Safe to leave (a P-position) means the next player to move loses.",
            Asked::Key(..) => "Player 2 is whoever moves second, and both play their best.",
        }
    }

    /// The letters that a rule may use.
    pub fn letters(&self) -> &'static [&'static str] {
        match self.asked {
            Asked::Positions(_, axes) => axes.names(),
            Asked::Key(..) => Winners::NAMES,
        }
    }

    pub(super) fn map(&self) -> &Region {
        self.map.get_or_init(|| match &self.asked {
            Asked::Positions(_, axes) => Region::of_map(*axes),
            Asked::Key(spec, vary) => WhichN::of(spec, Vary::clone(vary)).region(),
        })
    }

    pub fn read(&self, text: &str) -> Result<Rule, FormulaError> {
        Rule::parse(text, self.letters())
    }
}
