//! One pile, and a set of amounts that may be taken from it.

use std::sync::OnceLock;

use super::keys::{BadValue, HUGE, Key, Kind, LAST, Repeats, Values};
use super::subtraction::{SEARCH_LIMIT, Sequence};
use super::{FromKeys, Game, LONG_GAME, Piece, Shortcut, notation};
use crate::engine::{Illegal, Last, Nimber, Outcome, Pick, Progress, Rules, Theory, Unsolved};
use crate::words::{grouped, list};

pub struct Pile {
    count: u64,
    /// Sorted.
    amounts: Vec<u64>,
    last: Last,
    pub piece: Piece,
    sequence: OnceLock<Sequence>,
}

impl FromKeys for Pile {
    const NAME: &str = "pile";
    const TITLE: &str = "One pile";
    const KEYS: &[Key] = &[
        Key::number("count", "How many", 1, HUGE, "16"),
        Key::new("take", "You may take", Kind::Set { most: 100, max: 1000, repeats: Repeats::Ignored }, "1-4"),
        LAST,
        Key::new("look", "Pieces", Kind::Choice(&["pennies", "matches"]), "pennies"),
    ];

    fn from_keys(values: &Values) -> Result<Pile, BadValue> {
        Ok(Pile {
            count: values.number("count"),
            amounts: values.numbers("take").to_vec(),
            last: values.last(),
            piece: if values.word("look") == "matches" { Piece::Match } else { Piece::Penny },
            sequence: OnceLock::new(),
        })
    }
}

impl Pile {
    pub fn most(&self) -> u64 {
        self.amounts[self.amounts.len() - 1]
    }

    fn value(&self, count: u64) -> u8 {
        self.sequence.get().and_then(|sequence| sequence.value(count)).expect("the game was prepared")
    }

    fn amounts_in_words(&self) -> String {
        let (least, most) = (self.amounts[0], self.most());
        match self.amounts.len() {
            count if count > 2 && most - least + 1 == count as u64 => format!("{least} to {most}"),
            ..=12 => list(&self.amounts, "or"),
            count => format!("one of {count} set amounts, from {least} to {most}"),
        }
    }
}

impl Rules for Pile {
    /// How many are left.
    type Position = u64;
    /// How many are taken.
    type Move = u64;

    fn start(&self) -> u64 {
        self.count
    }

    fn lanes(&self, left: &u64) -> Vec<u64> {
        vec![self.amounts.partition_point(|amount| amount <= left) as u64]
    }

    fn move_at(&self, _: &u64, pick: Pick) -> u64 {
        self.amounts[pick.step as usize]
    }

    fn parse(&self, _: &u64, text: &str) -> Result<u64, Illegal> {
        notation::number(text, &format!("how many you take, like {}", self.amounts[0]))
    }

    fn play(&self, left: &u64, amount: &u64) -> Result<u64, Illegal> {
        if !self.amounts.contains(amount) {
            return Err(Illegal::new(format!("You may take {}, not {}.", self.amounts_in_words(), grouped(*amount))));
        }
        let too_many = || Illegal::new(format!("You cannot take {amount} with only {left} left."));
        left.checked_sub(*amount).ok_or_else(too_many)
    }

    fn ending(&self, left: &u64) -> Option<Outcome> {
        (*left < self.amounts[0]).then(|| self.last.when_stuck())
    }
}

impl Theory for Pile {
    fn outcome(&self, left: &u64) -> Outcome {
        Outcome::win_if(self.value(*left) != 0)
    }

    fn left(&self, left: &u64) -> u64 {
        *left
    }

    fn endgame(&self) -> u64 {
        self.most() + u64::from(self.last == Last::Loses)
    }

    fn nim_value(&self, left: &u64) -> Option<Nimber> {
        (self.last == Last::Wins).then(|| Nimber(self.value(*left).into()))
    }

    fn is_quick(&self) -> bool {
        self.count <= 20_000 || self.sequence.get().is_some()
    }

    fn prepare(&self, progress: &Progress) -> Result<(), Unsolved> {
        if self.sequence.get().is_some() {
            return Ok(());
        }
        let sequence = Sequence::compute(&self.amounts, self.last, self.count, progress)?;
        if sequence.value(self.count).is_none() {
            let limit = grouped(SEARCH_LIMIT);
            return Err(Unsolved::TooLarge(format!(
                "With these amounts no period is proved within {limit} positions, so a larger pile cannot be solved \
                 exactly. Use a count of at most {limit}, or change take."
            )));
        }
        self.sequence.get_or_init(|| sequence);
        Ok(())
    }
}

impl Game for Pile {
    fn rule(&self) -> String {
        let noun = self.piece.noun();
        let turn = match self.amounts.len() {
            ..=12 => format!("{} {}", self.amounts_in_words(), if self.most() == 1 { noun.0 } else { noun.1 }),
            _ => self.amounts_in_words(),
        };
        let end = if self.amounts[0] == 1 { "takes the last one" } else { "makes the last move" };
        format!("Take {turn}. Whoever {end} {}.", self.last.verb())
    }

    fn notation(&self) -> &'static str {
        "how many you take"
    }

    fn offer(&self, left: &u64, amount: &u64) -> String {
        format!("Take {amount}, leaving {}", grouped(left - amount))
    }

    fn recap(&self, _: &u64, amount: &u64) -> String {
        format!("took {amount}")
    }

    fn epilogue(&self, left: &u64) -> String {
        let end = if *left == 0 {
            "The pile is empty".into()
        } else {
            format!("No move fits the {} left", self.piece.noun().count(*left))
        };
        format!("{end}, and the last move {}.", self.last.verb())
    }

    /// Whole periods are skipped where they are short, so that the player's own pattern still holds.
    fn shortcut(&self, &left: &u64) -> Option<Shortcut> {
        let sequence = self.sequence.get().filter(|_| left / self.most() > LONG_GAME)?;
        let mut alike = (3 * self.most()..20 * self.most()).filter(|near| self.outcome(near) == self.outcome(&left));
        let in_step = |near: &u64| sequence.period.is_some_and(|period| (left - near).is_multiple_of(period.length));
        let near = alike.clone().find(in_step).or_else(|| alike.next())?;
        Some(Shortcut { key: "count", value: self.count - (left - near) })
    }
}
