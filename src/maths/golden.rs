//! Wythoff's pairs (⌊nφ⌋, ⌊nφ²⌋), in whole numbers only: with `f64`, ⌊nφ⌋ is first wrong at n = 102,334,155.

/// ⌊nφ⌋, for n up to 8 × 10^18.
pub fn lower(n: u64) -> u64 {
    let n = u128::from(n);
    ((n + (5 * n * n).isqrt()) / 2) as u64
}

/// nφ − ⌊nφ⌋, for drawing. The wrapping product drops the whole part exactly.
pub fn fraction(n: u64) -> f64 {
    const PHI_MINUS_ONE: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c834;
    (PHI_MINUS_ONE.wrapping_mul(n.into()) >> 64) as f64 / 2f64.powi(64)
}

/// Beyond this, the remainders in [`decimals`] could overflow.
pub const MOST_PLACES: u32 = 18;

/// The first digits of nφ after the point, cut short and not rounded, for n up to 10^18. nφ² = nφ + n has the same.
pub fn decimals(n: u64, places: u32) -> u64 {
    // n√5 by the schoolbook square root, one digit at a time.
    let (n, one) = (u128::from(n), 10u128.pow(places));
    let mut root = (5 * n * n).isqrt();
    let mut remainder = 5 * n * n - root * root;
    for _ in 0..places {
        let cost = |digit: u128| (20 * root + digit) * digit;
        let digit = (1..10).take_while(|&digit| cost(digit) <= 100 * remainder).count() as u128;
        (root, remainder) = (10 * root + digit, 100 * remainder - cost(digit));
    }
    ((n * one + root) / 2 % one) as u64
}

/// The n-th pair, smaller pile first. Its piles differ by n.
pub fn pair(n: u64) -> (u64, u64) {
    let smaller = lower(n);
    (smaller, smaller + n)
}

/// How many pairs after (0, 0) have a smaller pile of at most `size`: ⌊(size + 1) / φ⌋.
pub fn lowers_up_to(size: u64) -> u64 {
    lower(size + 1) - (size + 1)
}

/// How many pairs after (0, 0) have a larger pile of at most `size`.
pub fn uppers_up_to(size: u64) -> u64 {
    size - lowers_up_to(size)
}

/// The pairs with no formula: each has the smallest number not yet used, and the next difference.
pub fn greedy_pairs() -> impl Iterator<Item = (u64, u64)> {
    let (mut used, mut smallest) = (rustc_hash::FxHashSet::default(), 0);
    (0..).map(move |n| {
        while used.contains(&smallest) {
            smallest += 1;
        }
        used.extend([smallest, smallest + n]);
        (smallest, smallest + n)
    })
}

/// (1, 2), (3, 5), (8, 13) and so on, up to 10^18.
pub fn fibonacci_pairs() -> impl Iterator<Item = (u64, u64)> {
    std::iter::successors(Some((1, 2)), |&(a, b)| Some((a + b, a + 2 * b)))
        .take_while(|&(_, b)| b <= crate::maths::HUGE)
}

/// The one size that makes a P-position with this one.
pub fn partner(size: u64) -> u64 {
    let n = lowers_up_to(size);
    if lower(n) == size { size + n } else { n }
}

pub fn is_p_position(a: u64, b: u64) -> bool {
    lower(a.abs_diff(b)) == a.min(b)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_match_the_published_sequences() {
        let a000201 = [1, 3, 4, 6, 8, 9, 11, 12, 14, 16, 17, 19, 21, 22, 24, 25, 27, 29, 30, 32];
        let a001950 = [2, 5, 7, 10, 13, 15, 18, 20, 23, 26, 28, 31, 34, 36, 39, 41, 44, 47, 49, 52];
        assert!((1..=20).map(pair).eq(a000201.into_iter().zip(a001950)));
    }

    /// F(k)·φ is just above F(k+1) for odd k, and just below it for even k.
    #[test]
    fn fibonacci_indices_are_exact() {
        let (mut k, mut this, mut next) = (1, 1, 1);
        while this <= crate::maths::HUGE {
            assert_eq!(lower(this), next - u64::from(k % 2 == 0), "F({k})");
            (k, this, next) = (k + 1, next, this + next);
        }
        assert_eq!(k, 88);
    }

    #[test]
    fn every_decimal_agrees_with_long_multiplication() {
        const PHI_TO_60_PLACES: &str = "1.618033988749894848204586834365638117720309179805762862135448";
        let mut rng = fastrand::Rng::with_seed(1);
        let nearly_whole = fibonacci_pairs().flat_map(|(a, b)| [a, b]);
        let large = (0..500).map(|_| rng.u64(..=crate::maths::HUGE)).chain([crate::maths::HUGE]);
        for n in (0..200).chain(nearly_whole).chain(large) {
            let (mut after_point, mut carry) = (String::new(), 0);
            for digit in PHI_TO_60_PLACES[2..].bytes().rev() {
                let product = u128::from(digit - b'0') * u128::from(n) + carry;
                after_point.insert(0, char::from(b'0' + (product % 10) as u8));
                carry = product / 10;
            }
            assert_eq!(lower(n), n + carry as u64);
            for places in 1..=MOST_PLACES {
                assert_eq!(Ok(decimals(n, places)), after_point[..places as usize].parse(), "{n}");
            }
        }
    }

    #[test]
    fn greed_and_fibonacci_find_the_same_pairs() {
        assert!(greedy_pairs().take(5000).eq((0..5000).map(pair)));
        assert_eq!(fibonacci_pairs().filter(|&(a, b)| is_p_position(a, b)).count(), 43);
    }

    /// As the backward sweep says.
    #[test]
    fn each_pair_is_the_nearest_square_not_struck_out() {
        let mut found: Vec<(u64, u64)> = Vec::new();
        for expected in greedy_pairs().take(25) {
            let is_struck = |a: u64, b: u64| found.iter().any(|&(x, y)| x == a || y == b || x + b == y + a);
            let mut by_distance = (0..).flat_map(|sum| (0..=sum).map(move |a| (a, sum - a)));
            assert_eq!(by_distance.find(|&(a, b)| !is_struck(a, b)), Some(expected));
            found.extend([expected, (expected.1, expected.0)]);
        }
    }

    #[test]
    fn every_size_has_its_partner() {
        let mut rng = fastrand::Rng::with_seed(2);
        for size in (0..500).chain((0..500).map(|_| rng.u64(..=crate::maths::HUGE))) {
            assert!(is_p_position(size, partner(size)), "{size}");
            assert_eq!(partner(partner(size)), size);
        }
    }
}
