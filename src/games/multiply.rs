//! A number that is multiplied until it passes a limit.

use super::coach::{Axes, Chart, ChartOf, Coach, Coords, Reason};
use super::keys::{BadValue, Key, Values};
use super::{FromKeys, Game, notation};
use crate::engine::{Illegal, Outcome, Pick, Rules, Theory};
use crate::words::grouped;

pub struct Multiply {
    pub limit: u64,
    pub most: u64,
    pub from: u64,
}

impl FromKeys for Multiply {
    const NAME: &str = "multiply";
    const TITLE: &str = "Multiply";
    const KEYS: &[Key] = &[
        Key::number("limit", "Limit", 1, 1_000_000_000_000, "1000"),
        Key::number("most", "Largest factor", 2, 20, "9"),
        Key::number("from", "Start from", 1, 1_000_000_000_000, "1"),
    ];

    fn from_keys(values: &Values) -> Result<Multiply, BadValue> {
        let [limit, most, from] = ["limit", "most", "from"].map(|key| values.number(key));
        if from > limit {
            return Err(BadValue::new(
                "from",
                format!("from is {from}, which is above the limit of {limit}. Lower it."),
            ));
        }
        Ok(Multiply { limit, most, from })
    }
}

impl Multiply {
    /// The stretches of numbers that are safe to leave, from the limit down. Each is as low as even the largest
    /// factor cannot leap the stretch above, and as high as doubling cannot stay out of it.
    pub fn safe_stretches(&self) -> impl Iterator<Item = std::ops::RangeInclusive<u64>> {
        let tops = std::iter::successors(Some(self.limit / self.most), |top| Some(top / 2 / self.most));
        tops.take_while(|&top| top > 0).map(|top| top / 2 + 1..=top)
    }
}

impl Rules for Multiply {
    type Position = u64;
    /// The factor.
    type Move = u64;

    fn start(&self) -> u64 {
        self.from
    }

    fn lanes(&self, number: &u64) -> Vec<u64> {
        vec![if *number > self.limit { 0 } else { self.most - 1 }]
    }

    fn move_at(&self, _: &u64, pick: Pick) -> u64 {
        pick.step + 2
    }

    fn parse(&self, _: &u64, text: &str) -> Result<u64, Illegal> {
        notation::number(text.trim_start_matches(['x', '×', '*']), "what you multiply by, like 2")
    }

    fn play(&self, number: &u64, factor: &u64) -> Result<u64, Illegal> {
        if !(2..=self.most).contains(factor) {
            return Err(Illegal::new(format!("You may multiply by 2 to {}, not by {factor}.", self.most)));
        }
        Ok(number * factor)
    }

    fn ending(&self, number: &u64) -> Option<Outcome> {
        (*number > self.limit).then_some(Outcome::Loss)
    }
}

impl Theory for Multiply {
    fn outcome(&self, number: &u64) -> Outcome {
        Outcome::win_if(*number <= self.limit && !self.safe_stretches().any(|safe| safe.contains(number)))
    }

    /// The doublings that are left.
    fn left(&self, number: &u64) -> u64 {
        (self.limit / number).checked_ilog2().map_or(0, |doublings| u64::from(doublings) + 1)
    }

    fn endgame(&self) -> u64 {
        u64::from(self.most.ilog2()) + 1
    }
}

impl Game for Multiply {
    fn rule(&self) -> String {
        let factors = if self.most == 2 { "2".into() } else { format!("2 to {}", self.most) };
        format!("Multiply the number by {factors}. Whoever takes it above {} wins.", grouped(self.limit))
    }

    fn notation(&self) -> &'static str {
        "the factor"
    }

    fn offer(&self, number: &u64, factor: &u64) -> String {
        format!("Multiply by {factor}, making {}", grouped(number * factor))
    }

    fn recap(&self, number: &u64, factor: &u64) -> String {
        format!("made {} (×{factor})", grouped(number * factor))
    }

    fn epilogue(&self, number: &u64) -> String {
        format!("{} is above {}.", grouped(*number), grouped(self.limit))
    }
}

impl Coach for Multiply {
    fn nudge(&self) -> String {
        format!(
            "From which numbers can one move pass {}? From which must even a doubling land among those?",
            grouped(self.limit)
        )
    }

    fn reason(&self, number: &u64) -> Reason {
        let ahead = self.safe_stretches().take_while(|safe| safe.end() >= number).last();
        let idea = format!(
            "From {} up, one move wins. Work back by halving, then dividing by {}, in turn.",
            grouped(self.limit / self.most + 1),
            self.most
        );
        let is_safe = ahead.as_ref().is_some_and(|safe| safe.contains(number));
        let here = ahead.map_or("You are there.".into(), |safe| {
            let (low, high) = safe.into_inner();
            let numbers = if low == high { format!("{low} is") } else { format!("{low} to {high} are") };
            format!(
                "{numbers} safe to leave, {}.",
                if is_safe { "but any move goes past" } else { "and you can land there" }
            )
        });
        Reason::new(is_safe, format!("{idea} {here}"))
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> String {
        let least = (2 * self.most).pow(2).max(100);
        format!("from=1 limit={}", rng.u64(least..=least * 2 * self.most))
    }

    fn chart(&self) -> ChartOf<'_, Self::Position, Self::Move> {
        Some(self)
    }
}

impl Chart for Multiply {
    fn axes(&self) -> Axes {
        Axes { least: 1, counts_up: true, longest: 2000, ..Axes::new(&["the number reached"], &[self.limit]) }
    }

    fn coords(&self, &number: &u64) -> Option<Coords> {
        (number <= self.limit).then(|| Coords::of(&[number]))
    }

    fn position(&self, coords: Coords) -> u64 {
        coords.0[0]
    }

    fn keys(&self, coords: Coords) -> String {
        format!("from={}", coords.0[0])
    }
}
