use rustc_hash::FxHashSet;

use super::{Moves, Nimber, Outcome, Progress, Rules};

/// Why a game cannot be solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolved {
    #[error("{0}")]
    TooLarge(String),
    #[error("The work was stopped.")]
    Cancelled,
}

/// Exact answers at any size. The conformance suite holds them against the exhaustive solver.
pub trait Theory: Rules {
    /// The mover's result under best play, in finished games too.
    fn outcome(&self, at: &Self::Position) -> Outcome;

    /// A cheap measure of how much game is left, such as pieces or distance. No move raises it.
    fn left(&self, at: &Self::Position) -> u64;

    /// The measure at the very end, about a move from the finish: as far as the easiest computer sees.
    fn endgame(&self) -> u64;

    /// The moves that keep the mover's best result, and none if the mover is lost.
    fn best_moves<'a>(&'a self, at: &'a Self::Position) -> Moves<'a, Self::Move> {
        match self.outcome(at) {
            Outcome::Loss => Box::new(std::iter::empty()),
            best => Box::new(self.moves(at).filter(move |mv| self.outcome(&self.after(at, mv)).reversed() == best)),
        }
    }

    /// Given only where the last move wins.
    fn nim_value(&self, _at: &Self::Position) -> Option<Nimber> {
        None
    }

    /// The moves to a position of this nim-value, which is how a sum is won.
    fn moves_to<'a>(&'a self, at: &'a Self::Position, target: Nimber) -> Moves<'a, Self::Move> {
        Box::new(self.moves(at).filter(move |mv| self.nim_value(&self.after(at, mv)) == Some(target)))
    }

    /// Whether [`Theory::prepare`] might find the game too large.
    fn may_be_refused(&self) -> bool {
        false
    }

    /// Whether [`Theory::prepare`] would return at once.
    fn is_quick(&self) -> bool {
        true
    }

    /// Does the slow work, once. Nothing may ask for an outcome until this has succeeded.
    fn prepare(&self, _progress: &Progress) -> Result<(), Unsolved> {
        Ok(())
    }
}

/// The best moves, one for each notation.
pub fn distinct_best_moves<'a, G: Theory + ?Sized>(game: &'a G, at: &'a G::Position) -> impl Iterator<Item = G::Move> {
    let mut seen = FxHashSet::default();
    game.best_moves(at).filter(move |mv| seen.insert(mv.to_string()))
}
