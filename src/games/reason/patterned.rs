//! For a game with no proof of its own: the pattern that the solver sees in its chart, which is checked and not proved.

use super::argument::Argument;
use super::backwards::Telling;
use super::lemma::{Aside, AsideRow, ReasonIn};
use crate::boards::Figure;
use crate::engine::{Outcome, Theory};
use crate::english::{grouped, joined};
use crate::games::chart::{Chart, Coords};
use crate::games::glimpse::Glimpse;
use crate::games::words::Words;

pub const PATTERN_STEP: &str = "A pattern";

/// A pattern that takes more letters than this is no help.
const LONGEST_PATTERN: usize = 130;

/// The safe positions nearest the end, and the one that the best move reaches.
fn safe_ones<P>(chart: &dyn Chart<P>, glimpse: &Glimpse, aim: Option<Coords>) -> Aside {
    let mut shown: Vec<Coords> = glimpse.safe.iter().copied().take(Aside::MOST_ROWS).collect();
    let is_cut = shown.len() < glimpse.safe.len();
    if let Some(aim) = aim.filter(|aim| !shown.contains(aim)) {
        shown.truncate(Aside::MOST_ROWS - 2);
        shown.push(aim);
    }
    let mut rows = Vec::new();
    for (place, &at) in shown.iter().enumerate() {
        rows.extend((glimpse.safe.get(place) != Some(&at)).then(|| AsideRow::new("…", "", false)));
        rows.push(AsideRow::new(chart.name(at), "safe", Some(at) == aim));
    }
    let conclusion = if is_cut { "And so on." } else { "" }.into();
    Aside { heading: "From the end of the game:".into(), rows, conclusion }
}

/// None if the position is not on the chart, or no short pattern fits.
pub fn by_a_pattern<'a, G, T>(
    game: &G,
    chart: &dyn Chart<G::Position>,
    theory: &'a T,
    at: &'a G::Position,
) -> Option<ReasonIn<'a, G>>
where
    G: Words + ?Sized,
    T: Theory<Position = G::Position, Move = G::Move> + ?Sized,
{
    chart.coords(at)?;
    let glimpse = Glimpse::of(chart)?;
    let pattern = glimpse.pattern.as_ref().filter(|pattern| pattern.in_words().len() <= LONGEST_PATTERN)?;
    let argument = Argument::new(theory, at);
    // The game may be larger than what was looked at.
    let agrees =
        |at| chart.coords(at).is_none_or(|coords| pattern.holds(coords.0) == (theory.outcome(at) == Outcome::Loss));
    if theory.outcome(at) == Outcome::Draw || !agrees(at) || !agrees(argument.safe()) {
        return None;
    }
    let axes = chart.axes();
    let which = match (axes.meanings, axes.is_closed) {
        ([_], true) => "The numbers that are safe to leave".into(),
        ([meaning], false) if axes.names == axes.meanings => {
            format!("As a start, the values of {meaning} that are safe to leave")
        }
        ([meaning], false) => format!("For {meaning}, the numbers that are safe to leave"),
        (_, true) => format!("Written as ({}), the safe ones to leave", joined(axes.names, ", ")),
        (_, false) => format!("As a start, and written as ({}), the safe ones to leave", joined(axes.names, ", ")),
    };
    let reach = match axes.counts_up {
        true if glimpse.from == axes.least => "The solver found that by trying every number.".into(),
        true => format!("The solver has checked that from {} on.", grouped(glimpse.from)),
        false => format!("The solver has checked that as far as {}, which is not a proof.", grouped(glimpse.to)),
    };
    let (aim, [loser, _]) = (chart.coords(argument.safe()), argument.roles());
    let argument = argument
        .drawn_as(Figure::Pattern)
        .step(PATTERN_STEP, format!("{which} are {}. {reach}", pattern.in_words()))
        .beside(safe_ones(chart, &glimpse, aim));
    if !axes.is_closed {
        return Some(argument.move_by_move(game).done());
    }
    let telling = Telling {
        every_move: &format!("From a safe position, every move that {loser} have breaks the pattern."),
        after_the_best: "Then answer each of their moves by going back to the pattern.",
        when_lost: "This position is in the pattern, and it is your move. Whatever you do, they can get back to it.",
    };
    Some(argument.by_example(game, telling).done())
}
