//! The values of a subtraction game, worked out until they provably repeat.

use super::{Last, Progress, Unsolved};

/// No more positions than this are worked out in search of a period.
pub const SEARCH_LIMIT: u64 = 10_000_000;

/// From `start` on, the values repeat every `length` positions. Both are the smallest that hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub start: u64,
    pub length: u64,
}

impl Period {
    /// The period of `length` that is known to hold from `known_from` on, with its earliest start.
    pub fn traced_back<T: PartialEq>(values: &[T], length: usize, known_from: usize) -> Period {
        let start = (0..known_from).rfind(|&n| values[n] != values[n + length]).map_or(0, |n| n + 1);
        Period { start: start as u64, length: length as u64 }
    }

    /// The first position that must have the same value as this one.
    pub fn first_like(self, n: u64) -> u64 {
        if n < self.start + self.length { n } else { self.start + (n - self.start) % self.length }
    }
}

/// Nim-values where the last move wins. Where it loses, 0 for a loss and 1 for a win, which repeat sooner.
#[derive(Debug)]
pub struct Sequence {
    values: Vec<u8>,
    pub period: Option<Period>,
}

impl Sequence {
    /// Works up to `wanted`, a period or the search limit, whichever comes first. `amounts` is sorted, and has at most
    /// 127 members.
    pub fn compute(amounts: &[u64], last: Last, wanted: u64, progress: &Progress) -> Result<Sequence, Unsolved> {
        let amounts: Vec<usize> = amounts.iter().map(|&amount| amount as usize).collect();
        let largest = amounts[amounts.len() - 1];
        let end = wanted.min(SEARCH_LIMIT) as usize + 1;
        let mut values: Vec<u8> = Vec::new();
        let mut reach = Reach::new(&amounts);
        loop {
            for n in values.len()..end.min((2 * values.len()).max(4 * largest)) {
                if n % 65_536 == 0 {
                    progress.report(n as u64, end as u64)?;
                }
                let value = match last {
                    Last::Wins => reach.mex(n),
                    Last::Loses if n < amounts[0] => 1,
                    Last::Loses => reach.mex(n).min(1),
                };
                reach.record(n, value);
                values.push(value);
            }
            let period = proved_period(&values, largest);
            if period.is_some() || values.len() == end {
                return Ok(Sequence { values, period });
            }
        }
    }

    pub fn value(&self, n: u64) -> Option<u8> {
        let n = self.period.map_or(n, |period| period.first_like(n));
        self.values.get(usize::try_from(n).ok()?).copied()
    }
}

/// For each value, a bit for each coming position that has a move to that value. One wide OR then does the work of a
/// hundred look-ups.
struct Reach {
    /// The amounts as bits, at each of the eight offsets within a byte.
    shifted: [Vec<u8>; 8],
    by_value: Vec<Vec<u8>>,
}

impl Reach {
    /// The rows slide back after this many positions, so that they stay in the cache.
    const SPAN: usize = 2048;

    fn new(amounts: &[usize]) -> Reach {
        let width = amounts[amounts.len() - 1] / 8 + 2;
        let shifted = std::array::from_fn(|offset| {
            let mut bits = vec![0; width];
            amounts.iter().for_each(|amount| bits[(amount + offset) / 8] |= 1 << ((amount + offset) % 8));
            bits
        });
        Reach { shifted, by_value: vec![vec![0; Reach::SPAN / 8 + width]; amounts.len() + 1] }
    }

    fn mex(&self, n: usize) -> u8 {
        self.by_value.iter().take_while(|row| row[n % Reach::SPAN / 8] >> (n % 8) & 1 == 1).count() as u8
    }

    fn record(&mut self, n: usize, value: u8) {
        let row = &mut self.by_value[usize::from(value)][n % Reach::SPAN / 8..];
        row.iter_mut().zip(&self.shifted[n % 8]).for_each(|(byte, bits)| *byte |= bits);
        if (n + 1).is_multiple_of(Reach::SPAN) {
            for row in &mut self.by_value {
                row.drain(..Reach::SPAN / 8);
                row.resize(row.len() + Reach::SPAN / 8, 0);
            }
        }
    }
}

/// A value depends only on the `window` values before it, so once a whole window comes round again, all else must.
fn proved_period(values: &[u8], window: usize) -> Option<Period> {
    let tail = values.len().checked_sub(window)?;
    let earlier = memchr::memmem::rfind(&values[..values.len() - 1], &values[tail..])?;
    Some(Period::traced_back(values, tail - earlier, earlier))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn by_definition(amounts: &[u64], last: Last, count: usize) -> Vec<u8> {
        let mut values: Vec<u8> = Vec::new();
        for n in 0..count {
            let options: Vec<u8> = amounts.iter().filter_map(|&a| Some(values[n.checked_sub(a as usize)?])).collect();
            values.push(match last {
                Last::Wins => (0..).find(|value| !options.contains(value)).unwrap(),
                Last::Loses => u8::from(options.is_empty() || options.contains(&0)),
            });
        }
        values
    }

    #[test]
    fn periods_agree_with_the_definition_far_past_their_proof() {
        let mut rng = fastrand::Rng::with_seed(1);
        for round in 0..120 {
            let largest = [6, 30, 1000][round % 3];
            let mut amounts: Vec<u64> = (0..rng.usize(1..7)).map(|_| rng.u64(1..=largest)).collect();
            amounts.sort_unstable();
            amounts.dedup();
            let last = if round % 2 == 0 { Last::Wins } else { Last::Loses };
            let sequence = Sequence::compute(&amounts, last, 9000, &Progress::default()).unwrap();
            for (n, value) in by_definition(&amounts, last, 9001).into_iter().enumerate() {
                assert_eq!(sequence.value(n as u64), Some(value), "{amounts:?} {last:?} at {n}");
            }
        }
    }

    #[test]
    fn the_period_and_its_start_are_the_smallest() {
        let period = |amounts| Sequence::compute(amounts, Last::Wins, u64::MAX, &Progress::default()).unwrap().period;
        assert_eq!(period(&[1, 2, 4]), Some(Period { start: 0, length: 3 }));
        assert_eq!(period(&[2, 4, 7]), Some(Period { start: 8, length: 3 }));
    }

    #[test]
    fn cancelled_work_stops() {
        let progress = Progress::default();
        progress.cancel();
        assert_eq!(Sequence::compute(&[1], Last::Wins, 9, &progress).err(), Some(Unsolved::Cancelled));
    }
}
