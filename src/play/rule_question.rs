//! The question that a level's rule answers.

use fastrand::Rng;

use super::playthrough::Playthrough;
use super::region::Region;
use super::subject::{Subject, question_about};
use super::which_n::WhichN;
use crate::catalog::Game;
use crate::levels::Level;
use crate::maths::formula::{FormulaError, Rule};

/// It depends on the level alone, so that a child and a teacher are asked the same.
#[derive(Clone)]
pub struct RuleQuestion {
    pub(super) game: Game,
    /// None if it is about positions.
    pub(super) which_n: Option<WhichN>,
    pub(super) map: Region,
}

impl RuleQuestion {
    /// That of the level's first map. None if no rule can describe its game. Solves nothing.
    pub fn of(level: &Level) -> Option<RuleQuestion> {
        let played = Playthrough::begin(level, &mut Rng::with_seed(0));
        // Who wins at each value of a key would be true of one draw only.
        let is_drawn = played.spec != level.spec;
        let which_n = match Subject::all_of(&played).next()? {
            Subject::Positions => None,
            Subject::Key(_) if is_drawn => return None,
            Subject::Key(vary) => Some(WhichN::of(&played.spec, *vary)),
        };
        let map = which_n.as_ref().map(WhichN::region).or_else(|| played.game.axes().map(Region::of_map))?;
        Some(RuleQuestion { game: played.game, which_n, map })
    }

    /// "Which positions are safe to leave? Here n is the pennies left."
    pub fn words(&self) -> String {
        question_about(self.map.axes, self.which_n.as_ref())
    }

    /// The letters that a rule may use.
    pub fn letters(&self) -> &'static [&'static str] {
        self.map.axes.names()
    }

    pub fn read(&self, text: &str) -> Result<Rule, FormulaError> {
        Rule::parse(text, self.letters())
    }
}
