//! The game's starts with one heap, for the map and for `guess`; and fresh sizes.

use fastrand::Rng;

use super::position::Stock;
use super::rules::InventedHeaps;
use super::solver::Solver;
use crate::engine::search::Budget;
use crate::engine::{Outcome, Player, Progress, Rules, Unsolved};
use crate::games::coach::{Axes, Chart, Coords, Safety};
use crate::games::invented::Invented;
use crate::maths::HUGE;
use crate::params::Changes;

/// A fresh heap may be at least this much above the game's own, shared among the heaps.
const FRESH_ROOM: u64 = 8;

/// Where the game's own size is slow to solve, the largest heaps that are tried instead.
const FRESH_CAPS: [u64; 4] = [HUGE, 100, 12, 4];

impl InventedHeaps {
    /// Whether one heap always stays one heap, with the same moves for both players.
    pub(super) fn stays_one_heap(&self) -> bool {
        let mut on_one_heap = self.rulebook().moves.iter().filter(|rule| rule.changed().len() == 1);
        !self.rulebook().uses_turn && on_one_heap.all(|rule| rule.value_count() == 1)
    }

    /// As many heaps, near the game's own, or smaller ones if those cannot be solved at once.
    pub(super) fn fresh_start(&self, rng: &mut Rng) -> Option<Changes> {
        let (game, own) = (&self.definition, self.start());
        let room = FRESH_ROOM.checked_div(own.sizes().len() as u64)?.max(1);
        FRESH_CAPS.into_iter().skip(usize::from(self.findings.at_once(game).is_none())).find_map(|cap| {
            let near = |own: u64| rng.u64(own - own / 2..=(own + own / 3 + room).min(HUGE));
            let piles: Vec<u64> = own.sizes().iter().map(|&own| own.min(cap)).map(near).collect();
            let start = Stock::new(piles.iter().copied(), Player::One);
            Solver::of(game, [start].into_iter(), Budget::QUICK, &Progress::default()).ok()?;
            Some(Changes::of("piles", piles))
        })
    }
}

fn one_heap(most: u64) -> Axes {
    Axes::new(&["the size of one heap"], &[most])
}

impl Chart<Stock> for InventedHeaps {
    fn axes(&self) -> Axes {
        let side = self.findings.mapped(&self.definition).side();
        let most = side.unwrap_or(0);
        let stays_within = |size| {
            let at = Stock::lone(size);
            self.moves_where(&at, |trade| trade.made.last() > Some(&most)).is_empty()
        };
        let is_closed = *self
            .findings
            .is_closed
            .get_or_init(|| side.is_some() && self.stays_one_heap() && (1..=most).all(stays_within));
        Axes { is_closed, has_map: side.is_some(), ..one_heap(most) }
    }

    fn names(&self) -> &'static [&'static str] {
        one_heap(0).names
    }

    fn coords(&self, at: &Stock) -> Option<Coords> {
        (at.sizes().len() <= 1 && at.mover == Player::One).then(|| Coords::of(&[at.largest()]))
    }

    fn position(&self, Coords([size, ..]): Coords) -> Stock {
        Stock::lone(size)
    }

    fn start_at(&self, Coords([size, ..]): Coords) -> Changes {
        Changes::of("piles", vec![size])
    }

    fn safety(&self, to: u64, progress: &Progress) -> Result<Safety<'_>, Unsolved> {
        let solver = match self.findings.surveyed().find(|(_, side)| to <= *side) {
            Some((solver, _)) => solver.clone(),
            None => Solver::of_lone_heaps(&self.definition, to, Budget::FULL, progress)?,
        };
        Ok(Box::new(move |coords| {
            solver.get(&self.position(coords)).is_some_and(|known| known.outcome == Outcome::Loss)
        }))
    }

    /// A start that is refused is not kept quiet: only a want of time shortens the reach.
    fn within_reach(&self, wanted: u64) -> u64 {
        let wide = self.findings.wide(&self.definition);
        wide.side().filter(|_| wide.was_cut_short).map_or(wanted, |side| side.min(wanted))
    }
}
