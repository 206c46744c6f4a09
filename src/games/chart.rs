//! Positions as one to three numbers: what the map draws, and what a guessed rule speaks of.

use crate::engine::{AnyPosition, Outcome, Progress, Theory, Unsolved};
use crate::english::joined;
use crate::params::Changes;

/// A position as up to three numbers. Those not in use are 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub struct Coords(pub [u64; 3]);

impl Coords {
    pub fn of(numbers: &[u64]) -> Coords {
        Coords(std::array::from_fn(|axis| numbers.get(axis).copied().unwrap_or(0)))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Axes {
    /// What each number stands for.
    pub meanings: &'static [&'static str],
    /// What a rule calls them.
    pub names: &'static [&'static str],
    pub least: u64,
    /// The largest of each number in this game.
    pub most: Coords,
    /// Whether the game runs towards `most`, which no position passes. Otherwise it runs towards `least`.
    pub counts_up: bool,
    /// How many numbers nearest the end are worth showing on a map of one number.
    pub longest: u64,
    /// The largest number that [`Chart::safety`] takes.
    pub largest_known: u64,
    /// How far to test a rule unless the user says, where the usual bound would be slow.
    pub usually_to: u64,
    /// Whether the end of the game is at the top right.
    pub is_turned: bool,
    /// Whether moves lead to other positions on the chart, or else end the game.
    pub is_closed: bool,
    /// False where even the smallest map would hold a position that cannot be solved at once.
    pub has_map: bool,
}

impl Axes {
    /// Numbers that run down to 0.
    pub fn new(meanings: &'static [&'static str], most: &[u64]) -> Axes {
        Axes {
            meanings,
            names: if meanings.len() == 1 { &["n"] } else { &["a", "b", "c"][..meanings.len()] },
            least: 0,
            most: Coords::of(most),
            counts_up: false,
            longest: 100,
            largest_known: u64::MAX,
            usually_to: u64::MAX,
            is_turned: false,
            is_closed: true,
            has_map: true,
        }
    }

    /// Numbers that an author has named. A name is its own meaning.
    pub fn named(names: &'static [&'static str], most: &[u64]) -> Axes {
        Axes { names, ..Axes::new(names, most) }
    }

    /// "a: the first pile", or an author's name alone.
    pub fn caption(&self, axis: usize) -> String {
        let (name, meaning) = (self.names[axis], self.meanings[axis]);
        if name == meaning { name.into() } else { format!("{name}: {meaning}") }
    }

    pub fn names(&self) -> &'static [&'static str] {
        self.names
    }
}

pub type Safety<'a> = Box<dyn Fn(Coords) -> bool + Send + Sync + 'a>;

pub type AnyChart = dyn Chart<AnyPosition>;

/// A game whose positions, of type `P`, are one, two or three numbers.
pub trait Chart<P> {
    fn axes(&self) -> Axes;

    /// Those of the axes, with no search. An invented game must be surveyed to know the rest of them.
    fn names(&self) -> &'static [&'static str] {
        self.axes().names
    }

    fn coords(&self, at: &P) -> Option<Coords>;

    /// For numbers within the axes.
    fn position(&self, coords: Coords) -> P;

    /// What makes the game start here, or come here by a forced move.
    fn start_at(&self, coords: Coords) -> Changes;

    fn name(&self, coords: Coords) -> String {
        joined(&coords.0[..self.axes().meanings.len()], ",")
    }

    /// Tells the P-positions, for numbers up to `to`, which may be beyond this game's own.
    fn safety(&self, to: u64, progress: &Progress) -> Result<Safety<'_>, Unsolved>;

    /// The largest number, up to the one that is wanted, for which [`Chart::safety`] takes only a moment.
    fn within_reach(&self, wanted: u64) -> u64 {
        wanted
    }

    /// Where safe numbers come in long runs: each number that differs from the next, from the end of the game back.
    fn turning_points(&self) -> Vec<u64> {
        Vec::new()
    }
}

/// [`Chart::safety`] for a game whose closed form answers at any size.
pub fn by_closed_form<G: Theory + Chart<G::Position>>(game: &G) -> Safety<'_> {
    Box::new(|coords| game.outcome(&game.position(coords)) == Outcome::Loss)
}
