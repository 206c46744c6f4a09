//! Nim on the shared board of piles.

use super::rules::Nim;
use crate::boards::Piece;
use crate::boards::piles::{Grab, Piled, take_from};
use crate::engine::Piles;

impl Piled for Nim {
    fn piece(&self, _: usize) -> Piece {
        self.pieces()
    }

    fn counts(&self, at: &Piles) -> Vec<u64> {
        at.0.clone()
    }

    fn take(&self, at: &Piles, grab: Grab, amount: u64) -> Piles {
        take_from(at, grab, amount)
    }
}
