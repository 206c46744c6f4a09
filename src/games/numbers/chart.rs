//! The game's starts, by their free numbers: for the map, for `guess`, and as fresh sizes.

use fastrand::Rng;

use super::definition::{Origin, Role};
use super::position::{Counts, Position};
use super::rules::Numbers;
use super::survey::{FURTHEST_GOAL, Mapped, solved_from};
use super::theory::values_up_to;
use crate::engine::search::Budget;
use crate::engine::{Outcome, Progress, Rules, Unsolved};
use crate::games::coach::{Axes, Chart, Coords, Safety};
use crate::maths::HUGE;
use crate::params::{Changes, lasting_list};

/// A fresh size may be at least this much above the game's own, shared among the free numbers.
const FRESH_ROOM: u64 = 12;

/// Where the game's own size is slow to solve, the largest numbers that are tried instead.
const FRESH_CAPS: [u64; 4] = [HUGE, 100, 20, 6];

/// `3162` becomes `3100`, since a bound is read aloud.
fn rounded_down(number: u64) -> u64 {
    let unit = 10u64.pow(number.max(1).ilog10().saturating_sub(1));
    number / unit * unit
}

impl Numbers {
    pub(super) fn has_chart(&self) -> bool {
        (1..=Coords::default().0.len()).contains(&self.definition.free().count())
    }

    fn mapped(&self) -> &Mapped {
        self.findings.mapped(&self.definition)
    }

    /// A constant keeps its value, even if its formula uses a number that now starts elsewhere.
    fn changes_for(&self, free: &[u64]) -> Changes {
        let (names, mut free, mut changes) = (&self.definition.names, free.iter(), Changes::default());
        for (place, named) in names.iter().enumerate() {
            let may_vary = |earlier: usize| names[earlier].role != Role::Constant;
            changes = match (named.role, &named.origin) {
                (Role::Free, _) => changes.and(named.name, free.next().copied().unwrap_or(0)),
                (Role::Constant, Origin::Formula(formula))
                    if (0..place).any(|earlier| may_vary(earlier) && formula.mentions(earlier)) =>
                {
                    changes.and(named.name, named.first)
                }
                _ => changes,
            };
        }
        changes
    }

    /// Free numbers near the game's own, or smaller ones if those cannot be solved at once.
    pub(super) fn fresh_start(&self, rng: &mut Rng) -> Option<Changes> {
        let (game, own) = (&self.definition, self.definition.free_numbers(&self.start().counts));
        let room = FRESH_ROOM.checked_div(own.len() as u64)?;
        let is_quick = self.findings.at_once(game).is_some();
        FRESH_CAPS.into_iter().skip(usize::from(!is_quick)).find_map(|cap| {
            let near = |own: u64| rng.u64(own - own / 3..=(own + own / 2 + room).min(HUGE));
            let free: Counts = own.iter().map(|&own| own.min(cap)).map(near).collect();
            solved_from(game, game.start_from(&free).ok()?, Budget::QUICK, &Progress::default()).ok()?;
            Some(self.changes_for(&free))
        })
    }
}

impl Chart<Position> for Numbers {
    fn axes(&self) -> Axes {
        let mapped = self.mapped();
        let Mapped { counts_up, is_closed, .. } = *mapped;
        let has_map = mapped.survey.side.is_some();
        Axes { counts_up, is_closed, has_map, longest: FURTHEST_GOAL, ..Axes::named(self.names(), &mapped.most) }
    }

    fn names(&self) -> &'static [&'static str] {
        lasting_list(&Vec::from_iter(self.definition.free().map(|named| named.name)))
    }

    fn coords(&self, at: &Position) -> Option<Coords> {
        let (free, mapped) = (self.definition.free_numbers(&at.counts), self.mapped());
        let is_a_start = self.definition.start_from(&free).is_ok_and(|start| start == *at);
        (is_a_start && !(mapped.counts_up && free > mapped.most)).then(|| Coords::of(&free))
    }

    /// Where a formula gives no start there is no map, and [`Chart::safety`] says why.
    fn position(&self, coords: Coords) -> Position {
        self.definition.start_from(&coords.0).unwrap_or_else(|_| self.start())
    }

    fn start_at(&self, coords: Coords) -> Changes {
        self.changes_for(&coords.0)
    }

    fn safety(&self, to: u64, progress: &Progress) -> Result<Safety<'_>, Unsolved> {
        if let Some(survey) = self.findings.surveys().find(|survey| survey.covers(to)) {
            let outcome = move |coords| survey.solver.get(&self.position(coords)).map(|known| known.outcome);
            return Ok(Box::new(move |coords| outcome(coords) == Some(Outcome::Loss)));
        }
        let value = values_up_to(self.definition.clone(), to, progress)?;
        Ok(Box::new(move |coords| value(&coords.0) == 0))
    }

    /// A start that is refused is not kept quiet: only a want of time shortens the reach.
    fn within_reach(&self, wanted: u64) -> u64 {
        let wide = self.findings.wide(&self.definition);
        wide.side.filter(|_| wide.was_cut_short).map_or(wanted, |side| rounded_down(side).min(wanted))
    }
}
