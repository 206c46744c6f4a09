//! A long number, written a digit at a time. One player wants a multiple, and the other does not.

use std::sync::OnceLock;

use super::coach::{Coach, Reason};
use super::keys::{BadValue, Key, Values};
use super::{FromKeys, Game, notation};
use crate::engine::{Illegal, Outcome, Pick, Player, Rules, Theory};

pub struct Digits {
    pub length: usize,
    pub divisor: u64,
    /// By digits written, then by remainder: whether player 2 can force a multiple.
    forced: OnceLock<Vec<Vec<bool>>>,
}

/// All that matters of the number so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Written {
    pub digits: usize,
    pub remainder: u64,
}

impl FromKeys for Digits {
    const NAME: &str = "digits";
    const TITLE: &str = "Digit by digit";
    const KEYS: &[Key] =
        &[Key::number("length", "Digits", 1, 100, "20"), Key::number("divisor", "Divisor", 2, 1000, "3")];

    fn from_keys(values: &Values) -> Result<Digits, BadValue> {
        Ok(Digits {
            length: values.number("length") as usize,
            divisor: values.number("divisor"),
            forced: OnceLock::new(),
        })
    }
}

fn least_digit(written: usize) -> u64 {
    u64::from(written == 0)
}

impl Digits {
    pub fn multiple_is_forced(&self, at: Written) -> bool {
        let table = self.forced.get_or_init(|| {
            let mut rows = vec![(0..self.divisor).map(|remainder| remainder == 0).collect::<Vec<_>>()];
            for written in (0..self.length).rev() {
                let later = &rows[rows.len() - 1];
                let row = (0..self.divisor).map(|remainder| {
                    let digits = least_digit(written)..10;
                    let mut options = digits.map(|digit| later[((remainder * 10 + digit) % self.divisor) as usize]);
                    if Player::after(written) == Player::Two { options.any(|is| is) } else { options.all(|is| is) }
                });
                rows.push(row.collect());
            }
            rows.reverse();
            rows
        });
        table[at.digits][at.remainder as usize]
    }
}

fn for_mover(at: &Written, is_multiple: bool) -> Outcome {
    Outcome::win_if(is_multiple == (Player::after(at.digits) == Player::Two))
}

impl Rules for Digits {
    type Position = Written;
    type Move = u64;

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
        notation::number(text, "one digit, like 7")
    }

    fn play(&self, at: &Written, &digit: &u64) -> Result<Written, Illegal> {
        match digit {
            10.. => Err(Illegal::new("Write just one digit, from 0 to 9.")),
            0 if at.digits == 0 => Err(Illegal::new("A number cannot start with 0.")),
            _ => Ok(Written { digits: at.digits + 1, remainder: (at.remainder * 10 + digit) % self.divisor }),
        }
    }

    fn ending(&self, at: &Written) -> Option<Outcome> {
        (at.digits == self.length).then(|| for_mover(at, at.remainder == 0))
    }
}

impl Theory for Digits {
    fn outcome(&self, at: &Written) -> Outcome {
        for_mover(at, self.multiple_is_forced(*at))
    }

    fn left(&self, at: &Written) -> u64 {
        (self.length - at.digits) as u64
    }

    fn endgame(&self) -> u64 {
        1
    }
}

impl Game for Digits {
    fn rule(&self) -> String {
        format!(
            "Write a {}-digit number, a digit each. If it is a multiple of {}, the second player wins. If not, the first.",
            self.length, self.divisor
        )
    }

    fn notation(&self) -> &'static str {
        "the digit"
    }

    fn offer(&self, at: &Written, digit: &u64) -> String {
        format!("Write {digit}, as digit {} of {}", at.digits + 1, self.length)
    }

    fn recap(&self, _: &Written, digit: &u64) -> String {
        format!("wrote {digit}")
    }

    fn epilogue(&self, at: &Written) -> String {
        match at.remainder {
            0 => format!("The number is a multiple of {}.", self.divisor),
            over => format!("The number is not a multiple of {}: it leaves {over} over.", self.divisor),
        }
    }
}

impl Coach for Digits {
    fn nudge(&self) -> String {
        format!(
            "Who writes the last digit? Among ten numbers in a row, is there always a multiple of {}?",
            self.divisor
        )
    }

    fn reason(&self, at: &Written) -> Reason {
        let (divisor, is_first) = (self.divisor, Player::after(at.digits) == Player::One);
        if Player::after(self.length - 1) == Player::One {
            return Reason::new(
                !is_first,
                format!(
                    "The first player writes the last digit. Two numbers in a row are never both multiples of {divisor}, so that digit can always spoil it."
                ),
            );
        }
        if divisor <= 10 {
            return Reason::new(
                is_first,
                format!(
                    "The second player writes the last digit, and so picks from ten numbers in a row. One of those is always a multiple of {divisor}."
                ),
            );
        }
        let next = |digit: u64| Written { digits: at.digits + 1, remainder: (at.remainder * 10 + digit) % divisor };
        let good: Vec<u64> =
            (least_digit(at.digits)..10).filter(|&digit| self.multiple_is_forced(next(digit)) != is_first).collect();
        let here = match good.len() {
            0 => "No digit saves you here.".into(),
            9.. => "It is too early to matter much.".into(),
            _ => format!("Write {}.", crate::words::list(&good, "or")),
        };
        let idea = format!(
            "The last digit picks from ten numbers in a row, and the first player wants all ten to miss the multiples of {divisor}. Only the remainder counts: r on each key."
        );
        Reason::new(good.is_empty(), format!("{idea} {here}"))
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> String {
        format!("length={} divisor={}", rng.u8(4..=9), rng.u8(6..=16))
    }
}
