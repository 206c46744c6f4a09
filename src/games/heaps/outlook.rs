//! What can be said of single rows of every length: whether their values repeat, and which are safe.

use crate::engine::Nimber;
use crate::maths::octal::{Code, HeapValues};
use crate::maths::pattern::{self, Domain, Law, Pattern};
use crate::maths::subtraction::Period;

/// Far enough to prove the periods of the classic games, and quick for any code.
const LOOKED_TO: u64 = 400;

pub struct Outlook {
    /// Of the nim-values. It is proved.
    pub period: Option<Period>,
    pub safe: Option<SafeLengths>,
}

/// A law of remainders for the safe rows, from 1 up.
pub struct SafeLengths {
    pub pattern: Pattern,
    pub reach: Reach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Proved(Period),
    CheckedTo(u64),
}

impl Outlook {
    /// `known` has the values as far as the game's own longest row.
    pub fn of(code: &Code, known: &[Nimber]) -> Outlook {
        let mut values = HeapValues::new(code, LOOKED_TO);
        values.extend_to(LOOKED_TO);
        let (period, to) = (values.period(), LOOKED_TO.max(known.len() as u64 - 1));
        let value = |size: u64| known.get(size as usize).map_or_else(|| values.get(size), |value| value.0);
        let found = pattern::find(&Domain::new(&[1..=to]), |[size, ..]| value(size) == 0);
        let safe = found.filter(|found| matches!(found.law, Law::Remainders(..))).and_then(|pattern| {
            let own =
                Period { start: pattern.exceptions().last().map_or(0, |at| at[0]) + 1, length: pattern.period()? };
            // Two repeating sequences that agree for the sum of their periods agree for ever.
            let is_proved = period.is_some_and(|proved| proved.start.max(own.start) + proved.length + own.length <= to);
            Some(SafeLengths { pattern, reach: if is_proved { Reach::Proved(own) } else { Reach::CheckedTo(to) } })
        });
        Outlook { period, safe }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_law_that_is_called_proved_holds_far_beyond_where_it_was_found() {
        const FAR: u64 = 3000;
        let (mut rng, mut proved) = (fastrand::Rng::with_seed(2), 0);
        for _ in 0..60 {
            let digits: String = (0..rng.usize(..5)).map(|_| rng.digit(4)).collect();
            let code = Code::parse(&format!("0.{digits}{}", rng.u8(1..4))).unwrap();
            let mut far = HeapValues::new(&code, FAR);
            far.extend_to(FAR);
            if let Some(SafeLengths { pattern, reach: Reach::Proved(_) }) = Outlook::of(&code, &[Nimber::ZERO]).safe {
                assert!((1..=FAR).all(|size| pattern.holds([size, 0, 0]) == (far.get(size) == 0)), "{code}");
                proved += 1;
            }
        }
        assert!(proved > 30, "{proved}");
    }

    #[test]
    fn grundys_game_is_given_no_period() {
        let outlook = Outlook::of(&Code::parse("grundy").unwrap(), &[Nimber::ZERO]);
        assert!(outlook.period.is_none() && outlook.safe.is_none());
    }
}
