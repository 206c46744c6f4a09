//! A reason as data.

use crate::boards::{Claim, Figure};
use crate::engine::{AnyMove, AnyPosition, Rules};

/// One step of a reason. "You" is the player to move in the real game, and "they" the other.
#[derive(Clone, Debug)]
pub struct Lemma<P, M> {
    /// A word or two, for its button.
    pub title: &'static str,
    pub words: String,
    /// Moves that are supposed, from the real position. The board shows where they lead, and plays the last.
    pub line: Vec<M>,
    pub figure: Figure,
    pub claims: Vec<Claim<P, M>>,
    pub aside: Option<Aside>,
}

/// A small table beside the board.
#[derive(Clone, Debug, Default)]
pub struct Aside {
    pub heading: String,
    pub rows: Vec<AsideRow>,
    pub conclusion: String,
}

impl Aside {
    /// In letters, and in lines for the heading, the rows and the conclusion together.
    pub const WIDTH: usize = 30;
    #[cfg(test)]
    pub const HEIGHT: usize = 15;
    /// This many rows leave room for two lines above them, and three below.
    pub const MOST_ROWS: usize = 10;
}

#[derive(Clone, Debug)]
pub struct AsideRow {
    pub left: String,
    pub right: String,
    pub is_lit: bool,
}

impl AsideRow {
    pub fn new(left: impl ToString, right: impl ToString, is_lit: bool) -> AsideRow {
        AsideRow { left: left.to_string(), right: right.to_string(), is_lit }
    }
}

type Reply<'a, P, M> = Box<dyn Fn(&P) -> Option<M> + 'a>;

/// The rule that a reason states. It is claimed of every position that can still come about.
pub struct Strategy<'a, P, M> {
    pub is_safe: Box<dyn Fn(&P) -> bool + 'a>,
    /// For a rule that names only some of the safe positions: how to get back to one. With none, it names them all.
    pub restore: Option<Reply<'a, P, M>>,
}

/// Why a position is won, lost or drawn.
pub struct Reason<'a, P, M> {
    pub lemmas: Vec<Lemma<P, M>>,
    pub strategy: Option<Strategy<'a, P, M>>,
}

pub type ReasonIn<'a, G> = Reason<'a, <G as Rules>::Position, <G as Rules>::Move>;

impl<'a, P: 'static, M: 'static> Reason<'a, P, M> {
    pub fn erased(self, position: fn(P) -> AnyPosition, mv: fn(M) -> AnyMove) -> Reason<'a, AnyPosition, AnyMove> {
        let lemmas = self.lemmas.into_iter().map(|Lemma { title, words, line, figure, claims, aside }| {
            let claims = claims.into_iter().map(|claim| claim.map(position, mv)).collect();
            Lemma { title, words, line: line.into_iter().map(mv).collect(), figure, claims, aside }
        });
        let strategy = self.strategy.map(|Strategy { is_safe, restore }| Strategy {
            is_safe: Box::new(move |at: &AnyPosition| is_safe(at.get())),
            restore: restore.map(|restore| Box::new(move |at: &AnyPosition| restore(at.get()).map(mv)) as Reply<_, _>),
        });
        Reason { lemmas: lemmas.collect(), strategy }
    }
}
