//! Positions of Wythoff's game, as the explorer and the lessons read and say them.

use super::playthrough::Playthrough;
use crate::catalog::{Entry, GameSpec};
use crate::engine::{Nimber, Player};
use crate::english::grouped;
use crate::levels::Level;
use crate::maths::golden;
use crate::params::{COMMA_STARTS_A_PILE, HUGE, Param, Value, padded_group};

/// The two piles: on the plot, `a` to the right, and `b` upwards.
pub type Pair = (u64, u64);

/// Reads `a,b` or `a b`. With a space between them, the numbers may have commas of their own.
pub fn parse(text: &str) -> Result<Pair, String> {
    let text = text.trim().trim_start_matches([':', '(']).trim_end_matches(')');
    let mut parts: Vec<&str> =
        text.split_whitespace().map(|part| part.trim_matches(',')).filter(|part| !part.is_empty()).collect();
    if let [joined] = parts[..] {
        parts = joined.split(',').collect();
        if padded_group(&parts).is_some() {
            return Err(COMMA_STARTS_A_PILE.into());
        }
    }
    let [a, b] = parts[..] else { return Err("A position is two numbers, like 10,12.".into()) };
    Ok((number("a", a, HUGE)?, number("b", b, HUGE)?))
}

fn number(name: &'static str, text: &str, most: u64) -> Result<u64, String> {
    Param::number(name, "", 0, most, "0").whole(text.trim(), 0, most).map_err(|bad| bad.message)
}

/// The nim-values are worked out for piles up to this size. No value is more than the two piles together.
pub const VALUES_TO: u64 = 4096;
pub const LARGEST_VALUE: u64 = 2 * VALUES_TO;

/// What may be typed into the explorer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Square(Pair),
    /// `n=100`
    NthPair(u64),
    /// `v=5`
    Value(Nimber),
}

impl Request {
    pub fn parse(text: &str) -> Result<Request, String> {
        let text = text.trim();
        let (name, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len()));
        let rest = rest.trim_start().trim_start_matches('=');
        match &*name.to_ascii_lowercase() {
            "n" | "pair" => number("n", rest, golden::uppers_up_to(HUGE)).map(Request::NthPair),
            "v" | "value" => number("v", rest, LARGEST_VALUE).map(|value| Request::Value(Nimber(value))),
            _ => parse(text).map(Request::Square),
        }
    }
}

/// How many a move takes, and from where: "a", "b" or "both".
pub fn taken((a, b): Pair, (x, y): Pair) -> (u64, &'static str) {
    let source = match (x < a, y < b) {
        (true, true) => "both",
        (true, false) => "a",
        _ => "b",
    };
    ((a - x).max(b - y), source)
}

/// "take 3 from both, leaving 4,7".
pub fn move_and_landing(from: Pair, to @ (x, y): Pair) -> String {
    let (amount, source) = taken(from, to);
    format!("take {amount} from {source}, leaving {x},{y}")
}

/// nφ or nφ², given its whole part. It is cut short and not rounded, so that every digit is right.
fn with_decimals(whole: u64, n: u64, places: u32) -> String {
    match n {
        0 => "0".into(),
        _ => format!("{}.{:02$}…", grouped(whole), golden::decimals(n, places), places as usize),
    }
}

/// "8.09…"
pub fn times_phi(n: u64, places: u32) -> String {
    with_decimals(golden::pair(n).0, n, places)
}

pub fn times_phi_squared(n: u64, places: u32) -> String {
    with_decimals(golden::pair(n).1, n, places)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_is_a_square_a_pair_or_a_value() {
        for typed in ["n=100", " N = 100 ", "n 100", "n100", "pair 100", "n=10^2"] {
            assert_eq!(Request::parse(typed), Ok(Request::NthPair(100)), "{typed}");
        }
        assert_eq!(Request::parse("v=5"), Ok(Request::Value(Nimber(5))));
        assert_eq!(Request::parse("(3, 4)"), Ok(Request::Square((3, 4))));
        for (typed, why) in [("n=", "missing"), ("n=-1", "negative"), ("n=10^18", "too large"), ("é=3", "two numbers")]
        {
            assert!(Request::parse(typed).unwrap_err().contains(why), "{typed}");
        }
    }

    #[test]
    fn a_product_just_under_a_whole_number_is_not_rounded_up() {
        assert_eq!(times_phi(102_334_155, 3), "165,580,140.999…");
        assert_eq!(times_phi_squared(165_580_141, 3), "433,494,437.000…");
        assert_eq!([times_phi(5, 2), times_phi(0, 2)], ["8.09…", "0"]);
    }
}
