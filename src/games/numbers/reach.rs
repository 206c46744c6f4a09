//! How far the numbers can go from the start, as a short walk finds it. A board takes its sizes from this.

use std::collections::VecDeque;
use std::ops::ControlFlow::Continue;

use rustc_hash::FxHashSet;

use super::definition::Definition;
use super::position::{Counts, Position};
use crate::engine::Outcome;
use crate::maths::formula::Walker;

/// A board is drawn while this is worked out, so the walk stops after so many choices, or positions.
const MOST_TRIED: u64 = 150_000;
const MOST_VISITED: usize = 4000;

pub struct Reach {
    /// The largest of each free number.
    pub peaks: Counts,
    /// Whether a move was seen to make a free number larger.
    pub has_risen: bool,
    /// The most choices that a position has, or the largest number if the walk did not see them all.
    pub most_choices: usize,
    /// With two free numbers: each way in which a move was seen to change them.
    pub strides: FxHashSet<[i64; 2]>,
    /// The free numbers that always win the game for whoever makes them. Empty unless the walk saw the whole game.
    pub goals: Vec<Counts>,
}

/// None once the walker has tried too many choices.
fn successors(game: &Definition, at: &Position, walker: &mut Walker) -> Option<Vec<Position>> {
    let mut found = Vec::new();
    for lane in 0..game.changed.len() {
        let keep = |counts, _: &_| {
            found.push(game.leaving(at, counts));
            Continue(())
        };
        _ = game.choices((at, lane), &[], walker, keep).ok()?;
    }
    Some(found)
}

impl Reach {
    pub fn of(game: &Definition) -> Reach {
        let start = game.opening();
        let mut reach = Reach {
            peaks: game.free_numbers(&start.counts),
            has_risen: false,
            most_choices: 0,
            strides: Default::default(),
            goals: Vec::new(),
        };
        if reach.walk(game, start).is_none() {
            (reach.goals, reach.most_choices) = (Vec::new(), usize::MAX);
        }
        reach
    }

    /// None if it stopped short.
    fn walk(&mut self, game: &Definition, start: Position) -> Option<()> {
        let (mut seen, mut waiting) = (FxHashSet::from_iter([start]), VecDeque::from([start]));
        let (walker, mut others) = (&mut Walker::new(MOST_TRIED), FxHashSet::default());
        for _ in 0..MOST_VISITED {
            let Some(at) = waiting.pop_front() else { break };
            let (met, here) = (game.met(&at, walker).ok()?, game.free_numbers(&at.counts));
            let next = if met.is_some() { Vec::new() } else { successors(game, &at, walker)? };
            self.most_choices = self.most_choices.max(next.len());
            match next.is_empty() && game.rulebook.result(met) == Outcome::Loss {
                true => self.goals.push(here),
                false => _ = others.insert(here),
            }
            for next in next {
                let there = game.free_numbers(&next.counts);
                self.peaks.iter_mut().zip(there.iter()).for_each(|(peak, &number)| *peak = number.max(*peak));
                self.has_risen |= there.iter().zip(here.iter()).any(|(after, before)| after > before);
                if here.len() == 2 {
                    self.strides.insert([0, 1].map(|axis| there[axis] as i64 - here[axis] as i64));
                }
                waiting.extend(seen.insert(next).then_some(next));
            }
        }
        self.goals.retain(|goal| !others.contains(goal));
        waiting.is_empty().then_some(())
    }
}
