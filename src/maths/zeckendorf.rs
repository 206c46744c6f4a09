//! A number as a sum of Fibonacci numbers, no two of them neighbours. There is just one such sum.

/// What the places are worth, from the right: 1, 2, 3, 5, 8 and so on.
pub fn place_values() -> impl Iterator<Item = u64> {
    std::iter::successors(Some((1u64, 2u64)), |&(this, next)| Some((next, this.checked_add(next)?))).map(|pair| pair.0)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zeckendorf {
    /// A bit for each place.
    ones: u128,
}

impl Zeckendorf {
    pub fn of(number: u64) -> Zeckendorf {
        let values: Vec<u64> = place_values().take_while(|&value| value <= number).collect();
        let (mut ones, mut left) = (0, number);
        for (place, &value) in values.iter().enumerate().rev() {
            if value <= left {
                (ones, left) = (ones | 1 << place, left - value);
            }
        }
        Zeckendorf { ones }
    }

    pub fn digits(self) -> String {
        format!("{:b}", self.ones)
    }

    /// The largest first.
    pub fn terms(self) -> Vec<u64> {
        let used = place_values().enumerate().filter(|&(place, _)| self.ones >> place & 1 == 1);
        let mut terms: Vec<u64> = used.map(|(_, value)| value).collect();
        terms.reverse();
        terms
    }

    /// How many 0s follow the last 1. The number 0 has no 1.
    pub fn final_zeros(self) -> Option<u32> {
        (self.ones > 0).then(|| self.ones.trailing_zeros())
    }

    /// With one more 0 at the end.
    pub fn shifted(self) -> Zeckendorf {
        Zeckendorf { ones: self.ones << 1 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maths::{HUGE, golden};

    #[test]
    fn the_digits_match_a014417() {
        let published = ["0", "1", "10", "100", "101", "1000", "1001", "1010", "10000", "10001", "10010", "10100"];
        assert!((0..12).map(|number| Zeckendorf::of(number).digits()).eq(published));
    }

    #[test]
    fn the_terms_add_up_and_no_two_are_neighbours() {
        let mut rng = fastrand::Rng::with_seed(1);
        for number in (0..300).chain([HUGE]).chain((0..300).map(|_| rng.u64(..=HUGE))) {
            let sum = Zeckendorf::of(number);
            assert!(sum.terms().iter().sum::<u64>() == number && !sum.digits().contains("11"), "{number}");
        }
    }

    #[test]
    fn a_pair_ends_in_an_even_number_of_zeros_and_then_one_more() {
        let mut rng = fastrand::Rng::with_seed(2);
        let small = (1..60).flat_map(|a| (a..100).map(move |b| (a, b)));
        for (a, b) in small.chain((0..300).map(|_| golden::pair(rng.u64(1..HUGE / 3)))) {
            let (smaller, larger) = (Zeckendorf::of(a), Zeckendorf::of(b));
            let obeys = smaller.final_zeros().unwrap() % 2 == 0 && smaller.shifted() == larger;
            assert_eq!(obeys, golden::is_p_position(a, b), "{a},{b}");
        }
    }
}
