use crate::engine::{Moves, Outcome, Pick, Rules, Solvable, Theory, notation};

pub struct Divisors {
    pub start: u64,
}

/// In order. 0 has none.
pub fn divisors_of(number: u64) -> Vec<u64> {
    let small: Vec<u64> = (1..=number.isqrt()).filter(|&divisor| number.is_multiple_of(divisor)).collect();
    let large = small.iter().rev().map(|divisor| number / divisor).filter(|&large| large * large != number);
    small.iter().copied().chain(large).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Unreadable,
    NotADivisor(u64),
}

impl Rules for Divisors {
    type Position = u64;
    /// The divisor that is subtracted.
    type Move = u64;
    type Illegal = Illegal;

    fn start(&self) -> u64 {
        self.start
    }

    fn lanes(&self, number: &u64) -> Vec<u64> {
        vec![divisors_of(*number).len() as u64]
    }

    fn move_at(&self, number: &u64, pick: Pick) -> u64 {
        divisors_of(*number)[pick.step as usize]
    }

    fn moves<'a>(&'a self, number: &'a u64) -> Moves<'a, u64> {
        Box::new(divisors_of(*number).into_iter())
    }

    fn parse(&self, _: &u64, text: &str) -> Result<u64, Illegal> {
        notation::number(text).ok_or(Illegal::Unreadable)
    }

    fn play(&self, number: &u64, &divisor: &u64) -> Result<u64, Illegal> {
        match number.checked_rem(divisor) {
            Some(0) => Ok(number - divisor),
            _ => Err(Illegal::NotADivisor(divisor)),
        }
    }

    fn ending(&self, number: &u64) -> Option<Outcome> {
        (*number == 0).then_some(Outcome::Win)
    }
}

impl Theory for Divisors {
    /// An odd number has only odd divisors, so it always becomes even; and an even one can lose 1.
    fn outcome(&self, number: &u64) -> Outcome {
        Outcome::win_if(number.is_multiple_of(2))
    }

    fn left(&self, number: &u64) -> u64 {
        *number
    }

    fn endgame(&self) -> u64 {
        3
    }
}

impl Solvable for Divisors {
    type Theory = Divisors;
}
