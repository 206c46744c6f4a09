//! Minuses in a row or a ring, turned into pluses. It is the game of Kayles.

use std::fmt::{self, Display};
use std::sync::LazyLock;

use super::coach::{Coach, Reason};
use super::keys::{BadValue, Key, Kind, Values};
use super::octal::{Code, HeapValues};
use super::subtraction::Period;
use super::table::Table;
use super::{FromKeys, Game, notation};
use crate::engine::{Illegal, Nimber, Outcome, Pick, Rules, Theory};

const MOST: usize = 200;

pub struct Minuses {
    pub count: usize,
    pub is_ring: bool,
}

/// Tiles count from 0 here, and from 1 in notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Flip {
    pub first: usize,
    pub second: Option<usize>,
}

impl Flip {
    pub fn tiles(self) -> impl Iterator<Item = usize> {
        [self.first].into_iter().chain(self.second)
    }
}

impl Display for Flip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&crate::words::joined(self.tiles().map(|tile| tile + 1), "-"))
    }
}

impl FromKeys for Minuses {
    const NAME: &str = "minuses";
    const TITLE: &str = "Minuses";
    const KEYS: &[Key] =
        &[Key::number("count", "Minuses", 1, MOST as u64, "11"), Key::new("ring", "In a ring", Kind::Flag, "false")];

    fn from_keys(values: &Values) -> Result<Minuses, BadValue> {
        let (count, is_ring) = (values.number("count") as usize, values.flag("ring"));
        if is_ring && count < 3 {
            return Err(BadValue::new("count", format!("count is {count}, but a ring needs at least 3.")));
        }
        Ok(Minuses { count, is_ring })
    }
}

fn kayles() -> Code {
    Code::parse("0.77").expect("it is a code")
}

/// The nim-value of an unbroken run of minuses.
pub fn run_value(length: usize) -> Nimber {
    static VALUES: LazyLock<HeapValues> = LazyLock::new(|| {
        let mut values = HeapValues::new(&kayles(), MOST as u64);
        values.extend_to(MOST as u64);
        values
    });
    Nimber(VALUES.get(length as u64))
}

impl Minuses {
    pub fn next(&self, tile: usize) -> Option<usize> {
        (self.is_ring || tile + 1 < self.count).then(|| (tile + 1) % self.count)
    }

    /// The first tile and the length of each run of minuses. An unbroken ring has none.
    pub fn runs(&self, is_minus: &[bool]) -> Vec<(usize, usize)> {
        let follows_minus = |tile: usize| (self.is_ring || tile > 0) && is_minus[(tile + self.count - 1) % self.count];
        let length =
            |first| std::iter::successors(Some(first), |&tile| self.next(tile)).take_while(|&t| is_minus[t]).count();
        (0..self.count)
            .filter(|&tile| is_minus[tile] && !follows_minus(tile))
            .map(|first| (first, length(first)))
            .collect()
    }

    /// Any move opens a whole ring into one run, and no run is worth 0: so the ring is.
    fn value(&self, is_minus: &[bool]) -> Nimber {
        self.runs(is_minus).into_iter().map(|(_, length)| run_value(length)).sum()
    }
}

impl Rules for Minuses {
    /// Whether each tile is still a minus.
    type Position = Vec<bool>;
    type Move = Flip;

    fn start(&self) -> Vec<bool> {
        vec![true; self.count]
    }

    fn lanes(&self, is_minus: &Vec<bool>) -> Vec<u64> {
        let flips = |tile: usize| 1 + u64::from(self.next(tile).is_some_and(|next| is_minus[next]));
        (0..self.count).map(|tile| if is_minus[tile] { flips(tile) } else { 0 }).collect()
    }

    fn move_at(&self, _: &Vec<bool>, pick: Pick) -> Flip {
        Flip { first: pick.lane, second: self.next(pick.lane).filter(|_| pick.step == 1) }
    }

    fn parse(&self, _: &Vec<bool>, text: &str) -> Result<Flip, Illegal> {
        let tile = |text: &str| match notation::number(text, "one tile, like 3, or two neighbours, like 3-4")? {
            tile if (1..=self.count as u64).contains(&tile) => Ok(tile as usize - 1),
            _ => Err(Illegal::new(format!("The tiles go from 1 to {}.", self.count))),
        };
        let Some((one, other)) = text.split_once(['-', ' ']) else {
            return Ok(Flip { first: tile(text)?, second: None });
        };
        let (one, other) = (tile(one)?, tile(other)?);
        let (first, second) = if self.next(other) == Some(one) { (other, one) } else { (one, other) };
        Ok(Flip { first, second: Some(second) })
    }

