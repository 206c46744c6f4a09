//! Two piles of matches on the shared board of piles.

use super::rules::TwoPiles;
use crate::boards::Piece;
use crate::boards::piles::{Grab, Piled, take_from};
use crate::engine::Piles;

impl Piled for TwoPiles {
    fn piece(&self, _: usize) -> Piece {
        Piece::Matchstick
    }

    fn counts(&self, at: &Piles) -> Vec<u64> {
        at.0.clone()
    }

    /// Any match in a pile stands for the one that may be taken from it.
    fn take(&self, at: &Piles, grab: Grab, _: u64) -> Piles {
        take_from(at, grab, 1)
    }

    fn most_from_both(&self) -> Option<u64> {
        Some(1)
    }
}
