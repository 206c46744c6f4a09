use std::sync::Arc;

use crate::engine::{Outcome, Pick, Player, Prepared, Progress, Rules, Solvable, Theory, TheoryOf, Unsolved, notation};

pub struct Digits {
    pub length: usize,
    pub divisor: u64,
}

/// All that matters of the number so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Written {
    pub digits: usize,
    pub remainder: u64,
}

fn least_digit(written: usize) -> u64 {
    u64::from(written == 0)
}

fn for_mover(at: &Written, is_multiple: bool) -> Outcome {
    Outcome::win_if(is_multiple == (Player::after(at.digits) == Player::Two))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Unreadable,
    SeveralDigits,
    LeadingZero,
}

impl Rules for Digits {
    type Position = Written;
    type Move = u64;
    type Illegal = Illegal;

    fn start(&self) -> Written {
        Written { digits: 0, remainder: 0 }
    }

    fn lanes(&self, at: &Written) -> Vec<u64> {
        vec![if at.digits < self.length { 10 - least_digit(at.digits) } else { 0 }]
    }

    fn move_at(&self, at: &Written, pick: Pick) -> u64 {
        least_digit(at.digits) + pick.step
    }

    fn parse(&self, _: &Written, text: &str) -> Result<u64, Illegal> {
        notation::number(text).ok_or(Illegal::Unreadable)
    }

    fn play(&self, at: &Written, &digit: &u64) -> Result<Written, Illegal> {
        match digit {
            10.. => Err(Illegal::SeveralDigits),
            0 if at.digits == 0 => Err(Illegal::LeadingZero),
            _ => Ok(Written { digits: at.digits + 1, remainder: (at.remainder * 10 + digit) % self.divisor }),
        }
    }

    fn ending(&self, at: &Written) -> Option<Outcome> {
        (at.digits == self.length).then(|| for_mover(at, at.remainder == 0))
    }
}

/// By digits written, then by remainder: whether player 2 can force a multiple. The positions fill this table, so it
/// is made many times faster than a search would find them.
pub type DigitsTheory = Prepared<Digits, Vec<Vec<bool>>>;

impl TheoryOf<Digits> for DigitsTheory {
    fn solve(game: Arc<Digits>, _: &Progress) -> Result<Arc<DigitsTheory>, Unsolved> {
        let mut rows = vec![(0..game.divisor).map(|remainder| remainder == 0).collect::<Vec<_>>()];
        for written in (0..game.length).rev() {
            let later = &rows[rows.len() - 1];
            let row = (0..game.divisor).map(|remainder| {
                let digits = least_digit(written)..10;
                let mut options = digits.map(|digit| later[((remainder * 10 + digit) % game.divisor) as usize]);
                if Player::after(written) == Player::Two { options.any(|is| is) } else { options.all(|is| is) }
            });
            rows.push(row.collect());
        }
        rows.reverse();
        Ok(Prepared::new(game, rows))
    }
}

impl Theory for DigitsTheory {
    fn outcome(&self, at: &Written) -> Outcome {
        for_mover(at, self.tables[at.digits][at.remainder as usize])
    }

    fn left(&self, at: &Written) -> u64 {
        (self.length - at.digits) as u64
    }

    fn endgame(&self) -> u64 {
        1
    }
}

impl Solvable for Digits {
    type Theory = DigitsTheory;
}
