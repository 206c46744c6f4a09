//! The nim-values of Wythoff's game. They have no known formula, so they are worked out square by square.

use super::{Nimber, Progress, Unsolved};

/// The values for both piles from 0 to some size. The table is symmetric, so only one triangle is kept.
pub struct WythoffValues {
    triangle: Vec<u16>,
}

impl WythoffValues {
    pub fn compute(largest: u64, progress: &Progress) -> Result<WythoffValues, Unsolved> {
        let side = largest as usize + 1;
        // A value is at most a + b. Row k and column k hold the same values, so they share a set.
        let mut lines = vec![ValueSet::new(2 * side); side];
        let mut diagonals = lines.clone();
        let mut triangle = Vec::with_capacity(side * (side + 1) / 2);
        for a in 0..side {
            progress.report(triangle.len() as u64, triangle.capacity() as u64)?;
            for b in 0..=a {
                let value = ValueSet::mex([&lines[a], &lines[b], &diagonals[a - b]]);
                lines[a].insert(value);
                lines[b].insert(value);
                diagonals[a - b].insert(value);
                triangle.push(value as u16);
            }
        }
        Ok(WythoffValues { triangle })
    }

    pub fn get(&self, a: u64, b: u64) -> Option<Nimber> {
        let (far, near) = (u128::from(a.max(b)), u128::from(a.min(b)));
        let place = usize::try_from(far * (far + 1) / 2 + near).ok()?;
        self.triangle.get(place).map(|&value| Nimber(value.into()))
    }

    /// Every square of the table that has this value. A column holds a value at most once.
    pub fn squares_worth(&self, Nimber(value): Nimber) -> Vec<(u64, u64)> {
        let Ok(value) = u16::try_from(value) else { return Vec::new() };
        let columns = (0..).map_while(|a: usize| self.triangle.get(a * (a + 1) / 2..)?.get(..=a));
        let below =
            columns.zip(0..).filter_map(|(column, a)| Some((a, column.iter().position(|&v| v == value)? as u64)));
        below.flat_map(|(a, b)| [(a, b), (b, a)].into_iter().take(if a == b { 1 } else { 2 })).collect()
    }
}

#[derive(Clone)]
struct ValueSet {
    words: Vec<u64>,
    /// How many of the first words are all ones, and need no second look.
    full: usize,
}

impl ValueSet {
    fn new(values: usize) -> ValueSet {
        ValueSet { words: vec![0; values / 64 + 2], full: 0 }
    }

    fn insert(&mut self, value: usize) {
        self.words[value / 64] |= 1 << (value % 64);
        while self.words[self.full] == u64::MAX {
            self.full += 1;
        }
    }

    fn mex([x, y, z]: [&ValueSet; 3]) -> usize {
        let skip = x.full.max(y.full).max(z.full);
        let union = x.words[skip..].iter().zip(&y.words[skip..]).zip(&z.words[skip..]).map(|((x, y), z)| x | y | z);
        let (word, bits) = union.enumerate().find(|&(_, bits)| bits != u64::MAX).expect("the last word stays empty");
        (skip + word) * 64 + bits.trailing_ones() as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maths::golden;

    #[test]
    fn antidiagonals_match_a004481() {
        let published = [
            0, 1, 1, 2, 2, 2, 3, 0, 0, 3, 4, 4, 1, 4, 4, 5, 5, 5, 5, 5, 5, 6, 3, 3, 6, 3, 3, 6, 7, 7, 4, 2, 2, 4, 7, 7,
        ];
        let values = WythoffValues::compute(7, &Progress::default()).unwrap();
        let ours = (0..8).flat_map(|sum| (0..=sum).map(move |a| (a, sum - a))).map(|(a, b)| values.get(a, b).unwrap());
        assert!(ours.eq(published.map(Nimber)));
        assert_eq!(values.get(8, 0), None);
    }

    #[test]
    fn the_squares_of_one_value_are_all_found() {
        let values = WythoffValues::compute(40, &Progress::default()).unwrap();
        for value in (0..90).chain([1 << 16]).map(Nimber) {
            let mut found = values.squares_worth(value);
            found.sort_unstable();
            let all = (0..=40).flat_map(|a| (0..=40).map(move |b| (a, b)));
            assert!(all.filter(|&(a, b)| values.get(a, b) == Some(value)).eq(found), "{value:?}");
        }
    }

    #[test]
    fn zeros_are_the_golden_pairs() {
        let values = WythoffValues::compute(400, &Progress::default()).unwrap();
        for (a, b) in (0..=400).flat_map(|a| (0..=400).map(move |b| (a, b))) {
            assert_eq!(values.get(a, b) == Some(Nimber::ZERO), golden::is_p_position(a, b), "{a},{b}");
        }
    }
}
