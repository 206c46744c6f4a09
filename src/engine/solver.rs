use rustc_hash::FxHashMap;

use super::{Nimber, Outcome, Rules};

/// What exhaustive search knows of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solved {
    pub outcome: Outcome,
    /// Meaningful only where the last move wins.
    pub nim_value: Nimber,
}

/// Solves any finite game from its rules alone, with its own stack so that long games cannot overflow the thread's.
pub struct Solver<'a, G: Rules + ?Sized> {
    game: &'a G,
    memo: FxHashMap<G::Position, Solved>,
}

impl<'a, G: Rules + ?Sized> Solver<'a, G> {
    pub fn new(game: &'a G) -> Self {
        Solver { game, memo: FxHashMap::default() }
    }

    pub fn solve(&mut self, root: &G::Position) -> Solved {
        let mut stack = vec![(root.clone(), None::<Vec<G::Position>>)];
        while let Some((at, options)) = stack.pop() {
            if self.memo.contains_key(&at) {
                continue;
            }
            if let Some(outcome) = self.game.ending(&at) {
                self.memo.insert(at, Solved { outcome, nim_value: Nimber::ZERO });
            } else if let Some(options) = options {
                let solved = options.iter().map(|option| self.memo[option]);
                let best = solved.clone().map(|option| option.outcome.reversed()).max();
                let outcome = best.expect("a game that is not over has a move");
                let nim_value = Nimber::mex(solved.map(|option| option.nim_value));
                self.memo.insert(at, Solved { outcome, nim_value });
            } else {
                let options: Vec<_> = self.game.moves(&at).map(|mv| self.game.after(&at, &mv)).collect();
                stack.push((at, Some(options.clone())));
                stack.extend(options.into_iter().filter(|next| !self.memo.contains_key(next)).map(|next| (next, None)));
            }
        }
        self.memo[root]
    }

    /// Every position that can be reached from those solved so far.
    pub fn positions(&self) -> &FxHashMap<G::Position, Solved> {
        &self.memo
    }
}
