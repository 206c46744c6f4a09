//! Pennies that slide to the right along a strip.

use std::fmt::{self, Display};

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
