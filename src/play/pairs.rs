//! Positions of Wythoff's game, as the explorer and the lessons read and say them.

use super::playthrough::Playthrough;
use crate::catalog::{Entry, GameSpec};
use crate::engine::Player;
use crate::english::{grouped, list};
use crate::games::wythoff::winning_targets;
use crate::levels::Level;
use crate::params::{COMMA_STARTS_A_PILE, HUGE, Param, Value, padded_group};

/// The two piles: on the plot, `a` to the right, and `b` upwards.
pub type Pair = (u64, u64);

/// Reads `a,b` or `a b`. With a space between them, the numbers may have commas of their own.
pub fn parse(text: &str) -> Result<Pair, String> {
    let text = text.trim().trim_start_matches('(').trim_end_matches(')');
    let mut parts: Vec<&str> =
        text.split_whitespace().map(|part| part.trim_matches(',')).filter(|part| !part.is_empty()).collect();
    if let [joined] = parts[..] {
        parts = joined.split(',').collect();
        if padded_group(&parts).is_some() {
            return Err(COMMA_STARTS_A_PILE.into());
        }
    }
    let [a, b] = parts[..] else { return Err("A position is two numbers, like 8,13.".into()) };
    let read = |name, text| Param::number(name, "", 0, HUGE, "0").whole(text, 0, HUGE).map_err(|bad| bad.message);
    Ok((read("a", a)?, read("b", b)?))
}

/// "Take 3 from both".
pub fn move_in_words((a, b): Pair, (x, y): Pair) -> String {
    let from = match (x < a, y < b) {
        (true, true) => "both",
        (true, false) => "a",
        _ => "b",
    };
    format!("Take {} from {from}", grouped((a - x).max(b - y)))
}

/// "6,10 or 4,7". Empty at a P-position.
pub fn wins_in_words((a, b): Pair) -> String {
    list(winning_targets(a, b).map(|(x, y)| format!("{x},{y}")), "or")
}

/// The game with the queen on this square. None in the corner, where it is over.
pub fn queen_at((a, b): Pair) -> Option<Level> {
    let mut spec = GameSpec::new(Entry::named("wythoff").ok().filter(|_| (a, b) != (0, 0))?);
    spec.values.set("piles", Value::Numbers(vec![a, b]));
    spec.values.set("look", Value::Word("queen".into()));
    Some(Level::bare(spec))
}

/// A game's course across the plot.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trail {
    pub moves: Vec<(Pair, Pair, Player)>,
    pub end: Pair,
}

impl Trail {
    /// None for a game that is not played on the plot.
    pub fn of(playthrough: &Playthrough) -> Option<Trail> {
        let pair = |position| playthrough.spec.on_the_plot(&playthrough.game, position);
        let moves =
            playthrough.history.steps().iter().map(|step| Some((pair(&step.before)?, pair(&step.after)?, step.by)));
        Some(Trail { end: pair(playthrough.now())?, moves: moves.collect::<Option<_>>()? })
    }

    pub fn start(&self) -> Pair {
        self.moves.first().map_or(self.end, |&(start, ..)| start)
    }
}
