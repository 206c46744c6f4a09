//! Patterns in one number.

use super::domain::{Domain, FEWEST_REPEATS, MOST_EXCEPTIONS};
use super::law::{Law, Numbers, Pattern, Quantity, Remainders, runs_of};

const LONGEST_PERIOD: usize = 1 << 14;

/// A law that has exceptions must hold for this many numbers, and for twice as many as lie among the exceptions.
const FEWEST_LAWFUL: usize = 8;

const MOST_RUNS: usize = 12;

/// Runs are a pattern by themselves if they are this long on average.
const LONG_RUN: u64 = 4;

struct Line<'a> {
    domain: &'a Domain,
    /// From the far end towards the end of the game.
    safe: Vec<bool>,
}

pub fn find(domain: &Domain, is_safe: &dyn Fn(Numbers) -> bool) -> Option<Pattern> {
    let mut safe: Vec<bool> = domain.positions().map(is_safe).collect();
    if !domain.counts_up {
        safe.reverse();
    }
    let line = Line { domain, safe };
    let periodic = line.periods().into_iter().filter_map(|(period, reach)| line.periodic(period, reach));
    // A list that fits a law of remainders too is only the start of that law.
    let simplest = periodic.filter(Pattern::fits_a_rule).min_by_key(|pattern| pattern.formula(&["n"]).len());
    simplest.or_else(|| line.listed().filter(Pattern::fits_a_rule))
}

impl Line<'_> {
    fn number(&self, place: usize) -> u64 {
        let span = &self.domain.spans[0];
        if self.domain.counts_up { span.start() + place as u64 } else { span.end() - place as u64 }
    }

    /// Each period that is believed, and that holds further than any shorter one; with how far. This is the Z-algorithm.
    fn periods(&self) -> Vec<(usize, usize)> {
        let (safe, length) = (&self.safe, self.safe.len());
        let (mut matched, mut periods, mut best, mut reach) = (vec![0], Vec::new(), 0, 0);
        for period in 1..=(length / FEWEST_REPEATS as usize).clamp(1, LONGEST_PERIOD) {
            let known = if period < reach { matched[period - best].min(reach - period) } else { 0 };
            let same = known + (period + known..length).take_while(|&at| safe[at] == safe[at - period]).count();
            matched.push(same);
            if period + same > reach {
                (best, reach) = (period, period + same);
                let is_seen_enough = reach >= period * FEWEST_REPEATS as usize || (period, reach) == (1, length);
                if is_seen_enough && (reach == length || reach >= FEWEST_LAWFUL.max(2 * (length - reach))) {
                    periods.push((period, reach));
                }
            }
        }
        periods
    }

    fn periodic(&self, period: usize, reach: usize) -> Option<Pattern> {
        if period == 1 {
            return self.ending_constant();
        }
        let modulus = period as u64;
        let mut allowed: Vec<u64> =
            (0..period).filter(|&at| self.safe[at]).map(|at| self.number(at) % modulus).collect();
        allowed.sort_unstable();
        let mut pattern = Pattern::plain(1, Law::Remainders(Quantity::Number(0), Remainders { modulus, allowed }));
        let breaks = (reach..self.safe.len()).filter(|&at| self.safe[at] != self.safe[at % period]);
        for at in breaks.take(MOST_EXCEPTIONS + 1) {
            pattern.add_exception([self.number(at), 0, 0], self.safe[at]);
        }
        (pattern.exceptions().len() <= MOST_EXCEPTIONS).then_some(pattern)
    }

    fn runs(&self) -> Option<Vec<std::ops::RangeInclusive<u64>>> {
        let turns = self.safe.windows(2).filter(|pair| pair[0] != pair[1]).count();
        if turns > 2 * MOST_RUNS {
            return None;
        }
        let last = self.safe.len() - 1;
        let rising = (0..=last).map(|step| if self.domain.counts_up { step } else { last - step });
        Some(runs_of(rising.filter(|&at| self.safe[at]).map(|at| self.number(at))))
    }

    /// Far from the end of the game, everything is safe or nothing is.
    fn ending_constant(&self) -> Option<Pattern> {
        let mut runs = self.runs()?;
        let law = match runs.last_mut() {
            None => Law::Never,
            Some(run) if *run == self.domain.spans[0] => Law::Always,
            Some(run) => {
                if self.safe[0] && !self.domain.counts_up {
                    *run = *run.start()..=u64::MAX;
                }
                Law::Runs(runs)
            }
        };
        Some(Pattern::plain(1, law))
    }

    fn listed(&self) -> Option<Pattern> {
        let runs = self.runs()?;
        let listed: u64 = runs.iter().map(|run| run.end() - run.start() + 1).sum();
        let is_believed = self.domain.is_whole || listed >= LONG_RUN * runs.len() as u64;
        is_believed.then(|| Pattern::plain(1, Law::Runs(runs)))
    }
}
