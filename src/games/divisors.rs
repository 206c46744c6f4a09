//! A number on a chalkboard, lowered by its own divisors.

use super::coach::{Axes, Chart, ChartOf, Coach, Coords, Reason};
use super::keys::{BadValue, Key, Values};
use super::{FromKeys, Game, notation};
use crate::engine::{Illegal, Moves, Outcome, Pick, Rules, Theory};
use crate::words::grouped;

pub struct Divisors {
    start: u64,
}

impl FromKeys for Divisors {
    const NAME: &str = "divisors";
    const TITLE: &str = "Divisors";
    const KEYS: &[Key] = &[Key::number("start", "Start from", 1, 1_000_000, "60")];

    fn from_keys(values: &Values) -> Result<Divisors, BadValue> {
        Ok(Divisors { start: values.number("start") })
    }
}

/// In order. 0 has none.
pub fn divisors_of(number: u64) -> Vec<u64> {
    let small: Vec<u64> = (1..=number.isqrt()).filter(|&divisor| number.is_multiple_of(divisor)).collect();
    let large = small.iter().rev().map(|divisor| number / divisor).filter(|&large| large * large != number);
    small.iter().copied().chain(large).collect()
}

impl Rules for Divisors {
    type Position = u64;
    /// The divisor that is subtracted.
    type Move = u64;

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
        notation::number(text, "the divisor that you subtract, like 1")
    }

    fn play(&self, number: &u64, &divisor: &u64) -> Result<u64, Illegal> {
        match number.checked_rem(divisor) {
            Some(0) => Ok(number - divisor),
            _ => Err(Illegal::new(format!("{divisor} does not go into {number} exactly."))),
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

impl Game for Divisors {
    fn rule(&self) -> String {
        "Subtract any number that divides this one exactly. Whoever writes 0 loses.".into()
    }

    fn notation(&self) -> &'static str {
        "the divisor"
    }

    fn offer(&self, number: &u64, divisor: &u64) -> String {
        format!("Subtract {}, leaving {}", grouped(*divisor), grouped(number - divisor))
    }

    fn recap(&self, number: &u64, divisor: &u64) -> String {
        format!("took {}, to {}", grouped(*divisor), grouped(number - divisor))
    }

    fn epilogue(&self, _: &u64) -> String {
        "Whoever writes 0 loses.".into()
    }
}

impl Coach for Divisors {
    fn nudge(&self) -> String {
        "You want to hand over 1. What kind of divisors does an odd number have, and what is left when you take one?"
            .into()
    }

    fn reason(&self, number: &u64) -> Reason {
        let here =
            if number % 2 == 1 { "is odd, so you must make it even" } else { "is even, so subtract an odd divisor" };
        let idea = "An odd number has only odd divisors, so it always becomes even. Keep handing over odd numbers, and you never write 0.";
        Reason::new(number % 2 == 1, format!("{idea} {} {here}.", grouped(*number)))
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> String {
        format!("start={}", rng.u64(30..=99))
    }

    fn chart(&self) -> ChartOf<'_, Self::Position, Self::Move> {
        Some(self)
    }
}

impl Chart for Divisors {
    fn axes(&self) -> Axes {
        Axes::new(&["the number on the board"], &[self.start])
    }

    fn coords(&self, &number: &u64) -> Option<Coords> {
        Some(Coords::of(&[number]))
    }

    fn position(&self, coords: Coords) -> u64 {
        coords.0[0]
    }

    fn keys(&self, coords: Coords) -> String {
        format!("start={}", coords.0[0])
    }
}
