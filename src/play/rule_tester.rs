//! Tests any number of written rules against one level, which is solved once.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::guess::{Guess, Verdict};
use super::rule_question::{Asked, RuleQuestion};
use super::vary::Winners;
use crate::engine::Progress;
use crate::games::coach::Coords;
use crate::levels::Level;
use crate::maths::formula::{FormulaError, Rule};

pub(super) const NO_QUESTION: &str = "The computer cannot test a rule for this level, but your words are kept.";

/// Two wrong rules are compared at this many positions, from the end of the game back.
const POSITIONS_COMPARED: usize = 500;

/// Equal for two wrong rules of one level that pick out the same positions, however they are worded. It is not for
/// storing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RuleMeaning(u64);

/// What came of testing a rule. Each text is one or more whole sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RuleTest {
    Blank,
    Unreadable {
        why: String,
    },
    Holds {
        /// "The rule holds for every n from 0 to 10,000."
        extent: String,
    },
    Fails {
        /// To a player this is help.
        counterexample: String,
        meaning: RuleMeaning,
        /// Whether it is a list that is right for the whole map, and misses only what lies beyond.
        is_only_short: bool,
    },
    Untestable {
        why: String,
    },
}

impl RuleTest {
    /// None if it was not tested.
    pub fn holds(&self) -> Option<bool> {
        match self {
            RuleTest::Holds { .. } => Some(true),
            RuleTest::Fails { .. } => Some(false),
            RuleTest::Blank | RuleTest::Unreadable { .. } | RuleTest::Untestable { .. } => None,
        }
    }

    fn unreadable(error: FormulaError) -> RuleTest {
        RuleTest::Unreadable { why: format!("{}.", error.message.trim_end_matches('.')) }
    }
}

enum Truth {
    Positions(Guess<'static>),
    Key(Winners),
}

impl Truth {
    fn of(question: &RuleQuestion, progress: &Progress) -> Result<Truth, String> {
        Ok(match &question.asked {
            Asked::Positions(game, axes) => {
                Truth::Positions(Guess::as_far_as_known(game, *axes, progress)?.tabulated())
            }
            Asked::Key(_, vary) => {
                Truth::Key(Winners::solve(vary, vary.usual_bound(), progress).map_err(|why| why.to_string())?)
            }
        })
    }

    fn verdict_on(&self, rule: &Rule) -> Result<(Verdict, String), FormulaError> {
        match self {
            Truth::Positions(guess) => guess.test(rule).map(|verdict| (verdict, guess.explain(rule, verdict))),
            Truth::Key(winners) => winners.test(rule).map(|verdict| (verdict, winners.explain(rule, verdict))),
        }
    }

    /// The first counterexample tells apart rules that differ only far from the end.
    fn meaning_of(&self, rule: &Rule, counterexample: Coords) -> RuleMeaning {
        let places: Box<dyn Iterator<Item = Coords>> = match self {
            Truth::Positions(guess) => Box::new(guess.places()),
            Truth::Key(winners) => Box::new(winners.span.clone().map(|value| Coords::of(&[value]))),
        };
        let mut hasher = DefaultHasher::new();
        counterexample.0.hash(&mut hasher);
        places.take(POSITIONS_COMPARED).for_each(|at| rule.holds(&at.0).ok().hash(&mut hasher));
        RuleMeaning(hasher.finish())
    }
}

/// It may be shared between threads.
pub struct RuleTester {
    question: Option<RuleQuestion>,
    /// Or why it is not known.
    truth: Result<Truth, String>,
    /// By formula, and whether it was a list. Only a right rule is slow to test, and a class writes few of those.
    tested: Mutex<FxHashMap<(String, bool), RuleTest>>,
}

impl RuleTester {
    /// Solves the level, which may be slow. If that is refused or cancelled, its rules are untestable.
    pub fn new(level: &Level, progress: &Progress) -> RuleTester {
        let question = RuleQuestion::of(level);
        let truth = question.as_ref().ok_or(NO_QUESTION.into()).and_then(|question| Truth::of(question, progress));
        RuleTester { question, truth, tested: Mutex::default() }
    }

    pub fn test(&self, text: &str) -> RuleTest {
        if text.trim().is_empty() {
            return RuleTest::Blank;
        }
        let Some(question) = &self.question else { return RuleTest::Untestable { why: NO_QUESTION.into() } };
        let rule = match question.read(text) {
            Ok(rule) => rule,
            Err(error) => return RuleTest::unreadable(error),
        };
        let tested = || self.tested.lock().unwrap_or_else(PoisonError::into_inner);
        let name = (rule.read_as().formula.clone(), rule.is_a_list());
        if let Some(known) = tested().get(&name) {
            return known.clone();
        }
        let test = self.test_afresh(&rule, question);
        tested().insert(name, test.clone());
        test
    }

    fn test_afresh(&self, rule: &Rule, question: &RuleQuestion) -> RuleTest {
        let truth = match &self.truth {
            Ok(truth) => truth,
            Err(why) => return RuleTest::Untestable { why: why.clone() },
        };
        match truth.verdict_on(rule) {
            Err(error) => RuleTest::unreadable(error),
            Ok((Verdict::Holds, extent)) => RuleTest::Holds { extent },
            Ok((Verdict::Untested { .. }, why)) => RuleTest::Untestable { why },
            Ok((verdict @ Verdict::Fails(at, _), counterexample)) => RuleTest::Fails {
                counterexample,
                meaning: truth.meaning_of(rule, at),
                is_only_short: rule.is_a_list() && verdict.stops_with(question.map()),
            },
        }
    }
}
