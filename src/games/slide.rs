//! Pennies that slide to the right along a strip.

use std::fmt::{self, Display};

use super::coach::{Coach, Reason};
use super::keys::{BadValue, Key, Kind, Repeats, Values};
use super::{FromKeys, Game, notation};
use crate::engine::{Illegal, Moves, Nimber, Outcome, Pick, Rules, Theory};

pub struct Slide {
    pub squares: u64,
    pennies: Vec<u64>,
}

/// Squares count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shift {
    pub from: u64,
    pub to: u64,
}

impl Display for Shift {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

impl FromKeys for Slide {
    const NAME: &str = "slide";
    const TITLE: &str = "Sliding pennies";
    const KEYS: &[Key] = &[
        Key::number("squares", "Squares", 1, 100, "8"),
        Key::new("pennies", "Pennies on", Kind::Set { most: 20, max: 100, repeats: Repeats::Refused }, "1,2,3"),
    ];

    fn from_keys(values: &Values) -> Result<Slide, BadValue> {
        let (squares, pennies) = (values.number("squares"), values.numbers("pennies").to_vec());
        if let Some(off) = pennies.iter().find(|&&square| square > squares) {
            let why = format!("pennies has one on square {off}, but the strip ends at {squares}.");
            return Err(BadValue::new("pennies", format!("{why} Move it, or raise squares.")));
        }
        Ok(Slide { squares, pennies })
    }
}

impl Slide {
    /// The free squares in front of each penny.
    fn gaps<'a>(&self, pennies: &'a [u64]) -> impl Iterator<Item = u64> + 'a {
        let stops = pennies[1..].iter().copied().chain([self.squares + 1]);
        pennies.iter().zip(stops).map(|(penny, stop)| stop - penny - 1)
    }

    /// Every other penny from the left, and the gap in front of it.
    pub fn paired_gaps<'a>(&self, pennies: &'a [u64]) -> impl Iterator<Item = (u64, u64)> + 'a {
        pennies.iter().copied().zip(self.gaps(pennies)).step_by(2)
    }

    /// Pair the pennies from the left: the gaps within the pairs are Nim piles, since any widening can be undone.
    fn nim_sum(&self, pennies: &[u64]) -> Nimber {
        self.gaps(pennies).step_by(2).map(Nimber).sum()
    }
}

impl Rules for Slide {
    /// The squares with pennies, from left to right.
    type Position = Vec<u64>;
    type Move = Shift;

    fn start(&self) -> Vec<u64> {
        self.pennies.clone()
    }

    fn lanes(&self, pennies: &Vec<u64>) -> Vec<u64> {
        self.gaps(pennies).collect()
    }

    fn move_at(&self, pennies: &Vec<u64>, pick: Pick) -> Shift {
        let from = pennies[pick.lane];
        Shift { from, to: from + pick.step + 1 }
    }

    fn parse(&self, _: &Vec<u64>, text: &str) -> Result<Shift, Illegal> {
        let (from, to) = notation::pair(text, &['-', ' '], "where the penny is and where it goes, like 3-8")?;
        Ok(Shift { from, to })
    }

    fn play(&self, pennies: &Vec<u64>, &Shift { from, to }: &Shift) -> Result<Vec<u64>, Illegal> {
        let refuse = |why: String| Err(Illegal::new(why));
        let Ok(moved) = pennies.binary_search(&from) else {
            return refuse(format!("There is no penny on square {from}."));
        };
        match pennies.get(moved + 1) {
            _ if to <= from => refuse("Pennies slide only to the right.".into()),
            _ if to > self.squares => refuse(format!("The strip ends at square {}.", self.squares)),
            Some(&next) if to == next => refuse(format!("Square {next} already has a penny.")),
            Some(&next) if to > next => refuse(format!("It cannot jump over the penny on square {next}.")),
            _ => Ok(pennies.iter().map(|&square| if square == from { to } else { square }).collect()),
        }
    }

    fn ending(&self, pennies: &Vec<u64>) -> Option<Outcome> {
        self.gaps(pennies).all(|gap| gap == 0).then_some(Outcome::Loss)
    }
}

impl Theory for Slide {
    fn outcome(&self, pennies: &Vec<u64>) -> Outcome {
        Outcome::win_if(self.nim_sum(pennies) != Nimber::ZERO)
    }

    fn best_moves<'a>(&'a self, pennies: &'a Vec<u64>) -> Moves<'a, Shift> {
        Box::new(self.moves(pennies).filter(|mv| self.nim_sum(&self.after(pennies, mv)) == Nimber::ZERO))
    }

    fn left(&self, pennies: &Vec<u64>) -> u64 {
        self.gaps(pennies).zip(1..).map(|(gap, pennies_behind)| gap * pennies_behind).sum()
    }

    fn endgame(&self) -> u64 {
        3
    }

    fn nim_value(&self, pennies: &Vec<u64>) -> Option<Nimber> {
        Some(self.nim_sum(pennies))
    }
}

impl Game for Slide {
    fn rule(&self) -> String {
        "Slide one penny any distance to the right, never onto or over another. The last player to move wins.".into()
    }

    fn notation(&self) -> &'static str {
        "from and to"
    }

    fn offer(&self, _: &Vec<u64>, mv: &Shift) -> String {
        format!("Slide from {} to {}", mv.from, mv.to)
    }

    fn recap(&self, _: &Vec<u64>, mv: &Shift) -> String {
        format!("slid {} to {}", mv.from, mv.to)
    }
}

impl Coach for Slide {
    fn nudge(&self) -> String {
        "Watch the gaps, not the pennies. If one penny runs away from its neighbour, what can the neighbour do?".into()
    }

    fn reason(&self, pennies: &Vec<u64>) -> Reason {
        let gaps: Vec<u64> = self.paired_gaps(pennies).map(|(_, gap)| gap).collect();
        let idea = format!(
            "Pair the pennies from the left{}. A gap in a pair that is widened can be closed again.",
            if pennies.len() % 2 == 1 { ", the last with the wall" } else { "" }
        );
        let (is_safe, here) = match gaps[..] {
            [gap] => (gap == 0, format!("So leave no gap. It is {gap} now.")),
            [one, other] => {
                (one == other, format!("So leave the two gaps equal, and copy. They are {one} and {other} now."))
            }
            _ => {
                let Nimber(sum) = gaps.iter().copied().map(Nimber).sum();
                (
                    sum == 0,
                    format!(
                        "So it is Nim with piles {}. Leave a nim-sum of 0: it is {sum}.",
                        crate::words::joined(&gaps, ",")
                    ),
                )
            }
        };
        Reason::new(is_safe, format!("{idea} {here}"))
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> String {
        let squares = self.pennies.len() as u64 + rng.u64(8..=10);
        let pennies = rng.choose_multiple(1..squares - 2, self.pennies.len().max(3));
        format!("squares={squares} pennies={}", crate::words::joined(pennies, ","))
    }
}
