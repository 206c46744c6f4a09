//! A step of the last hint, with its supposed moves played out.

use super::playthrough::Playthrough;
use super::twins::Twins;
use crate::boards::{Claim, Evidence, Figure, View};
use crate::catalog::Solved;
use crate::draw::text;
use crate::engine::{AnyMove, History};
use crate::games::reason::{Aside, Lemma};

/// The room that a hint has in the smallest window.
pub(super) const LINES: usize = 3;
pub(super) const COLUMNS: usize = 70;

pub struct ReasonStep {
    pub title: &'static str,
    pub words: String,
    pub aside: Option<Aside>,
    /// How many moves are only supposed.
    pub supposed: usize,
    /// On the step that shows the game beside its twin: every such pair, and first the one that is shown.
    pub twins: Vec<Twins>,
    /// The real moves, and then those.
    history: History,
    evidence: Evidence,
}

impl ReasonStep {
    /// For a game that is not over.
    pub fn all(solved: &Solved, real: &History) -> Vec<ReasonStep> {
        let lemmas = solved.reason(real.now()).lemmas.into_iter();
        let play_out = |Lemma { title, words, line, figure, claims, aside }| {
            let (mut history, supposed) = (real.clone(), line.len());
            for mv in line {
                let after = solved.after(history.now(), &mv);
                history.push(mv, after);
            }
            ReasonStep {
                title,
                words,
                aside,
                supposed,
                twins: Vec::new(),
                history,
                evidence: Evidence { figure, claims },
            }
        };
        lemmas.map(play_out).collect()
    }

    /// The last step, where this position is also one of another game.
    pub fn disguise(played: &Playthrough) -> Option<ReasonStep> {
        let twins = Twins::all_at(played);
        let (title, sentence) = twins.first().map(|pair| (pair.title, pair.sentence()))?;
        let introduced =
            Some(format!("{title}. {sentence}")).filter(|words| text::wrapped(words, COLUMNS).len() <= LINES);
        let (words, history) = (introduced.unwrap_or(sentence), played.history.clone());
        let evidence = Evidence { figure: Figure::Plain, claims: Vec::new() };
        Some(ReasonStep { title: "Twin", words, aside: None, supposed: 0, twins, history, evidence })
    }

    /// The move that is claimed to be best in the position shown.
    pub fn recommended(&self) -> Option<&AnyMove> {
        self.evidence.claims.iter().find_map(|claim| match claim {
            Claim::Best(at, mv, _) if at == self.history.now() => Some(mv),
            _ => None,
        })
    }

    pub fn figure(&self) -> Figure {
        self.evidence.figure
    }

    /// Whether there is more to draw than the board. A game that is over speaks for itself.
    pub fn has_figure(&self, solved: &Solved) -> bool {
        self.figure() != Figure::Plain && solved.ending(self.history.now()).is_none()
    }

    /// The real game's view, turned to this step.
    pub fn view<'a>(&'a self, real: View<'a>) -> View<'a> {
        let (at_rest, best) = (View::at_rest(real.area, &self.history, real.output), self.recommended());
        View { names: real.names, evidence: Some(&self.evidence), preview: best, focus: best, ..at_rest }
    }
}
