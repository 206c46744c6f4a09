//! One pile, and a set of amounts that may be taken from it.

use std::sync::OnceLock;

use super::coach::{Axes, Chart, ChartOf, Coach, Coords, Reason, Safety};
use super::keys::{BadValue, HUGE, Key, Kind, LAST, Repeats, Values};
use super::subtraction::{Period, SEARCH_LIMIT, Sequence};
use super::table::{Series, Table};
use super::{FromKeys, Game, LONG_GAME, Piece, Shortcut, notation};
use crate::engine::{Illegal, Last, Nimber, Outcome, Pick, Progress, Rules, Theory, Unsolved};
use crate::words::{Noun, grouped, list};

pub struct Pile {
    count: u64,
    /// Sorted.
    amounts: Vec<u64>,
    last: Last,
    pub piece: Piece,
    sequence: OnceLock<Sequence>,
    grouping: OnceLock<Option<Grouping>>,
}

/// The safe piles are exactly those that make groups of `size` with `spare` over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grouping {
    pub size: u64,
    pub spare: u64,
}

impl FromKeys for Pile {
    const NAME: &str = "pile";
    const TITLE: &str = "Taking from a pile";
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
            grouping: OnceLock::new(),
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

    pub fn grouping(&self) -> Option<Grouping> {
        *self.grouping.get_or_init(|| {
            let sequence =
                Sequence::compute(&self.amounts, self.last, 8 * self.most() + 50, &Progress::default()).ok()?;
            let (period, is_safe) = (sequence.period?, |count: u64| sequence.value(count) == Some(0));
            let mut proof = 0..period.start + 2 * period.length;
            let mut safe = proof.clone().filter(|&count| is_safe(count));
            let (spare, size) = safe.next().zip(safe.next()).map(|(first, second)| (first, second - first))?;
            proof.all(|count| is_safe(count) == (count % size == spare)).then_some(Grouping { size, spare })
        })
    }

    /// The few largest safe piles up to this one.
    pub fn safe_near(&self, left: u64) -> Vec<u64> {
        (0..=left).rev().filter(|&count| self.value(count) == 0).take(if left < 10_000 { 6 } else { 2 }).collect()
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

    fn may_be_refused(&self) -> bool {
        self.count > SEARCH_LIMIT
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

    fn table(&self, to: u64) -> Option<Table> {
        let series = PileSeries { amounts: self.amounts.clone(), last: self.last, to, sequence: None };
        Some(Table { is_misere: self.last == Last::Loses, ..Table::line(series) })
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

impl Coach for Pile {
    fn nudge(&self) -> String {
        "Start from the end. Which small piles would you hate to be given? Which larger ones let you hand over one of those?".into()
    }

    fn reason(&self, &left: &u64) -> Reason {
        let Some(Grouping { size, spare }) = self.grouping() else {
            let safe = self.safe_near(left);
            let listed = list(safe.iter().map(|&count| grouped(count)), "and");
            let words = format!(
                "These amounts have no neat rule, so work back from the end: a pile is safe to leave if no move reaches another that is. Near here: {listed}."
            );
            return Reason::new(safe.contains(&left), words);
        };
        let (groups, over) = (Noun("group", "groups").count(left / size), left % size);
        let aim = if spare == 0 { "nothing".into() } else { spare.to_string() };
        let idea =
            format!("Leave groups of {size} with {aim} over: any move spoils that, and one move always mends it.");
        let here = if over == spare { "So you must spoil it." } else { "So you can mend it." };
        Reason::new(over == spare, format!("{idea} {} is {groups} and {over} over. {here}", grouped(left)))
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> String {
        format!("count={}", rng.u64(5 * self.most() + 4..10 * self.most() + 12))
    }

    fn chart(&self) -> ChartOf<'_, Self::Position, Self::Move> {
        Some(self)
    }
}

impl Chart for Pile {
    fn axes(&self) -> Axes {
        Axes::new(&["how many are left"], &[self.count])
    }

    fn coords(&self, &number: &u64) -> Option<Coords> {
        Some(Coords::of(&[number]))
    }

    fn position(&self, coords: Coords) -> u64 {
        coords.0[0]
    }

    fn keys(&self, coords: Coords) -> String {
        format!("count={}", coords.0[0])
    }

    fn safety(&self, to: u64) -> Result<Safety<'_>, Unsolved> {
        let sequence = Sequence::compute(&self.amounts, self.last, to, &Progress::default())?;
        Ok(Box::new(move |coords| sequence.value(coords.0[0]) == Some(0)))
    }
}

/// Even ten million values take only a moment, so they are worked out all at once.
struct PileSeries {
    amounts: Vec<u64>,
    last: Last,
    to: u64,
    sequence: Option<Sequence>,
}

impl Series for PileSeries {
    fn extend_to(&mut self, _: u64) {
        let compute = || Sequence::compute(&self.amounts, self.last, self.to, &Progress::default()).ok();
        self.sequence = self.sequence.take().or_else(compute);
    }

    fn value(&self, count: u64) -> u64 {
        self.sequence.as_ref().and_then(|sequence| sequence.value(count)).expect("it has been worked out").into()
    }

    fn period(&self) -> Option<Period> {
        self.sequence.as_ref()?.period
    }
}
