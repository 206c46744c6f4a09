use std::sync::Arc;

use crate::engine::table::{Series, ValueTable};
use crate::engine::{
    Last, Nimber, Outcome, Pick, Prepared, Progress, Rules, Solvable, Theory, TheoryOf, Unsolved, notation,
};
use crate::maths::subtraction::{Period, SEARCH_LIMIT, Sequence};

pub struct Pile {
    pub count: u64,
    /// Sorted.
    pub amounts: Vec<u64>,
    pub last: Last,
    pub is_of_matches: bool,
}

impl Pile {
    pub fn most(&self) -> u64 {
        self.amounts[self.amounts.len() - 1]
    }

    /// The values of piles up to `to`, which may be larger than this game's own.
    pub fn sequence(&self, to: u64, progress: &Progress) -> Result<Sequence, Unsolved> {
        Sequence::compute(&self.amounts, self.last, to, progress)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Unreadable,
    BadAmount(u64),
    TooMany(u64),
}

impl Rules for Pile {
    /// How many are left.
    type Position = u64;
    /// How many are taken.
    type Move = u64;
    type Illegal = Illegal;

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
        notation::number(text).ok_or(Illegal::Unreadable)
    }

    fn play(&self, left: &u64, amount: &u64) -> Result<u64, Illegal> {
        if !self.amounts.contains(amount) {
            return Err(Illegal::BadAmount(*amount));
        }
        left.checked_sub(*amount).ok_or(Illegal::TooMany(*amount))
    }

    fn ending(&self, left: &u64) -> Option<Outcome> {
        (*left < self.amounts[0]).then(|| Outcome::when_stuck(self.last))
    }
}

/// The sequence has a value for every pile up to the game's own.
pub type PileTheory = Prepared<Pile, Sequence>;

impl TheoryOf<Pile> for PileTheory {
    fn solve(game: Arc<Pile>, progress: &Progress) -> Result<Arc<PileTheory>, Unsolved> {
        let sequence = game.sequence(game.count, progress)?;
        sequence.value(game.count).ok_or(Unsolved::NoPeriod { limit: SEARCH_LIMIT })?;
        Ok(Prepared::new(game, sequence))
    }

    fn is_quick(game: &Pile) -> bool {
        game.count <= 20_000
    }

    fn may_be_refused(game: &Pile) -> bool {
        game.count > SEARCH_LIMIT
    }
}

impl PileTheory {
    pub fn value(&self, count: u64) -> u8 {
        self.tables.value(count).expect("no pile grows")
    }

    /// A small pile with the same winner. Whole periods are skipped where they are short, so that the player's own
    /// pattern still holds.
    pub fn small_pile_like(&self, left: u64) -> Option<u64> {
        let mut alike = (3 * self.most()..20 * self.most()).filter(|near| self.outcome(near) == self.outcome(&left));
        let period = self.tables.period;
        let in_step = |near: &u64| period.is_some_and(|period| (left - near).is_multiple_of(period.length));
        alike.clone().find(in_step).or_else(|| alike.next())
    }
}

impl Theory for PileTheory {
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

impl Solvable for Pile {
    type Theory = PileTheory;
    const HAS_NIM_VALUES: bool = true;

    fn table(&self, to: u64) -> Option<ValueTable> {
        let series = PileSeries { amounts: self.amounts.clone(), last: self.last, to, sequence: None };
        Some(ValueTable { is_misere: self.last == Last::Loses, ..ValueTable::line(series) })
    }
}
