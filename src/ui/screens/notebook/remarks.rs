//! What is said under the rule.

use crate::draw::{Rgb, Theme};
use crate::english::grouped;
use crate::maths::formula::Rule;
use crate::play::{NotebookPage, RuleMark, brief_words};
use crate::ui::widgets::TextField;

/// What the button under the rule does.
#[derive(Clone, Copy, PartialEq)]
pub enum Offer {
    CopyFromTheMap,
    Counterexample,
}

impl Offer {
    pub fn of(page: &NotebookPage, rule: &str) -> Option<Offer> {
        match page.mark(rule) {
            RuleMark::Blank => page.rule_from_the_map.is_some().then_some(Offer::CopyFromTheMap),
            RuleMark::Fails => Some(Offer::Counterexample),
            _ => None,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Offer::CopyFromTheMap => "Copy my rule from the map",
            Offer::Counterexample => "Show me where",
        }
    }
}

pub struct Remarks {
    /// How the rule was read, or else how to write one.
    pub reading: String,
    /// Each has a sign and words of its own, so that its colour need not be seen.
    pub mark: Option<(String, Rgb)>,
    pub offer: Option<Offer>,
    pub detail: String,
}

pub struct Circumstances {
    /// How far a test has come, while there is one.
    pub progress: Option<f32>,
    pub is_a_star_at_stake: bool,
}

fn reading_of(page: &NotebookPage, rule: &TextField) -> String {
    match page.question.as_ref().map(|question| question.read(rule.text())) {
        _ if rule.is_cut() => {
            format!("! The end did not fit: a rule has up to {} letters.", grouped(Rule::LONGEST as u64))
        }
        None => "Use your own words.".into(),
        Some(Ok(read)) => format!("I read that as: {}", brief_words(&read)),
        Some(Err(_)) => "Answer in words, with a list, or with a formula.".into(),
    }
}

impl Remarks {
    pub fn on(page: &NotebookPage, rule: &TextField, now: Circumstances, theme: Theme) -> Remarks {
        let marked = |words: &str, colour| Some((words.to_string(), colour));
        let fails = marked("✗ It does not hold", theme.warn);
        let gloss = page.question.as_ref().map_or("", |question| question.gloss());
        let (mark, detail) = match (page.mark(rule.text()), now.progress) {
            (RuleMark::Blank, _) => match &page.rule_from_the_map {
                Some(tried) => (None, format!("On the map you tried: {tried}")),
                None => (None, gloss.into()),
            },
            (RuleMark::Untested, Some(done)) => {
                (marked(&format!("Testing {:.0}%", done * 100.0), theme.dim), gloss.into())
            }
            (RuleMark::Untested, None) => (marked("Not tested yet", theme.dim), gloss.into()),
            (RuleMark::Unreadable(why), _) => (marked("? I cannot read that", theme.gold), why.into()),
            (RuleMark::Untestable(why), _) => (marked("Not tested", theme.dim), why.into()),
            (RuleMark::Holds(extent), _) => {
                (marked("✓ It holds", theme.hint), format!("{extent} That is only a check: can you say why?"))
            }
            (RuleMark::ShortList, _) => {
                (fails, "Your list is right for the map. There are more beyond it: can you find a rule?".into())
            }
            (RuleMark::Fails, _) if now.is_a_star_at_stake => {
                (fails, "Being shown counts as a hint, so your unfinished game would miss the no-hint star.".into())
            }
            (RuleMark::Fails, _) => (fails, "Can you find where it goes wrong? Being shown counts as a hint.".into()),
            (RuleMark::FailsUntold, _) => {
                (fails, "Can you find where it goes wrong? This level does not tell you.".into())
            }
            (RuleMark::Counterexample(words), _) => (fails, words.into()),
        };
        Remarks { reading: reading_of(page, rule), mark, offer: Offer::of(page, rule.text()), detail }
    }
}
