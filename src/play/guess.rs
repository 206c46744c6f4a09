//! Tests a rule that claims to be true exactly on the P-positions, or finds one.

use rustc_hash::FxHashSet;

use super::region::Region;
use crate::catalog::Game;
use crate::engine::Progress;
use crate::english::{grouped, joined};
use crate::games::coach::{Axes, Coords, Safety};
use crate::maths::formula::{FormulaError, Rule};
use crate::maths::pattern::{self, Domain, Law, Pattern};

/// By how many numbers a position has: the largest bound, which comes to about 10^7 positions, and the usual one.
const LARGEST_BOUND: [u64; 3] = [10_000_000, 3000, 200];
const USUAL_BOUND: [u64; 3] = [10_000, 100, 24];

/// How far to each side of a turning point a rule is tested.
const ROUND_A_TURN: u64 = 1000;

const POSITIONS_A_REPORT: u64 = 4096;

pub(super) const LIST_IS_SHORT: &str =
    "The list is right as far as it goes. A list that goes on in steps can be written like \"3, 6, 9, ...\".";

pub struct Guess<'a> {
    game: Game,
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

impl Verdict {
    /// Whether the rule is a list that is right all along this map, and only stops where the map does.
    pub(super) fn is_of_a_short_list(self, rule: &Rule, map: &Region) -> bool {
        matches!(self, Verdict::Fails(at, true) if rule.is_a_list() && map.is_line() && !map.contains(at))
    }
}

