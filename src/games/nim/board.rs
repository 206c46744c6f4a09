//! Nim on the shared board of piles.

use super::rules::Nim;
use crate::boards::Piece;
use crate::boards::piles::{Grab, Insight, Piled, take_from};
use crate::engine::{Last, Piles};

impl Piled for Nim {
    fn insight(&self, _: &Nim, at: &Piles) -> Insight {
        let is_endgame = self.last == Last::Loses && at.0.iter().filter(|&&size| size > 1).count() <= 1;
        if is_endgame { Insight::Plain } else { Insight::PowersOfTwo }
    }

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
