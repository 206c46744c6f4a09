//! The second half of the hardest lesson: the learner tests whether their own move reaches a P-position.

use crate::maths::golden;
use crate::params::whole_number;
use crate::play::pairs::{Pair, times_phi};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Difference,
    RoundDown,
    Compare,
}

/// It goes the same way for a good move and a bad one, so only the arithmetic tells them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Check {
    pub left: Pair,
    pub step: Step,
}

/// φ, cut short after enough places for n times it to round down to the right number.
fn phi_for(n: u64) -> String {
    const LEAST_PLACES: u32 = 3;
    let is_enough = |&places: &u32| {
        let one = 10u128.pow(places);
        (one + u128::from(golden::decimals(1, places))) * u128::from(n) / one == u128::from(golden::lower(n))
    };
    times_phi(1, (LEAST_PLACES..golden::MOST_PLACES).find(is_enough).unwrap_or(golden::MOST_PLACES))
}

impl Check {
    pub fn of(left: Pair) -> Check {
        Check { left, step: Step::Difference }
    }

    /// The smaller pile, the larger, and their difference.
    fn numbers(self) -> [u64; 3] {
        let (x, y) = self.left;
        [x.min(y), x.max(y), x.abs_diff(y)]
    }

    pub fn question(self) -> String {
        let ([smaller, larger, n], (x, y)) = (self.numbers(), self.left);
        match self.step {
            Step::Difference => {
                "Now check if that is a P-position.\nWhat is n, the difference between the piles?".into()
            }
            Step::RoundDown => {
                format!("n = {larger} - {smaller} = {n}.\nφ = {}\nWhat is {n} × φ, rounded down?", phi_for(n))
            }
            Step::Compare => format!(
                "n = {larger} - {smaller} = {n}.\n{n} × φ rounds down to {}.\nCompare that with the smaller pile. Is {x},{y} a P-position?",
                golden::lower(n)
            ),
        }
    }

    /// The next step, or help with this one.
    pub fn answer(self, typed: &str) -> Result<Check, String> {
        let [smaller, larger, n] = self.numbers();
        let number = whole_number(typed).ok_or("Type one whole number.")?;
        match self.step {
            Step::Difference if number == n.into() => Ok(Check { step: Step::RoundDown, ..self }),
            Step::Difference => Err(format!("Not quite. Work out {larger} - {smaller}.")),
            _ if number == golden::lower(n).into() => Ok(Check { step: Step::Compare, ..self }),
            _ => Err(format!("Not quite. {n} × φ = {}\nKeep only the whole number.", times_phi(n, 2))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_digits_of_phi_that_are_given_lead_to_the_right_answer() {
        let hard = golden::fibonacci_pairs().flat_map(|(a, b)| [a, b]).take_while(|&n| n < 100_000_000);
        for n in (0..3000).chain(hard) {
            let digits = phi_for(n).replace(['.', '…'], "");
            let product = digits.parse::<u128>().unwrap() * u128::from(n) / 10u128.pow(digits.len() as u32 - 1);
            assert_eq!(product, golden::lower(n).into(), "{n}");
        }
        assert_eq!(phi_for(5), "1.618…");
    }
}
