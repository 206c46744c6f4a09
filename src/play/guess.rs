//! Tests a rule that claims to be true exactly on the P-positions.

use super::region::Region;
use crate::catalog::Game;
use crate::engine::Progress;
use crate::english::{grouped, joined};
use crate::games::coach::{Axes, Coords, Safety};
use crate::maths::formula::{FormulaError, Rule};

/// By how many numbers a position has: the largest bound, which comes to about 10^7 positions, and the usual one.
const LARGEST_BOUND: [u64; 3] = [10_000_000, 3000, 200];
const USUAL_BOUND: [u64; 3] = [10_000, 100, 24];

/// How far to each side of a turning point a rule is tested.
const ROUND_A_TURN: u64 = 1000;

const POSITIONS_A_REPORT: u64 = 4096;

pub struct Guess<'a> {
    is_safe: Safety<'a>,
    pub region: Region,
    /// Round each turning point that the usual region leaves out, from the end of the game back.
    pub further: Vec<Region>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Holds,
    /// The counterexample nearest the end of the game, and whether it is in truth safe to leave.
    Fails(Coords, bool),
    /// There is no counterexample, but every position tested is safe to leave, or none is.
    Untested {
        are_safe: bool,
    },
}

impl<'a> Guess<'a> {
    /// `axes` are the game's own.
    pub fn new(game: &'a Game, axes: Axes, to: Option<u64>) -> Result<Guess<'a>, String> {
        Guess::new_watched(game, axes, to, &Progress::default())
    }

    pub fn new_watched(game: &'a Game, axes: Axes, to: Option<u64>, progress: &Progress) -> Result<Guess<'a>, String> {
        let usual = USUAL_BOUND[axes.meanings.len() - 1];
        let largest = LARGEST_BOUND[axes.meanings.len() - 1].min(axes.largest_known);
        let region = match to {
            None if axes.counts_up => Region::near_the_end(axes, 10 * usual),
            to => Region::up_to(axes, to.unwrap_or(usual)),
        };
        let (least, most) = region.spans[0].clone().into_inner();
        if most < least {
            return Err(format!("This game starts from {least}. Use --to {least} or more."));
        }
        if to.is_some() && most > largest {
            return Err(format!("--to is too large to check in this game. Use --to {} or less.", grouped(largest)));
        }
        let chart = game.rules.chart().expect("a game with axes has a chart");
        let turns = chart.turning_points().into_iter().filter(|&turn| to.is_none() && turn < least);
        let further = turns.map(|turn| Region::round(axes, turn, ROUND_A_TURN)).collect();
        Ok(Guess { is_safe: chart.safety(most, progress).map_err(|why| why.to_string())?, region, further })
    }

    /// `n = 5`, or `a = 1, b = 2`.
    fn place(&self, coords: Coords) -> String {
        joined(self.region.axes.names().iter().zip(coords.0).map(|(name, number)| format!("{name} = {number}")), ", ")
    }

    pub fn test(&self, rule: &Rule) -> Result<Verdict, FormulaError> {
        self.test_watched(rule, &Progress::default())
    }

    pub fn test_watched(&self, rule: &Rule, progress: &Progress) -> Result<Verdict, FormulaError> {
        let regions = || [&self.region].into_iter().chain(&self.further);
        let (total, mut safe) = (regions().map(Region::size).sum(), 0);
        for (coords, done) in regions().flat_map(Region::backwards).zip(0u64..) {
            if done.is_multiple_of(POSITIONS_A_REPORT) {
                progress.note(done, total);
            }
            let located = |error: FormulaError| FormulaError {
                message: format!("{} when {}", error.message, self.place(coords)),
                ..error
            };
            let is_safe = (self.is_safe)(coords);
            if rule.holds(&coords.0).map_err(located)? != is_safe {
                return Ok(Verdict::Fails(coords, is_safe));
            }
            safe += u64::from(is_safe);
        }
        Ok(if safe == 0 || safe == total { Verdict::Untested { are_safe: safe > 0 } } else { Verdict::Holds })
    }

    pub fn in_words(&self, verdict: Verdict) -> String {
        let range = self.region.in_words();
        match verdict {
            Verdict::Holds if self.further.is_empty() => format!("The rule holds for every {range}."),
            Verdict::Holds => {
                format!("The rule holds for every {range}, and at both ends of each run of safe numbers.")
            }
            Verdict::Fails(at, true) => {
                format!("The rule misses {}, which is safe to leave: the mover loses.", self.place(at))
            }
            Verdict::Fails(at, false) => {
                format!("The rule says that {} is safe to leave, but the mover wins.", self.place(at))
            }
            Verdict::Untested { are_safe } => {
                let which = if are_safe { "every" } else { "no" };
                format!("That does not test the rule: {which} position with {range} is safe to leave.")
            }
        }
    }
}
