//! A number that is multiplied until it passes a limit.

use super::keys::{BadValue, Key, Values};
use super::{FromKeys, Game, notation};
use crate::engine::{Illegal, Outcome, Pick, Rules, Theory};
use crate::words::grouped;

pub struct Multiply {
    pub limit: u64,
    pub most: u64,
}

impl FromKeys for Multiply {
    const NAME: &str = "multiply";
    const TITLE: &str = "Multiply";
    const KEYS: &[Key] = &[
        Key::number("limit", "Limit", 1, 1_000_000_000_000, "1000"),
        Key::number("most", "Largest factor", 2, 20, "9"),
    ];

    fn from_keys(values: &Values) -> Result<Multiply, BadValue> {
        Ok(Multiply { limit: values.number("limit"), most: values.number("most") })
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
        1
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