impl<'a> Guess<'a> {
    #[cfg(test)]
    pub fn new(game: &'a Game, axes: Axes, to: Option<u64>) -> Result<Guess<'a>, String> {
        Guess::new_watched(game, axes, to, &Progress::default())
    }

    /// `axes` are the game's own.
    pub fn new_watched(game: &'a Game, axes: Axes, to: Option<u64>, progress: &Progress) -> Result<Guess<'a>, String> {
        let usual = USUAL_BOUND[axes.meanings.len() - 1].min(axes.usually_to);
        let largest = LARGEST_BOUND[axes.meanings.len() - 1].min(axes.largest_known);
        let chart = game.rules.chart().expect("a game with axes has a chart");
        let region = match to {
            None if axes.counts_up => Region::near_the_end(axes, 10 * usual),
            to => Region::up_to(axes, to.unwrap_or_else(|| chart.within_reach(usual))),
        };
        let (least, most) = region.spans[0].clone().into_inner();
        if most < least {
            return Err(format!("This game starts from {least}. Use --to {least} or more."));
        }
        if to.is_some() && most > largest {
            return Err(format!("--to is too large to check in this game. Use --to {} or less.", grouped(largest)));
        }
        let turns = chart.turning_points().into_iter().filter(|&turn| to.is_none() && turn < least);
        let further = turns.map(|turn| Region::round(axes, turn, ROUND_A_TURN)).collect();
        let is_safe = chart.safety(most, progress).map_err(|why| why.to_string())?;
        Ok(Guess { game: game.clone(), is_safe, region, further })
    }

    /// As far as is usual, or else on the map alone: beyond it, an invented game may not end.
    pub(super) fn as_far_as_known(game: &'a Game, axes: Axes, progress: &Progress) -> Result<Guess<'a>, String> {
        let on_the_map = Region::of_map(axes).spans.iter().map(|span| *span.end()).max();
        Guess::new_watched(game, axes, None, progress).or_else(|_| Guess::new_watched(game, axes, on_the_map, progress))
    }

    /// With every answer worked out now, for testing many rules.
    pub(super) fn tabulated(self) -> Guess<'static> {
        let safe: FxHashSet<[u64; 3]> = self.places().filter(|&at| (self.is_safe)(at)).map(|at| at.0).collect();
        let Guess { game, region, further, .. } = self;
        Guess { game, is_safe: Box::new(move |at| safe.contains(&at.0)), region, further }
    }

    /// `n = 5`, or `a = 1, b = 2`.
    fn place(&self, coords: Coords) -> String {
        joined(self.region.axes.names().iter().zip(coords.0).map(|(name, number)| format!("{name} = {number}")), ", ")
    }

    fn regions(&self) -> impl Iterator<Item = &Region> {
        [&self.region].into_iter().chain(&self.further)
    }

    /// Those on which a rule is tested, from the end of the game back.
    pub(super) fn places(&self) -> impl Iterator<Item = Coords> {
        self.regions().flat_map(Region::backwards)
    }

    /// Whether a list may leave out this safe position: it is 0, or the game is already over there.
    fn goes_without_saying(&self, at: Coords) -> bool {
        let is_in_the_game = at.0.iter().zip(self.region.axes.most.0).all(|(&number, most)| number <= most);
        let chart = self.game.rules.chart().filter(|_| is_in_the_game);
        at == Coords::default() || chart.is_some_and(|chart| self.game.rules.ending(&chart.position(at)).is_some())
    }

    /// The simplest pattern that fits every position that a rule would be tested on.
    pub fn pattern(&self) -> Option<Pattern> {
        let axes = self.region.axes;
        let found = match self.region.spans[..axes.meanings.len()].to_vec() {
            _ if !self.further.is_empty() => self.runs_between_turns(),
            spans if axes.counts_up => {
                pattern::find(&Domain::counting_up(spans[0].clone()), |at| (self.is_safe)(Coords(at)))
            }
            spans => pattern::find(&Domain::new(&spans), |at| (self.is_safe)(Coords(at))),
        };
        found.filter(Pattern::says_something)
    }

    /// For a game too long to look at whole.
    fn runs_between_turns(&self) -> Option<Pattern> {
        let Axes { least, most: Coords([most, ..]), .. } = self.region.axes;
        let mut ends = self.game.rules.chart()?.turning_points();
        ends.retain(|end| (least..most).contains(end));
        ends.push(most);
        ends.sort_unstable();
        let starts = [least].into_iter().chain(ends.iter().map(|end| end + 1));
        let runs =
            starts.zip(&ends).map(|(start, &end)| start..=end).filter(|run| (self.is_safe)(Coords::of(&[*run.end()])));
        let pattern = Pattern::plain(1, Law::Runs(runs.collect()));
        let fits = self.places().all(|at| pattern.holds(at.0) == (self.is_safe)(at));
        (fits && pattern.fits_a_rule()).then_some(pattern)
    }

    pub fn test(&self, rule: &Rule) -> Result<Verdict, FormulaError> {
        self.test_watched(rule, &Progress::default())
    }

    pub fn test_watched(&self, rule: &Rule, progress: &Progress) -> Result<Verdict, FormulaError> {
        let (total, mut safe) = (self.regions().map(Region::size).sum(), 0);
        for (coords, done) in self.places().zip(0u64..) {
            if done.is_multiple_of(POSITIONS_A_REPORT) {
                progress.note(done, total);
            }
            let located = |error: FormulaError| FormulaError {
                message: format!("{} when {}", error.message, self.place(coords)),
                ..error
            };
            let is_safe = (self.is_safe)(coords);
            let is_excused = || is_safe && rule.is_a_list() && self.goes_without_saying(coords);
            if rule.holds(&coords.0).map_err(located)? != is_safe && !is_excused() {
                return Ok(Verdict::Fails(coords, is_safe));
            }
            safe += u64::from(is_safe);
        }
        Ok(if safe == 0 || safe == total { Verdict::Untested { are_safe: safe > 0 } } else { Verdict::Holds })
    }

    /// "every n from 0 to 10,000".
    pub fn range_in_words(&self) -> String {
        let further = if self.further.is_empty() { "" } else { ", and at both ends of each run of safe numbers" };
        format!("every {}{further}", self.region.in_words())
    }

    /// The verdict, and for a list whatever else it leaves out.
    pub fn explain(&self, rule: &Rule, verdict: Verdict) -> String {
        let (words, mut places) = (self.in_words(verdict), self.places());
        let is_listed = |at: Coords| rule.holds(&at.0) == Ok(true);
        match verdict {
            _ if !rule.is_a_list() => words,
            Verdict::Holds => match places.find(|&at| (self.is_safe)(at) && !is_listed(at)) {
                Some(at) => format!("{words} It need not list {}, which is safe to leave too.", self.place(at)),
                None => words,
            },
            Verdict::Fails(_, true) if places.all(|at| (self.is_safe)(at) || !is_listed(at)) => {
                format!("{words} {LIST_IS_SHORT}")
            }
            _ => words,
        }
    }

    pub fn in_words(&self, verdict: Verdict) -> String {
        let range = self.region.in_words();
        match verdict {
            Verdict::Holds => format!("The rule holds for {}.", self.range_in_words()),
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
