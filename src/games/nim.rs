//! Nim: take any number from one pile.

use super::coach::{Axes, Chart, ChartOf, Coach, Coords, Reason};
use super::keys::{BadValue, HUGE, Key, Kind, LAST, Values};
use super::table::Table;
use super::{FromKeys, Game, Piece, Piles};
use crate::engine::{Illegal, Last, Moves, Nimber, Outcome, Pick, Rules, Theory};
use crate::words::{grouped, list};

pub struct Nim {
    piles: Piles,
    pub last: Last,
    pub piece: Piece,
}

impl FromKeys for Nim {
    const NAME: &str = "nim";
    const TITLE: &str = "Nim";
    const KEYS: &[Key] = &[
        Key::new("piles", "Piles", Kind::Piles { fewest: 1, most: 20, max: HUGE }, "17,11,8"),
        LAST,
        Key::new("look", "Pieces", Kind::Choice(&["stones", "matches"]), "stones"),
    ];

    fn from_keys(values: &Values) -> Result<Nim, BadValue> {
        let piece = if values.word("look") == "matches" { Piece::Match } else { Piece::Stone };
        Ok(Nim { piles: Piles(values.numbers("piles").to_vec()), last: values.last(), piece })
    }
}

fn nim_sum(piles: &Piles) -> Nimber {
    piles.0.iter().copied().map(Nimber).sum()
}

impl Nim {
    fn heap_word(&self) -> &'static str {
        if self.piece == Piece::Match { "row" } else { "pile" }
    }

    /// "3 from pile 2", and what that pile then holds.
    fn taken_in_words(&self, at: &Piles, left: &Piles) -> (String, u64) {
        let (pile, amount) = at.first_taken(left).unwrap_or_default();
        let from = if at.0.len() > 1 { format!(" from {} {}", self.heap_word(), pile + 1) } else { String::new() };
        (format!("{}{from}", grouped(amount)), left.0[pile])
    }
}

impl Rules for Nim {
    type Position = Piles;
    type Move = Piles;

    fn start(&self) -> Piles {
        self.piles.clone()
    }

    fn lanes(&self, at: &Piles) -> Vec<u64> {
        at.0.clone()
    }

    fn move_at(&self, at: &Piles, pick: Pick) -> Piles {
        at.with(pick.lane, at.0[pick.lane] - pick.step - 1)
    }

    fn pick_of(&self, at: &Piles, left: &Piles) -> Option<Pick> {
        self.play(at, left).ok()?;
        at.first_taken(left).map(|(lane, amount)| Pick { lane, step: amount - 1 })
    }

    fn parse(&self, at: &Piles, text: &str) -> Result<Piles, Illegal> {
        Piles::parse(text, at)
    }

    fn play(&self, at: &Piles, left: &Piles) -> Result<Piles, Illegal> {
        if at.taken(left)?.iter().filter(|&&amount| amount > 0).count() > 1 {
            return Err(Illegal::new(format!("Take from just one {}. Now they are {at}.", self.heap_word())));
        }
        Ok(left.clone())
    }

    fn ending(&self, at: &Piles) -> Option<Outcome> {
        (at.total() == 0).then(|| self.last.when_stuck())
    }
}

impl Theory for Nim {
    /// Bouton's theorem. Misère play differs only once no pile is above 1.
    fn outcome(&self, at: &Piles) -> Outcome {
        let reversed = self.last == Last::Loses && at.0.iter().all(|&size| size <= 1);
        Outcome::win_if((nim_sum(at) != Nimber::ZERO) != reversed)
    }

    /// A safe position has a nim-sum of 0 or, in misère play, 1: so each pile has two sizes worth trying.
    fn best_moves<'a>(&'a self, at: &'a Piles) -> Moves<'a, Piles> {
        let tries = [Nimber(0), Nimber(1)].into_iter().flat_map(|target| self.moves_to(at, target));
        Box::new(tries.filter(|left| self.outcome(left) == Outcome::Loss))
    }

    fn moves_to<'a>(&'a self, at: &'a Piles, target: Nimber) -> Moves<'a, Piles> {
        let Nimber(change) = nim_sum(at) + target;
        let piles = at.0.iter().enumerate().filter(move |&(_, &size)| size ^ change < size);
        Box::new(piles.map(move |(pile, size)| at.with(pile, size ^ change)))
    }

