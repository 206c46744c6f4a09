//! What only the teacher's version has. All of it comes from the solver, or has been held against it.

use super::dilemma::SeatAnswer;
use super::patience::{SECONDS, patiently};
use super::reason::{self, PrintedStep};
use super::worksheet::Worksheet;
use crate::engine::Progress;
use crate::english::list;
use crate::games::reason::PATTERN_STEP;
use crate::maths::formula::Rule;
use crate::maths::pattern::{Law, Pattern};
use crate::play::vary::{Vary, Winners};
use crate::play::{Guess, Marks, Playthrough, Verdict};

/// An invented game's pattern in one number is checked only this far, since its positions may have very many moves.
const INVENTED_BOUND: u64 = 500;

/// Each part is None, or empty, if the solver could not give it in time.
pub struct AnswerKey {
    pub circles: Option<Marks>,
    pub from_the_start: Option<SeatAnswer>,
    /// None also where no simple rule fits.
    pub rule: Option<String>,
    pub reason: Vec<PrintedStep>,
    /// A sentence that says what is missing, and why.
    pub left_out: Option<String>,
}

impl AnswerKey {
    pub fn of(sheet: &Worksheet, whole: &Progress) -> AnswerKey {
        let start = &sheet.start;
        let solved = start.solved.clone().or_else(|| patiently(whole, |progress| start.game.solve(progress)).ok());
        let (circles, rule) = patiently(whole, |progress| {
            let Some(map) = &sheet.map else { return (None, None) };
            let Some(circles) = map.circles(start, solved.as_ref(), progress) else { return (None, None) };
            let rule = match &map.vary {
                Some(vary) => rule_of_a_key(vary, &map.claim(), progress),
                None => rule_of_positions(start, &map.claim(), progress),
            };
            (Some(circles), rule)
        });
        let missing = [
            (solved.is_none(), "who wins from the start"),
            (solved.is_none(), "the solver's reason"),
            (sheet.map.is_some() && circles.is_none(), "the map's circles"),
        ];
        let missing = list(missing.into_iter().filter_map(|(is_missing, what)| is_missing.then_some(what)), "and");
        let left_out = (!missing.is_empty()).then(|| {
            format!("This game is too large to solve within {SECONDS} seconds, so the key leaves out {missing}.")
        });
        let mut reason = reason::steps(start, solved.as_ref());
        // The key's own pattern has been checked further than a hint's.
        reason.retain(|step| rule.is_none() || step.title != PATTERN_STEP);
        AnswerKey {
            from_the_start: solved.as_ref().map(|game| SeatAnswer::of(game, start.now())),
            reason,
            circles,
            rule,
            left_out,
        }
    }
}

/// The solver's pattern, or else the author's rule if it holds.
fn rule_of_positions(start: &Playthrough, claim: &str, progress: &Progress) -> Option<String> {
    let axes = start.game.axes()?;
    let bound = INVENTED_BOUND.min(axes.largest_known);
    let is_costly = start.spec.is_invented() && axes.names.len() == 1 && !axes.counts_up && axes.least < bound;
    let guess = Guess::new_watched(&start.game, axes, is_costly.then_some(bound), progress).ok()?;
    let authors = || {
        let rule = Rule::parse(start.level.words.safe.as_ref()?, axes.names()).ok()?;
        let reading = rule.read_as().words.as_ref().unwrap_or(&rule.read_as().formula).clone();
        (guess.test(&rule) == Ok(Verdict::Holds)).then_some(reading)
    };
    let words = guess.pattern().map(|pattern| pattern.in_words()).or_else(authors)?;
    Some(format!("{claim} {words}. The solver has checked {}.", guess.range_in_words()))
}

fn rule_of_a_key(vary: &Vary, claim: &str, progress: &Progress) -> Option<String> {
    let winners = Winners::solve(vary, vary.map_bound(), progress).ok()?;
    let checked = format!("The solver has checked every n from {} to {}.", winners.span.start(), winners.span.end());
    Some(match winners.pattern()? {
        pattern if pattern == Pattern::plain(pattern.arity, Law::Never) => format!("{claim} no n. {checked}"),
        pattern => format!("{claim} {}. {checked}", pattern.in_words()),
    })
}
