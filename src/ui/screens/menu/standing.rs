//! What the menu shows of the player's progress. It is worked out once, since there may be thousands of levels.

use crate::levels::Level;
use crate::play::{Path, Stars, Tally};
use crate::ui::context::Context;

/// Levels are named by their places in the library.
pub struct Standing {
    pub stars: Vec<Stars>,
    /// For a side trip, the level that it branches from.
    pub side_trip_from: Vec<Option<usize>>,
    /// Of the pack that each level is in.
    pub packs: Vec<Tally>,
    pub total: Tally,
    pub next: Option<usize>,
}

impl Standing {
    pub fn of(cx: &Context) -> Standing {
        let (levels, stars_of) =
            (cx.library.in_menu(), |level: &Level| cx.store.record().stars_of(level.id.as_deref()));
        let path = Path::new(&cx.library, stars_of);
        let stars: Vec<Stars> = (0..levels.len()).map(|place| path.stars(place)).collect();
        let mut packs = Vec::with_capacity(levels.len());
        for pack in levels.chunk_by(Level::shares_a_pack_with) {
            let tally = Tally::of(stars[packs.len()..][..pack.len()].iter().copied());
            packs.extend(std::iter::repeat_n(tally, pack.len()));
        }
        Standing {
            side_trip_from: (0..levels.len()).map(|place| path.side_trip_from(place)).collect(),
            total: Tally::of(stars.iter().copied()),
            next: path.next(),
            packs,
            stars,
        }
    }

    pub fn is_side_trip(&self, place: usize) -> bool {
        self.side_trip_from[place].is_some()
    }
}
