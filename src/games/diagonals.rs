//! Diagonals of a polygon that may not cross.

use std::fmt::{self, Display};

use super::coach::{Coach, Reason};
use super::keys::{BadValue, Key, Values};
use super::{FromKeys, Game, notation};
use crate::engine::{Illegal, Outcome, Pick, Rules, Theory};

pub struct Diagonals {
    pub sides: u64,
}

/// A line between two corners, which count from 1. Notation does not tell which end it was drawn from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stroke {
    pub from: u64,
    pub to: u64,
}

impl Stroke {
    fn lower_first(self) -> Stroke {
        Stroke { from: self.from.min(self.to), to: self.from.max(self.to) }
    }

    pub fn crosses(self, other: Stroke) -> bool {
        let (a, b) = (self.lower_first(), other.lower_first());
        let (a, b) = (a.min(b), a.max(b));
        a.from < b.from && b.from < a.to && a.to < b.to
    }
}

impl Display for Stroke {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.lower_first().from, self.lower_first().to)
    }
}

impl FromKeys for Diagonals {
    const NAME: &str = "diagonals";
    const TITLE: &str = "Diagonals";
    const KEYS: &[Key] = &[Key::number("sides", "Sides", 4, 26, "8")];

    fn from_keys(values: &Values) -> Result<Diagonals, BadValue> {
        Ok(Diagonals { sides: values.number("sides") })
    }
}

impl Diagonals {
    /// The diagonals from a corner, clockwise, whether free or not.
    pub fn fan(&self, from: u64) -> impl Iterator<Item = Stroke> {
        (1..self.sides - 2).map(move |skipped| Stroke { from, to: (from + skipped) % self.sides + 1 })
    }

    /// One way to finish the game.
    pub fn completion(&self, drawn: &[Stroke]) -> Vec<Stroke> {
        let mut all = drawn.to_vec();
        for corner in 1..=self.sides {
            let fan: Vec<Stroke> = self.free(&all, corner).map(Stroke::lower_first).collect();
            all.extend(fan);
        }
        all.split_off(drawn.len())
    }

    fn free<'a>(&'a self, drawn: &'a [Stroke], from: u64) -> impl Iterator<Item = Stroke> + 'a {
        self.fan(from).filter(|new| drawn.iter().all(|&old| old != new.lower_first() && !old.crosses(*new)))
    }
}

impl Rules for Diagonals {
    /// Sorted, each with its lower corner first.
    type Position = Vec<Stroke>;
    type Move = Stroke;

    fn start(&self) -> Vec<Stroke> {
        Vec::new()
    }

    fn lanes(&self, drawn: &Vec<Stroke>) -> Vec<u64> {
        (1..=self.sides).map(|corner| self.free(drawn, corner).count() as u64).collect()
    }

    fn move_at(&self, drawn: &Vec<Stroke>, pick: Pick) -> Stroke {
        self.free(drawn, pick.lane as u64 + 1).nth(pick.step as usize).expect("the lane counts the free diagonals")
    }

    fn parse(&self, _: &Vec<Stroke>, text: &str) -> Result<Stroke, Illegal> {
        notation::pair(text, &['-', ' '], "the two corners, like 2-5").map(|(from, to)| Stroke { from, to })
    }

    fn play(&self, drawn: &Vec<Stroke>, stroke: &Stroke) -> Result<Vec<Stroke>, Illegal> {
        let new = stroke.lower_first();
        let why = match (drawn.binary_search(&new), drawn.iter().find(|old| old.crosses(new))) {
            _ if new.from == 0 || new.to > self.sides => format!("The corners go from 1 to {}.", self.sides),
            _ if new.from == new.to => "A diagonal joins two different corners.".into(),
            _ if [1, self.sides - 1].contains(&(new.to - new.from)) => format!("{new} is a side, not a diagonal."),
            (Ok(_), _) => format!("{new} has been drawn already."),
            (_, Some(old)) => format!("{new} would cross {old}."),
            (Err(place), None) => return Ok([&drawn[..place], &[new], &drawn[place..]].concat()),
        };
        Err(Illegal::new(why))
    }

    fn ending(&self, drawn: &Vec<Stroke>) -> Option<Outcome> {
        (1..=self.sides).all(|corner| self.free(drawn, corner).next().is_none()).then_some(Outcome::Loss)
    }
}

impl Theory for Diagonals {
    fn outcome(&self, drawn: &Vec<Stroke>) -> Outcome {
        Outcome::win_if(self.left(drawn) % 2 == 1)
    }

    /// However a polygon is cut into triangles, it takes three diagonals fewer than it has sides.
    fn left(&self, drawn: &Vec<Stroke>) -> u64 {
        self.sides - 3 - drawn.len() as u64
    }

    fn endgame(&self) -> u64 {
        1
    }
}

impl Game for Diagonals {
    fn rule(&self) -> String {
        "Join two corners with a diagonal that crosses no other. Whoever draws the last one wins.".into()
    }

    fn notation(&self) -> &'static str {
        "the two corners"
    }

    fn offer(&self, _: &Vec<Stroke>, stroke: &Stroke) -> String {
        format!("Draw from corner {} to {}", stroke.from, stroke.to)
    }

    fn recap(&self, _: &Vec<Stroke>, stroke: &Stroke) -> String {
        format!("drew {stroke}")
    }

    fn epilogue(&self, _: &Vec<Stroke>) -> String {
        "Only triangles are left, and they have no diagonals.".into()
    }
}

impl Coach for Diagonals {
    fn nudge(&self) -> String {
        "What shapes are left at the end? Play twice in different ways, and count the diagonals each time.".into()
    }

    fn reason(&self, drawn: &Vec<Stroke>) -> Reason {
        let (all, to_come) = (self.sides - 3, self.completion(drawn).len());
        let last = if to_come % 2 == 1 { "you draw" } else { "the other player draws" };
        let words = format!(
            "It always ends with {} triangles and {all} diagonals, whatever anyone does. With {to_come} to come, {last} the last.",
            all + 1
        );
        Reason::new(to_come % 2 == 0, words)
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> String {
        format!("sides={}", rng.u8(5..=14))
    }

    fn moves_matter(&self) -> bool {
        false
    }
}
