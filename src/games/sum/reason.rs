//! The boards as the parts of a game, and the simplest argument for them.

use rustc_hash::FxHashSet;

use super::rules::{PartMove, Sum, SumTheory};
use crate::engine::{Moves, Nimber, Solvable, Theory};
use crate::english::{Noun, uncapitalised};
use crate::games::Words;
use crate::games::reason::{Aside, Parted, ReasonIn, Specimen, by_looking_ahead, by_the_last_move, by_worth};

/// A board's simplest positions are sought among those that this many moves reach.
const MOST_TRIED: usize = 2000;

/// Every position that can come of this one, unless there are too many.
fn reachable<G: Words + ?Sized>(game: &G, from: &G::Position) -> Option<Vec<G::Position>> {
    let (mut found, mut seen, mut tried) = (vec![from.clone()], FxHashSet::default(), 0);
    for place in 0.. {
        let Some(at) = found.get(place).cloned() else { break };
        for next in game.successors(&at) {
            tried += 1;
            if tried > MOST_TRIED {
                return None;
            }
            found.extend(seen.insert(next.clone()).then_some(next));
        }
    }
    Some(found)
}

impl<G: Words + Solvable + ?Sized> Parted for SumTheory<G> {
    const PART: Noun = Noun("board", "boards");

    fn worths(&self, at: &Self::Position) -> Vec<Nimber> {
        self.values(at)
    }

    fn name(&self, _: &Self::Position, part: usize) -> String {
        format!("board {}", part + 1)
    }

    fn moves_in<'a>(&'a self, at: &'a Self::Position, part: usize) -> Moves<'a, Self::Move> {
        Box::new(self.parts[part].game.moves(&at[part]).map(move |mv| PartMove { part, mv }))
    }

    fn part_moved(&self, _: &Self::Position, mv: &Self::Move) -> usize {
        mv.part
    }

    fn remains(&self, at: &Self::Position, PartMove { part, mv }: &Self::Move) -> String {
        let game = &self.parts[*part].game;
        game.standing(&game.after(&at[*part], mv))
    }

    fn worths_left(&self, at: &Self::Position, PartMove { part, mv }: &Self::Move) -> Vec<Nimber> {
        self.tables[*part].nim_value(&self.parts[*part].game.after(&at[*part], mv)).into_iter().collect()
    }

    fn said(&self, at: &Self::Position, mv: &Self::Move) -> String {
        uncapitalised(&self.offered(at, mv))
    }

    /// A position comes after all that it can move to.
    fn simplest(&self, at: &Self::Position, part: usize) -> Vec<Specimen<Self::Position>> {
        let game = &*self.parts[part].game;
        let (mut waiting, mut placed) = (reachable(game, &at[part]).unwrap_or_default(), Vec::new());
        waiting.sort_by_key(|own| self.tables[part].left(own));
        while placed.len() < Aside::MOST_ROWS
            && let Some(ready) = waiting.iter().position(|own| game.successors(own).all(|next| placed.contains(&next)))
        {
            placed.push(waiting.remove(ready));
        }
        let specimen = |own: G::Position| {
            let (label, mut at) = (game.standing(&own), at.clone());
            at[part] = own;
            Specimen { label, at, part }
        };
        placed.into_iter().map(specimen).collect()
    }

    fn family(&self, part: usize) -> String {
        format!("Board {}", part + 1)
    }

    fn move_to(&self, at: &Self::Position, part: usize, worth: Nimber) -> Option<Self::Move> {
        self.tables[part].moves_to(&at[part], worth).next().map(|mv| PartMove { part, mv })
    }
}

impl<G: Words + ?Sized> Sum<G> {
    pub(super) fn offered(&self, at: &[G::Position], PartMove { part, mv }: &PartMove<G::Move>) -> String {
        format!("{} (board {})", self.parts[*part].game.offer(&at[*part], mv), part + 1)
    }
}

pub fn of<'a, G: Words + Solvable + ?Sized>(
    theory: &'a SumTheory<G>,
    at: &'a Vec<G::Position>,
) -> ReasonIn<'a, Sum<G>> {
    by_the_last_move(theory, at).or_else(|| by_looking_ahead(theory, at)).unwrap_or_else(|| by_worth(theory, at, None))
}
