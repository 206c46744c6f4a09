//! Tests a rule that claims to be true exactly on the P-positions.

use super::Region;
use crate::formula::{Rule, Slip};
use crate::games::AnyChart;
use crate::games::coach::{Coords, Safety};
use crate::words::{grouped, joined};

/// By how many numbers a position has: the largest bound, which comes to about 10^7 positions, and the usual one.
const LARGEST_BOUND: [u64; 3] = [10_000_000, 3000, 200];
const USUAL_BOUND: [u64; 3] = [10_000, 100, 24];

pub struct Guess<'a> {
    is_safe: Safety<'a>,
    pub region: Region,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Holds,
    /// The counterexample nearest the end of the game, and whether it is in truth safe to leave.
    Fails(Coords, bool),
}

impl<'a> Guess<'a> {
    pub fn new(chart: &'a AnyChart, to: Option<u64>) -> Result<Guess<'a>, String> {
        let axes = chart.axes();
        let (usual, largest) = (USUAL_BOUND[axes.meanings.len() - 1], LARGEST_BOUND[axes.meanings.len() - 1]);
        let region = match to {
            None if axes.counts_up => Region::near_the_end(axes, 10 * usual),
            to => Region::up_to(axes, to.unwrap_or(usual)),
        };
        match region.spans[0].clone().into_inner() {
            (least, most) if most < least => Err(format!("This game starts from {least}. Use --to {least} or more.")),
            (least, most) if most - least > largest || to.is_some() && most > largest => {
                Err(format!("--to {most} is too large to check. For this game the most is {}.", grouped(largest)))
            }
            (_, most) => Ok(Guess { is_safe: chart.safety(most).map_err(|why| why.to_string())?, region }),
        }
    }

    /// `n = 5`, or `a = 1, b = 2`.
    fn place(&self, coords: Coords) -> String {
        joined(self.region.axes.names().iter().zip(coords.0).map(|(name, number)| format!("{name} = {number}")), ", ")
    }

    pub fn test(&self, rule: &Rule) -> Result<Verdict, Slip> {
        let is_safe = &self.is_safe;
        for coords in self.region.backwards() {
            let located =
                |slip: Slip| Slip { message: format!("{} when {}", slip.message, self.place(coords)), ..slip };
            if rule.holds(&coords.0).map_err(located)? != is_safe(coords) {
                return Ok(Verdict::Fails(coords, is_safe(coords)));
            }
        }
        Ok(Verdict::Holds)
    }

    pub fn in_words(&self, verdict: Verdict) -> String {
        match verdict {
            Verdict::Holds => format!("The rule holds for every {}.", self.region.in_words()),
            Verdict::Fails(at, true) => {
                format!("The rule misses {}, which is safe to leave: the mover loses.", self.place(at))
            }
            Verdict::Fails(at, false) => {
                format!("The rule says that {} is safe to leave, but the mover wins.", self.place(at))
            }
        }
    }
}
