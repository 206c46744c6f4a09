//! A level's page of the notebook, while it is open: what may be said of the rule on it.

use std::sync::Arc;

use super::denied::Denied;
use super::help::Help;
use super::r#match::{Match, Purpose};
use super::rule_question::RuleQuestion;
use super::rule_tester::{NO_QUESTION, RuleMeaning, RuleTest, RuleTester};
use crate::engine::{Progress, Unsolved};
use crate::levels::{Level, Library};

const IN_A_RUN: &str = "No rule is tested while you play for the third star.";

/// What the player is shown of a rule.
#[derive(Debug, PartialEq)]
pub enum RuleMark<'a> {
    Blank,
    /// It has changed since it was last tested.
    Untested,
    Unreadable(&'a str),
    Untestable(&'a str),
    /// With how far it was tested.
    Holds(&'a str),
    /// It fails, but only beyond the map.
    ShortList,
    /// It fails, and the player may ask where.
    Fails,
    /// It fails, and this level does not say where.
    FailsUntold,
    Counterexample(&'a str),
}

/// Testing that may be slow, for the worker thread.
pub struct RuleJob {
    level: Level,
    tester: Option<Arc<RuleTester>>,
    rule: String,
}

pub struct Tested {
    tester: Arc<RuleTester>,
    rule: String,
    test: RuleTest,
}

impl RuleJob {
    pub fn run(self, progress: &Progress) -> Result<Tested, Unsolved> {
        let tester = self.tester.unwrap_or_else(|| Arc::new(RuleTester::new(&self.level, progress)));
        // A tester that was stopped would call every rule untestable.
        progress.report(1, 1)?;
        Ok(Tested { test: tester.test(&self.rule), tester, rule: self.rule })
    }
}

pub struct NotebookPage {
    /// One that is in the library.
    pub level: Level,
    pub question: Option<RuleQuestion>,
    /// The last rule that was tried on the map of the game underneath.
    pub rule_from_the_map: Option<String>,
    may_test: bool,
    tested: Option<Tested>,
    /// The wrong rules whose counterexamples have been counted as help. Seeing one again costs nothing.
    corrected: Vec<RuleMeaning>,
}

impl Match {
    /// The level on whose page this game is written about.
    pub fn notebook_level<'a>(&self, library: &'a Library) -> Result<&'a Level, Denied> {
        if self.series.is_some() || matches!(self.purpose, Purpose::FromMap | Purpose::Practice) {
            return Err(Denied::NoPageHere);
        }
        let place = self.starred_level(library).and_then(|id| library.place_of(&id));
        place.map(|place| &library.levels[place]).ok_or(Denied::NoPage)
    }
}

impl NotebookPage {
    /// Solves nothing.
    pub fn of(level: &Level) -> NotebookPage {
        NotebookPage {
            level: level.clone(),
            question: RuleQuestion::of(level),
            rule_from_the_map: None,
            may_test: true,
            tested: None,
            corrected: Vec::new(),
        }
    }

    pub fn over(game: &Match, rule_from_the_map: Option<&str>, library: &Library) -> Result<NotebookPage, Denied> {
        let page = NotebookPage::of(game.notebook_level(library)?);
        let rule_from_the_map = rule_from_the_map.filter(|_| page.question.is_some()).map(String::from);
        Ok(NotebookPage { rule_from_the_map, may_test: game.allows_a_rule_test(), ..page })
    }

    fn test_of(&self, rule: &str) -> Option<&RuleTest> {
        self.tested.as_ref().filter(|tested| tested.rule == rule).map(|tested| &tested.test)
    }

    /// None if the rule needs no test, or may have none.
    pub fn job(&self, rule: &str) -> Option<RuleJob> {
        (self.mark(rule) == RuleMark::Untested).then(|| RuleJob {
            level: self.level.clone(),
            tester: self.tested.as_ref().map(|tested| tested.tester.clone()),
            rule: rule.into(),
        })
    }

    pub fn learn(&mut self, tested: Tested) {
        self.tested = Some(tested);
    }

    pub fn mark(&self, rule: &str) -> RuleMark<'_> {
        match self.test_of(rule) {
            _ if rule.trim().is_empty() => RuleMark::Blank,
            _ if self.question.is_none() => RuleMark::Untestable(NO_QUESTION),
            _ if !self.may_test => RuleMark::Untestable(IN_A_RUN),
            None => RuleMark::Untested,
            Some(RuleTest::Blank) => RuleMark::Blank,
            Some(RuleTest::Unreadable { why }) => RuleMark::Unreadable(why),
            Some(RuleTest::Untestable { why }) => RuleMark::Untestable(why),
            Some(RuleTest::Holds { extent }) => RuleMark::Holds(extent),
            Some(RuleTest::Fails { is_only_short: true, .. }) if Help::Confirmation.is_allowed_in(&self.level) => {
                RuleMark::ShortList
            }
            Some(RuleTest::Fails { counterexample, meaning, .. }) if self.corrected.contains(meaning) => {
                RuleMark::Counterexample(counterexample)
            }
            Some(RuleTest::Fails { .. }) if Help::Correction.is_allowed_in(&self.level) => RuleMark::Fails,
            Some(RuleTest::Fails { .. }) => RuleMark::FailsUntold,
        }
    }

    /// Whether one is now shown that was not before. If so, it has to be counted as help.
    #[must_use]
    pub fn ask_for_a_counterexample(&mut self, rule: &str) -> bool {
        let (RuleMark::Fails, Some(&RuleTest::Fails { meaning, .. })) = (self.mark(rule), self.test_of(rule)) else {
            return false;
        };
        self.corrected.push(meaning);
        true
    }
}
