//! Two piles of a game of Nim, when any others are empty.

use crate::engine::Piles;
use crate::english::grouped;
use crate::games::nim::Nim;

pub struct TwoOf {
    /// Which two.
    places: [usize; 2],
    /// How many piles there are, the empty ones too.
    count: usize,
    is_of_matches: bool,
}

impl TwoOf {
    /// Of a game with just two piles of stones.
    pub const ONLY: TwoOf = TwoOf { places: [0, 1], count: 2, is_of_matches: false };

    pub fn find(game: &Nim, at: &Piles) -> Option<TwoOf> {
        let count = at.0.len();
        let in_play: Vec<usize> = (0..count).filter(|&pile| count == 2 || at.0[pile] > 0).collect();
        Some(TwoOf { places: in_play.try_into().ok()?, count, is_of_matches: game.is_of_matches })
    }

    pub fn sizes(&self, at: &Piles) -> [u64; 2] {
        self.places.map(|pile| at.0[pile])
    }

    pub fn piles(&self, sizes: [u64; 2]) -> Piles {
        Piles(vec![0; self.count]).with(self.places[0], sizes[0]).with(self.places[1], sizes[1])
    }

    /// "pile 1" and "pile 2", as Nim's own words have them.
    pub fn names(&self) -> [String; 2] {
        self.places.map(|pile| format!("{} {}", heap_word(self.is_of_matches), pile + 1))
    }

    /// "stone" or "match".
    pub fn piece(&self) -> &'static str {
        if self.is_of_matches { "match" } else { "stone" }
    }
}

pub fn heap_word(is_of_matches: bool) -> &'static str {
    if is_of_matches { "row" } else { "pile" }
}

/// "7 and 5".
pub fn both([one, other]: [u64; 2]) -> String {
    format!("{} and {}", grouped(one), grouped(other))
}
