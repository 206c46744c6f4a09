//! The shortest way to write a game's rules: list the moves.

use std::fmt::{Debug, Display};
use std::hash::Hash;

use super::{Moves, Outcome, Pick, Rules};

/// A game with few enough moves to list. It has [`Rules`] for free.
pub trait Listed: Send + Sync + 'static {
    type Position: Clone + Eq + Hash + Debug + Send + Sync + 'static;
    /// Displays as its notation, which has no spaces.
    type Move: Clone + Eq + Hash + Debug + Display + Send + Sync + 'static;

    fn opening(&self) -> Self::Position;

    /// Every legal move, with the position that it leaves. With none, the game is over.
    fn options(&self, at: &Self::Position) -> Vec<(Self::Move, Self::Position)>;

    /// The result for a player who has no move.
    fn when_stuck(&self, _at: &Self::Position) -> Outcome {
        Outcome::Loss
    }
}

/// The move is not among the options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unlisted;

impl<G: Listed> Rules for G {
    type Position = G::Position;
    type Move = G::Move;
    type Illegal = Unlisted;

    fn start(&self) -> G::Position {
        self.opening()
    }

    fn lanes(&self, at: &G::Position) -> Vec<u64> {
        vec![self.options(at).len() as u64]
    }

    fn move_at(&self, at: &G::Position, pick: Pick) -> G::Move {
        self.options(at).swap_remove(pick.step as usize).0
    }

    fn parse(&self, at: &G::Position, text: &str) -> Result<G::Move, Unlisted> {
        self.moves(at).find(|mv| mv.to_string().eq_ignore_ascii_case(text)).ok_or(Unlisted)
    }

    fn play(&self, at: &G::Position, mv: &G::Move) -> Result<G::Position, Unlisted> {
        self.options(at).into_iter().find(|(listed, _)| listed == mv).map(|(_, next)| next).ok_or(Unlisted)
    }

    fn ending(&self, at: &G::Position) -> Option<Outcome> {
        self.options(at).is_empty().then(|| self.when_stuck(at))
    }

    fn pick_of(&self, at: &G::Position, mv: &G::Move) -> Option<Pick> {
        self.moves(at).position(|listed| listed == *mv).map(|step| Pick { lane: 0, step: step as u64 })
    }

    fn moves<'a>(&'a self, at: &'a G::Position) -> Moves<'a, G::Move> {
        Box::new(self.options(at).into_iter().map(|(mv, _)| mv))
    }

    fn successors<'a>(&'a self, at: &'a G::Position) -> Box<dyn Iterator<Item = G::Position> + 'a> {
        Box::new(self.options(at).into_iter().map(|(_, next)| next))
    }
}
