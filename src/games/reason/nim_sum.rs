//! Nim's argument, for any game whose parts play like piles: split each into powers of two, and pair those up.

use super::lemma::{Aside, AsideRow};
use crate::engine::Nimber;
use crate::english::{grouped, joined, list};

/// More sizes than this are not named one by one.
const MOST_NAMED: usize = 4;

/// The powers of two that make a number, the largest first.
pub(super) fn parts(number: u64) -> impl Iterator<Item = u64> {
    (0..u64::BITS).rev().map(|power| 1 << power).filter(move |part| number & part != 0)
}

/// "4 + 1".
fn split(number: u64) -> String {
    if number == 0 { "0".into() } else { joined(parts(number), " + ") }
}

/// Some numbers that play like Nim piles.
pub struct Pairing<'a> {
    pub numbers: &'a [u64],
    /// What one of them is called: "pile", or "gap".
    pub noun: &'static str,
}

impl Pairing<'_> {
    fn unpaired(&self) -> u64 {
        self.numbers.iter().copied().map(Nimber).sum::<Nimber>().0
    }

    pub fn is_balanced(&self) -> bool {
        self.unpaired() == 0
    }

    /// The place of a number that can be lowered to balance them all, and what it must become.
    pub fn balancing(&self) -> Option<(usize, u64)> {
        let lowered =
            |(place, &number): (usize, &u64)| Some((place, number ^ self.unpaired())).filter(|to| to.1 < number);
        self.numbers.iter().enumerate().find_map(lowered)
    }

    /// "the 4s and 1s do not pair up", or "every size pairs up".
    pub fn state(&self) -> String {
        let sizes: Vec<String> = parts(self.unpaired()).map(|size| format!("{}s", grouped(size))).collect();
        match sizes.len() {
            0 => "every size pairs up".into(),
            count if count > MOST_NAMED || (count > 1 && self.unpaired() > 9999) => {
                format!("{count} sizes do not pair up")
            }
            _ => format!("the {} do not pair up", list(sizes, "and")),
        }
    }

    pub fn rule(&self) -> String {
        let is_telling = |number: &u64| (2..=3).contains(&number.count_ones()) && *number < 100;
        let example = self.numbers.iter().copied().find(is_telling).unwrap_or(5);
        format!(
            "Split each {} into 1s, 2s, 4s, 8s and so on, with no size twice: {example} is {}. It is safe to leave when \
             every size comes an even number of times, so that they all pair up.",
            self.noun,
            split(example)
        )
    }

    /// For the numbers just after one of them has been changed, from a balance.
    pub fn spoilt(&self, who: &str, from: u64, to: u64) -> String {
        let noun = self.noun;
        format!(
            "A move changes just one {noun}, so that {noun} gains or loses a size, and a pair is broken. Suppose all pair up, \
             and {who} turn {} into {}. Now {}.",
            grouped(from),
            grouped(to),
            self.state()
        )
    }

    /// For numbers out of balance, of which `from` is about to become `to`.
    pub fn mended(&self, who: &str, from: u64, to: u64) -> String {
        let largest = grouped(parts(self.unpaired()).next().unwrap_or(0));
        let why = match self.unpaired().count_ones() {
            1 => format!("The size with no partner is {largest}, so take it from a {} that has it.", self.noun),
            _ => format!(
                "Find a {} with the largest unpaired size, {largest}. Breaking that up gives enough to mend all the smaller \
                 sizes.",
                self.noun
            ),
        };
        format!("{why} Here {who} turn {} into {}, and all pair up again.", grouped(from), grouped(to))
    }

    /// Each number and its parts, for a board that does not show them. For numbers below 128.
    pub fn table(&self) -> Aside {
        let row = |&number: &u64| {
            let parts = if number.count_ones() > 4 { split(number).replace(' ', "") } else { split(number) };
            AsideRow::new(format!("a {} of {number}", self.noun), parts, false)
        };
        Aside {
            heading: format!("Each {}, split up:", self.noun),
            rows: self.numbers.iter().take(Aside::MOST_ROWS).map(row).collect(),
            conclusion: format!("Here {}.", self.state()),
        }
    }
}
