//! The games that are shown as piles.

use super::{Grab, Insight, Piled};
use crate::engine::Last;
use crate::games::nim::Nim;
use crate::games::pile::Pile;
use crate::games::two_piles::TwoPiles;
use crate::games::wythoff::{Look, Wythoff};
use crate::games::{Piece, Piles};

fn take_from(at: &Piles, grab: Grab, amount: u64) -> Piles {
    match grab {
        Grab::Pile(pile) => at.with(pile, at.0[pile] - amount),
        Grab::Both => Piles(at.0.iter().map(|size| size - amount).collect()),
    }
}

impl Piled for Pile {
    fn insight(&self, left: &u64) -> Insight {
        self.grouping()
            .map_or_else(|| Insight::Stops(self.safe_near(*left)), |grouping| Insight::Groups { size: grouping.size })
    }

    fn piece(&self, _: usize) -> Piece {
        self.piece
    }

    fn counts(&self, left: &u64) -> Vec<u64> {
        vec![*left]
    }

    fn take(&self, _: &u64, _: Grab, amount: u64) -> u64 {
        amount
    }
}

impl Piled for Nim {
    fn insight(&self, at: &Piles) -> Insight {
        let is_endgame = self.last == Last::Loses && at.0.iter().filter(|&&size| size > 1).count() <= 1;
        if is_endgame { Insight::Plain } else { Insight::PowersOfTwo }
    }

    fn piece(&self, _: usize) -> Piece {
        self.piece
    }

    fn counts(&self, at: &Piles) -> Vec<u64> {
        at.0.clone()
    }

    fn take(&self, at: &Piles, grab: Grab, amount: u64) -> Piles {
        take_from(at, grab, amount)
    }
}

impl Piled for TwoPiles {
    fn insight(&self, _: &Piles) -> Insight {
        Insight::Groups { size: 2 }
    }

    fn piece(&self, _: usize) -> Piece {
        Piece::Match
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

impl Piled for Wythoff {
    fn insight(&self, _: &Piles) -> Insight {
        Insight::Difference
    }

    fn piece(&self, pile: usize) -> Piece {
        if self.look == Look::Pets { [Piece::Kitten, Piece::Puppy][pile] } else { Piece::Counter }
    }

    fn counts(&self, at: &Piles) -> Vec<u64> {
        at.0.clone()
    }

    fn take(&self, at: &Piles, grab: Grab, amount: u64) -> Piles {
        take_from(at, grab, amount)
    }

    fn most_from_both(&self) -> Option<u64> {
        Some(u64::MAX)
    }
}
