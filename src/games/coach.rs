//! What a game can teach: a question, a reason, a map of its positions, and fresh settings to prove oneself on.

use fastrand::Rng;

use crate::engine::{Outcome, Theory, Unsolved};

/// Why a position is won or lost, in its own numbers.
pub struct Reason {
    /// At most three lines of 70 columns. "You" is the player to move.
    pub words: String,
    /// The result that the words argue for, if they settle it. Tests hold it against the solver.
    #[cfg_attr(not(test), expect(dead_code))]
    pub claim: Option<Outcome>,
}

impl Reason {
    /// `is_safe` is whether the argument shows the position to be safe to leave.
    pub fn new(is_safe: bool, words: String) -> Reason {
        Reason { words, claim: Some(Outcome::win_if(!is_safe)) }
    }
}

pub type ChartOf<'a, P, M> = Option<&'a (dyn Chart<Position = P, Move = M> + 'static)>;

pub trait Coach: Theory {
    /// A question that points at the idea, without the answer.
    fn nudge(&self) -> String;

    /// For a game that is not over.
    fn reason(&self, at: &Self::Position) -> Reason;

    /// `KEY=VALUE` words for another size of this game, large enough that guessing will not win it.
    fn fresh(&self, rng: &mut Rng) -> String;

    /// Whether the result can depend on the moves, and not only on who starts.
    fn moves_matter(&self) -> bool {
        true
    }

    fn chart(&self) -> ChartOf<'_, Self::Position, Self::Move> {
        None
    }
}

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
    pub least: u64,
    /// The largest of each number in this game.
    pub most: Coords,
    /// Whether the game runs towards `most`, which no position passes. Otherwise it runs towards `least`.
    pub counts_up: bool,
    /// How many numbers nearest the end are worth showing on a map of one number.
    pub longest: u64,
    /// Whether the end of the game is at the top right.
    pub is_turned: bool,
    /// Whether moves lead to other positions on the chart, or else end the game.
    pub is_closed: bool,
}

impl Axes {
    /// Numbers that run down to 0.
    pub fn new(meanings: &'static [&'static str], most: &[u64]) -> Axes {
        Axes {
            meanings,
            least: 0,
            most: Coords::of(most),
            counts_up: false,
            longest: 100,
            is_turned: false,
            is_closed: true,
        }
    }

    /// What a rule calls the numbers.
    pub fn names(&self) -> &'static [&'static str] {
        if self.meanings.len() == 1 { &["n"] } else { &["a", "b", "c"][..self.meanings.len()] }
    }
}

pub type Safety<'a> = Box<dyn Fn(Coords) -> bool + 'a>;

/// A game whose positions are one, two or three numbers.
pub trait Chart: Theory {
    fn axes(&self) -> Axes;

    fn coords(&self, at: &Self::Position) -> Option<Coords>;

    /// For numbers within the axes.
    fn position(&self, coords: Coords) -> Self::Position;

    /// `KEY=VALUE` words for a game that starts here, or comes here by a forced move.
    fn keys(&self, coords: Coords) -> String;

    fn name(&self, coords: Coords) -> String {
        crate::words::joined(&coords.0[..self.axes().meanings.len()], ",")
    }

    /// Tells the P-positions, for numbers up to `to`, which may be beyond this game's own.
    fn safety(&self, _to: u64) -> Result<Safety<'_>, Unsolved> {
        Ok(Box::new(|coords| self.outcome(&self.position(coords)) == Outcome::Loss))
    }
}
