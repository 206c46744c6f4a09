//! What a game must say to be shown as piles.

use crate::boards::Piece;
use crate::engine::{Piles, Solvable};

/// What a move takes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grab {
    Pile(usize),
    /// The same number from each of two piles.
    Both,
}

/// What is left of some piles after a grab.
pub fn take_from(at: &Piles, grab: Grab, amount: u64) -> Piles {
    match grab {
        Grab::Pile(pile) => at.with(pile, at.0[pile] - amount),
        Grab::Both => Piles(at.0.iter().map(|size| size - amount).collect()),
    }
}

/// A game that can be shown as piles.
pub trait Piled: Solvable {
    fn piece(&self, pile: usize) -> Piece;

    fn counts(&self, at: &Self::Position) -> Vec<u64>;

    /// The move, legal or not, that takes this many. The piles hold at least as many.
    fn take(&self, at: &Self::Position, grab: Grab, amount: u64) -> Self::Move;

    /// The most that one move takes from both piles, in games that allow it.
    fn most_from_both(&self) -> Option<u64> {
        None
    }
}

/// How many a legal move takes from each pile.
pub(super) fn amounts<G: Piled>(game: &G, at: &G::Position, mv: &G::Move) -> Vec<u64> {
    let left = game.counts(&game.after(at, mv));
    game.counts(at).into_iter().zip(left).map(|(now, left)| now - left).collect()
}

pub(super) fn grab_of(amounts: &[u64]) -> (Grab, u64) {
    let mut taken = amounts.iter().copied().enumerate().filter(|&(_, amount)| amount > 0);
    let (pile, amount) = taken.next().unwrap_or_default();
    (if taken.next().is_some() { Grab::Both } else { Grab::Pile(pile) }, amount)
}
