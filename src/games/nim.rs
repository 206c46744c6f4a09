//! Nim: take any number from one pile.

use super::keys::{BadValue, HUGE, Key, Kind, LAST, Values};
use super::{FromKeys, Game, Piece, Piles};
use crate::engine::{Illegal, Last, Moves, Nimber, Outcome, Pick, Rules, Theory};
use crate::words::grouped;

pub struct Nim {
    piles: Piles,
    last: Last,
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
        let sum = nim_sum(at);
        let tries = at.0.iter().enumerate().flat_map(move |(pile, &size)| {
            let targets = [Nimber(0), Nimber(1)].map(|target| (Nimber(size) + sum + target).0);
            targets.into_iter().filter(move |&left| left < size).map(move |left| at.with(pile, left))
        });
        Box::new(tries.filter(|left| self.outcome(left) == Outcome::Loss))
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
