use super::rules::{Digits, DigitsTheory, Illegal, Written};
use crate::engine::{Player, Theory};
use crate::english::list;
use crate::games::coach::{Coach, Reason};
use crate::games::{FromParams, Words};
use crate::params::{BadValue, Changes, Param, Values};

impl FromParams for Digits {
    const NAME: &str = "digits";
    const TITLE: &str = "Digit by digit";
    const PARAMS: &[Param] =
        &[Param::number("length", "Digits", 1, 100, "20"), Param::number("divisor", "Divisor", 2, 1000, "3")];

    fn from_params(values: &Values) -> Result<Digits, BadValue> {
        Ok(Digits { length: values.number("length") as usize, divisor: values.number("divisor") })
    }

    #[cfg(test)]
    fn samples() -> crate::games::Samples {
        use crate::games::samples::{Samples, product, these};
        Samples {
            small: {
                product(&[
                    &["length=1", "length=5", "length=6"],
                    &["divisor=3", "divisor=11", "divisor=15", "divisor=40"],
                ])
            },
            extreme: these(&["length=100 divisor=1000", "length=1 divisor=2", "length=99 divisor=997"]),
            ..Samples::default()
        }
    }
}

impl Words for Digits {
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

    fn refusal(&self, _: &Written, why: Illegal) -> String {
        match why {
            Illegal::Unreadable => "Write one digit, like 7.".into(),
            Illegal::SeveralDigits => "Write just one digit, from 0 to 9.".into(),
            Illegal::LeadingZero => "A number cannot start with 0.".into(),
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

    fn old_reason(&self, theory: &DigitsTheory, at: &Written) -> Option<Reason> {
        Some((|| {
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
            let good: Vec<u64> = theory.best_moves(at).collect();
            let here = match good.len() {
                0 => "No digit saves you here.".into(),
                9.. => "It is too early to matter much.".into(),
                _ => format!("Write {}.", list(&good, "or")),
            };
            let idea = format!(
                "The last digit picks from ten numbers in a row, and the first player wants all ten to miss the multiples of {divisor}. Only the remainder counts: r on each key."
            );
            Reason::new(good.is_empty(), format!("{idea} {here}"))
        })())
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> Option<Changes> {
        Some(Changes::of("length", u64::from(rng.u8(4..=9))).and("divisor", u64::from(rng.u8(6..=16))))
    }
}