    fn play(&self, is_minus: &Vec<bool>, flip: &Flip) -> Result<Vec<bool>, Illegal> {
        if flip.second.is_some() && flip.second != self.next(flip.first) {
            return Err(Illegal::new("Two minuses must be next to each other."));
        }
        let mut next = is_minus.clone();
        match flip.tiles().find(|&tile| !std::mem::take(&mut next[tile])) {
            Some(plus) => Err(Illegal::new(format!("Tile {} is a plus already.", plus + 1))),
            None => Ok(next),
        }
    }

    fn ending(&self, is_minus: &Vec<bool>) -> Option<Outcome> {
        (!is_minus.contains(&true)).then_some(Outcome::Loss)
    }
}

impl Theory for Minuses {
    fn outcome(&self, is_minus: &Vec<bool>) -> Outcome {
        Outcome::win_if(self.value(is_minus) != Nimber::ZERO)
    }

    fn left(&self, is_minus: &Vec<bool>) -> u64 {
        is_minus.iter().filter(|&&minus| minus).count() as u64
    }

    fn endgame(&self) -> u64 {
        3
    }

    fn nim_value(&self, is_minus: &Vec<bool>) -> Option<Nimber> {
        Some(self.value(is_minus))
    }
}

impl Game for Minuses {
    fn rule(&self) -> String {
        "Turn one minus, or two that are neighbours, into pluses. Whoever turns the last minus wins.".into()
    }

    fn table(&self, to: u64) -> Option<Table> {
        if self.is_ring {
            return Some(Table { least: 3, ..Table::formula(|_| 0, Some(Period { start: 3, length: 1 })) });
        }
        Some(Table::line(HeapValues::new(&kayles(), to)))
    }

    fn notation(&self) -> &'static str {
        "one tile or two"
    }

    fn offer(&self, _: &Vec<bool>, flip: &Flip) -> String {
        format!("Turn {}", crate::words::list(flip.tiles().map(|tile| tile + 1), "and"))
    }

    fn recap(&self, _: &Vec<bool>, flip: &Flip) -> String {
        format!("turned {flip}")
    }
}

/// The lengths that are left when equal ones are paired off.
pub fn unmatched(lengths: &[usize]) -> Vec<usize> {
    let mut sorted = lengths.to_vec();
    sorted.sort_unstable();
    sorted.chunk_by(|a, b| a == b).filter(|equal| equal.len() % 2 == 1).map(|equal| equal[0]).collect()
}

impl Coach for Minuses {
    fn nudge(&self) -> String {
        "Imagine two separate runs of the same length. If the other player moves in one, what could you do?".into()
    }

    fn reason(&self, is_minus: &Vec<bool>) -> Reason {
        let lengths: Vec<usize> = self.runs(is_minus).into_iter().map(|(_, length)| length).collect();
        let idea = "Two runs of one length mirror each other: a move in one is copied in the other.";
        let (is_safe, here) = match unmatched(&lengths)[..] {
            _ if lengths.is_empty() => {
                (true, "Your move opens the ring into a row, and the other player splits that in the middle.".into())
            }
            [] => (true, "Every run has its mirror now, so all your moves can be copied.".into()),
            [..=2] if lengths.len() == 1 => return Reason::new(false, "One move turns all that is left.".into()),
            [length @ ..=2] => (false, format!("Turn the whole run of {length}, and everything else has its mirror.")),
            [length] => (false, format!("Turn the middle of the run of {length}, and everything has its mirror.")),
            ref odd => {
                let Nimber(sum) = odd.iter().copied().map(run_value).sum();
                let values = crate::words::joined(odd.iter().take(8).map(|&length| run_value(length).0), ",");
                (
                    sum == 0,
                    format!(
                        "The rest have no neat rule. They play like Nim with piles {values}, which {}.",
                        if sum == 0 { "the mover loses" } else { "you can win" }
                    ),
                )
            }
        };
        Reason::new(is_safe, format!("{idea} {here}"))
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> String {
        format!("count={} ring={}", rng.u8(10..=18), rng.bool())
    }
}
