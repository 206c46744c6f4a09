//! One pile on the shared board of piles.

use super::rules::{Pile, PileTheory};
use crate::boards::Piece;
use crate::boards::piles::{Grab, Insight, Piled};

impl Piled for Pile {
    fn insight(&self, theory: &PileTheory, left: &u64) -> Insight {
        match theory.tables.grouping {
            Some(grouping) => Insight::Groups { size: grouping.size },
            None => Insight::Stops(theory.safe_near(*left)),
        }
    }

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
