//! One pile on the shared board of piles.

use super::rules::Pile;
use crate::boards::Piece;
use crate::boards::piles::{Grab, Piled};

impl Piled for Pile {
    fn piece(&self, _: usize) -> Piece {
        self.pieces()
    }

    fn counts(&self, left: &u64) -> Vec<u64> {
        vec![*left]
    }

    fn take(&self, _: &u64, _: Grab, amount: u64) -> u64 {
        amount
    }
}
