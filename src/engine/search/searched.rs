//! The search as the theory of any game with [`Rules`].

use std::hash::Hash;
use std::ops::Index;
use std::sync::Arc;

use super::budget::{Allowance, Budget};
use super::evaluation::Evaluation;
use super::graph::{Graph, Successors};
use super::store::Hashed;
use super::walk::Search;
use crate::engine::{Nimber, Outcome, Prepared, Progress, Rules, Solvable, Theory, TheoryOf, Unsolved};

/// A search of this many positions is over within a frame or two.
const QUICK: u64 = 20_000;

/// How many moves from the end the easiest computer starts to play well.
pub const ENDGAME: u64 = 3;

struct ByTheRules<'a, G: ?Sized>(&'a G);

impl<G: Rules + ?Sized> Graph for ByTheRules<'_, G> {
    type Position = G::Position;

    fn expand(&self, at: &G::Position, next: &mut impl Successors<G::Position>) -> Result<Outcome, Unsolved> {
        if let Some(outcome) = self.0.ending(at) {
            return Ok(outcome);
        }
        self.0.successors(at).try_for_each(|position| next.add(position)).map(|()| Outcome::Loss)
    }

    /// Positions have no notation, so each goes by the move that leads to it. The line is a loop.
    fn names(&self, line: &[G::Position]) -> Vec<String> {
        let between = |step: &[G::Position]| self.0.moves(&step[0]).find(|mv| self.0.after(&step[0], mv) == step[1]);
        let moves: Vec<String> = line.windows(2).filter_map(between).map(|mv| mv.to_string()).collect();
        moves.last().into_iter().chain(&moves).cloned().collect()
    }
}

/// An evaluation for every position that can be reached from the start.
pub struct Evaluations<P>(Search<Hashed<P>>);

impl<P: Clone + Eq + Hash> Evaluations<P> {
    pub fn search<G>(game: &G, budget: Budget, progress: &Progress) -> Result<Evaluations<P>, Unsolved>
    where
        G: Rules<Position = P> + ?Sized,
    {
        Evaluations::search_from(game, &game.start(), budget, progress)
    }

    pub fn search_from<G>(game: &G, at: &P, budget: Budget, progress: &Progress) -> Result<Evaluations<P>, Unsolved>
    where
        G: Rules<Position = P> + ?Sized,
    {
        let mut search = Search::default();
        search.solve(&ByTheRules(game), at, &mut Allowance::new(budget, progress))?;
        search.settle();
        Ok(Evaluations(search))
    }

    #[cfg(test)]
    pub fn iter(&self) -> impl Iterator<Item = (&P, Evaluation)> {
        self.0.store().positions().map(|at| (at, self[at]))
    }
}

impl<P: Clone + Eq + Hash> Index<&P> for Evaluations<P> {
    type Output = Evaluation;

    fn index(&self, at: &P) -> &Evaluation {
        self.0.get(at).expect("the position can be reached from the start")
    }
}

/// The theory of a game that has no better one.
pub type Searched<G> = Prepared<G, Evaluations<<G as Rules>::Position>>;

impl<G: Solvable> Theory for Searched<G> {
    fn outcome(&self, at: &G::Position) -> Outcome {
        self.tables[at].outcome
    }

    fn left(&self, at: &G::Position) -> u64 {
        self.measure(at).unwrap_or_else(|| self.tables[at].longest.into())
    }

    fn endgame(&self) -> u64 {
        ENDGAME
    }

    fn nim_value(&self, at: &G::Position) -> Option<Nimber> {
        (G::HAS_NIM_VALUES && self.tables.0.is_normal_play()).then(|| self.tables[at].nim_value())
    }
}

impl<G: Solvable> TheoryOf<G> for Searched<G> {
    fn solve(game: Arc<G>, progress: &Progress) -> Result<Arc<Self>, Unsolved> {
        let budget = Budget { expected: game.most_positions(), ..Budget::FULL };
        Evaluations::search(&*game, budget, progress).map(|evaluations| Prepared::new(game, evaluations))
    }

    fn is_quick(game: &G) -> bool {
        game.most_positions().is_some_and(|most| most <= QUICK)
    }

    /// However small the game, only the search can tell that it has no loop.
    fn may_be_refused(_: &G) -> bool {
        true
    }
}
