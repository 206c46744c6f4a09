//! The way through the levels: each new idea in turn, with the near-copies as side trips. It locks nothing.

use rustc_hash::FxHashMap;

use super::stars::Stars;
use crate::levels::{Level, Library};

/// Levels are named by their places in the library.
pub struct Path<'a> {
    levels: &'a [Level],
    stars: Vec<Stars>,
    /// For each level, the one on the path that it branches from, or itself.
    trunks: Vec<usize>,
}

impl<'a> Path<'a> {
    pub fn new(library: &'a Library, stars: impl Fn(&Level) -> Stars) -> Path<'a> {
        let mut trunks: Vec<usize> = Vec::with_capacity(library.in_menu().len());
        for pack in library.in_menu().chunk_by(Level::shares_a_pack_with) {
            let (mut met, mut latest) = (FxHashMap::default(), None);
            for level in pack {
                let (place, idea) = (trunks.len(), level.spec.idea());
                let alike = met.get(&idea).copied();
                let trunk = match level.side_trip {
                    None => alike,
                    Some(true) => alike.or(latest),
                    Some(false) => None,
                };
                latest = trunk.map_or(Some(place), |_| latest);
                trunks.push(trunk.unwrap_or(place));
                met.insert(idea, trunks[place]);
            }
        }
        Path { levels: library.in_menu(), stars: library.in_menu().iter().map(stars).collect(), trunks }
    }

    pub fn stars(&self, place: usize) -> Stars {
        self.stars[place]
    }

    /// For a side trip, the level on the path that it branches from.
    pub fn side_trip_from(&self, place: usize) -> Option<usize> {
        Some(self.trunks[place]).filter(|&trunk| trunk != place)
    }

    fn is_on_the_path(&self, place: usize) -> bool {
        self.trunks[place] == place
    }

    /// By level on the path: whether it, or a side trip from it, has a star.
    fn ideas_won(&self) -> Vec<bool> {
        let mut won = vec![false; self.levels.len()];
        self.trunks.iter().zip(&self.stars).for_each(|(&trunk, &stars)| won[trunk] |= stars > Stars::None);
        won
    }

    /// The first idea after this level's that has no star.
    fn fresh_after(&self, place: usize) -> Option<usize> {
        let (won, here) = (self.ideas_won(), &self.levels[place]);
        let later = self.trunks[place] + 1..self.levels.len();
        let idea = later.clone().find(|&at| self.is_on_the_path(at) && !won[at]);
        if here.is_built_in || idea.is_some_and(|at| self.levels[at].shares_a_pack_with(here)) {
            return idea;
        }
        // A teacher's pack may be one game at many sizes, and is finished before it is left.
        let is_untried = |&at: &usize| self.stars[at] == Stars::None;
        let rest = (place + 1..later.end).take_while(|&at| self.levels[at].shares_a_pack_with(here)).find(is_untried);
        rest.or(idea)
    }

    /// Where most is still to be won: an idea with no star, then the rest of the path, then the side trips.
    fn neediest(&self, except: Option<usize>) -> Option<usize> {
        let won = self.ideas_won();
        let open = (0..self.levels.len()).filter(|&at| self.stars[at] < Stars::Three && Some(at) != except);
        open.min_by_key(|&at| (!self.is_on_the_path(at), won[at], self.stars[at]))
    }

    /// The level to try next, onward from the furthest idea that has a star. None once every star is won.
    pub fn next(&self) -> Option<usize> {
        let furthest = self.ideas_won().iter().rposition(|&won| won);
        furthest.and_then(|place| self.fresh_after(place)).or_else(|| self.neediest(None))
    }

    /// The level that follows a game of this one.
    pub fn after(&self, place: usize) -> Option<usize> {
        let in_order = || (place + 1..self.levels.len()).find(|&at| self.is_on_the_path(at));
        self.fresh_after(place).or_else(in_order).or_else(|| self.neediest(Some(place)))
    }

    /// A later level with this one's idea, and no star yet.
    pub fn side_trip_after(&self, place: usize) -> Option<usize> {
        (place + 1..self.levels.len())
            .find(|&at| self.trunks[at] == self.trunks[place] && self.stars[at] == Stars::None)
    }
}