    fn left(&self, at: &Piles) -> u64 {
        at.total()
    }

    fn endgame(&self) -> u64 {
        4
    }

    fn nim_value(&self, at: &Piles) -> Option<Nimber> {
        (self.last == Last::Wins).then(|| nim_sum(at))
    }
}

impl Game for Nim {
    fn rule(&self) -> String {
        let from = if self.piles.0.len() > 1 { format!(" from one {}", self.heap_word()) } else { String::new() };
        format!("Take any number of {}{from}. Whoever takes the last one {}.", self.piece.noun().1, self.last.verb())
    }

    fn table(&self, _: u64) -> Option<Table> {
        let is_misere = self.last == Last::Loses;
        let value = move |a: u64, b: u64| if is_misere && a.max(b) <= 1 { 1 ^ a ^ b } else { a ^ b };
        let table = match self.piles.0.len() {
            1 => Table::formula(move |size| value(size, 0), None),
            2 => Table::plane(value),
            _ => return None,
        };
        Some(Table { is_misere, ..table })
    }

    fn notation(&self) -> &'static str {
        "the piles you leave"
    }

    fn offer(&self, at: &Piles, left: &Piles) -> String {
        let (taken, remains) = self.taken_in_words(at, left);
        format!("Take {taken}, leaving {}", grouped(remains))
    }

    fn recap(&self, at: &Piles, left: &Piles) -> String {
        format!("took {}", self.taken_in_words(at, left).0)
    }
}

impl Coach for Nim {
    fn nudge(&self) -> String {
        match self.piles.0.len() {
            1 => "How many are you allowed to take? What would the other player be left with?",
            2 => "What if both piles were the same size? Could you answer every move?",
            _ => {
                "Two equal piles cancel out. What if you split each pile into 1s, 2s, 4s and 8s, and looked for pairs?"
            }
        }
        .into()
    }

    fn reason(&self, at: &Piles) -> Reason {
        let (large, ones) =
            (at.0.iter().filter(|&&size| size > 1).count(), at.0.iter().filter(|&&size| size == 1).count());
        if self.last == Last::Loses && large <= 1 {
            let here = match large {
                0 => format!("There are {ones} now, and you must take one."),
                _ => format!("There are {ones} now, so cut the larger one down to {}.", 1 - ones % 2),
            };
            let idea = "The last one loses, so at the end leave an odd number of single pieces, and nothing else.";
            return Reason::new(large == 0 && ones % 2 == 1, format!("{idea} {here}"));
        }
        let is_odd = |part: &u64| at.0.iter().filter(|&size| size & part != 0).count() % 2 == 1;
        let odd: Vec<u64> = (0..u64::BITS).rev().map(|power| 1 << power).filter(is_odd).collect();
        let here = match odd[..] {
            [] => "Here they all do, and any move breaks a pair.".into(),
            [largest, ..] if odd.len() > 4 || largest > 1000 => {
                format!("The largest odd one out is {}: take from a pile that has it.", grouped(largest))
            }
            [largest, ..] => format!(
                "Odd ones out: {}. Take from a pile with the {largest}, so that all pair up.",
                list(&odd, "and")
            ),
        };
        Reason::new(
            odd.is_empty(),
            format!(
                "Split each pile into 1s, 2s, 4s, 8s and so on. It is safe to leave when each size pairs up. {here}"
            ),
        )
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> String {
        format!("piles={}", Piles((0..self.piles.0.len().max(2)).map(|_| rng.u64(4..=15)).collect()))
    }

    fn chart(&self) -> ChartOf<'_, Piles, Piles> {
        (self.piles.0.len() <= 3).then_some(self)
    }
}

impl Chart for Nim {
    fn axes(&self) -> Axes {
        Axes::new(&["pile 1", "pile 2", "pile 3"][..self.piles.0.len()], &self.piles.0)
    }

    fn coords(&self, at: &Piles) -> Option<Coords> {
        Some(Coords::of(&at.0))
    }

    fn position(&self, coords: Coords) -> Piles {
        Piles(coords.0[..self.piles.0.len()].to_vec())
    }

    fn keys(&self, coords: Coords) -> String {
        format!("piles={}", self.position(coords))
    }
}
