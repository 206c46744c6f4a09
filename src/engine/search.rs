//! Exhaustive search: the theory of any finite game, from its rules alone.

use std::hash::Hash;
use std::ops::Index;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Nimber, Outcome, Prepared, Progress, Rules, Solvable, Theory, TheoryOf, Unsolved};

/// No search holds more positions than this.
pub const MOST_POSITIONS: u64 = 5_000_000;

/// A search of this many positions is over within a frame or two.
const QUICK: u64 = 20_000;

/// How many moves from the end the easiest computer starts to play well.
const ENDGAME: u64 = 3;

const MOVES_BETWEEN_REPORTS: u64 = 4096;

/// What the search knows of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evaluation {
    pub outcome: Outcome,
    /// The most moves that the game can still last.
    pub longest: u32,
    nim_value: u32,
}

impl Evaluation {
    /// Meaningful only where the last move wins.
    pub fn nim_value(self) -> Nimber {
        Nimber(self.nim_value.into())
    }

    fn at_the_end(outcome: Outcome) -> Evaluation {
        Evaluation { outcome, longest: 0, nim_value: 0 }
    }

    fn before(options: &[Evaluation]) -> Evaluation {
        let best = options.iter().map(|option| option.outcome.reversed()).max();
        Evaluation {
            outcome: best.expect("a game that is not over has a move"),
            longest: options.iter().map(|option| option.longest + 1).max().unwrap_or(0),
            nim_value: Nimber::mex(options.iter().map(|option| option.nim_value())).0 as u32,
        }
    }
}

/// An evaluation for every position that can be reached from the start.
pub struct Evaluations<P> {
    /// None only while the search is still below that position.
    by_position: FxHashMap<P, Option<Evaluation>>,
    is_normal_play: bool,
}

/// How many positions a search may hold, and how many it expects to, which is what its progress is a share of.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub limit: u64,
    pub expected: u64,
}

impl Default for Budget {
    fn default() -> Budget {
        Budget { limit: MOST_POSITIONS, expected: MOST_POSITIONS }
    }
}

/// A position on the line of play being searched, and where its own entries start on the two stacks.
struct Visit<P> {
    at: P,
    first_waiting: usize,
    first_found: usize,
}

impl<P: Clone + Eq + Hash> Evaluations<P> {
    /// Depth first, on its own stacks, so that a long game cannot overflow the thread's.
    pub fn search<G>(game: &G, budget: Budget, progress: &Progress) -> Result<Evaluations<P>, Unsolved>
    where
        G: Rules<Position = P> + ?Sized,
    {
        let mut evaluations = Evaluations { by_position: FxHashMap::default(), is_normal_play: true };
        let (mut line, mut waiting, mut found) = (Vec::<Visit<P>>::new(), vec![game.start()], Vec::new());
        let mut moves_tried = 0;
        loop {
            while let Some(visit) = line.pop_if(|visit| visit.first_waiting == waiting.len()) {
                let evaluation = Evaluation::before(&found[visit.first_found..]);
                found.truncate(visit.first_found);
                found.push(evaluation);
                evaluations.by_position.insert(visit.at, Some(evaluation));
            }
            let Some(at) = waiting.pop() else { return Ok(evaluations) };
            match evaluations.by_position.get(&at) {
                Some(Some(evaluation)) => found.push(*evaluation),
                Some(None) => return Err(Unsolved::Endless { cycle: cycle(game, &line, &at) }),
                None => match game.ending(&at) {
                    Some(outcome) => {
                        evaluations.is_normal_play &= outcome == Outcome::Loss;
                        evaluations.by_position.insert(at, Some(Evaluation::at_the_end(outcome)));
                        found.push(Evaluation::at_the_end(outcome));
                    }
                    None => {
                        evaluations.by_position.insert(at.clone(), None);
                        let (first_waiting, known) = (waiting.len(), evaluations.by_position.len());
                        // One position may have 10^18 moves, so those that wait count against the limit too.
                        for next in game.successors(&at) {
                            if moves_tried % MOVES_BETWEEN_REPORTS == 0 {
                                progress.report(known as u64, budget.expected)?;
                            }
                            moves_tried += 1;
                            waiting.push(next);
                            if (known + waiting.len()) as u64 > budget.limit {
                                return Err(Unsolved::TooManyPositions { limit: budget.limit });
                            }
                        }
                        line.push(Visit { at, first_waiting, first_found: found.len() });
                    }
                },
            }
        }
    }

    #[cfg(test)]
    pub fn iter(&self) -> impl Iterator<Item = (&P, Evaluation)> {
        self.by_position.keys().map(|at| (at, self[at]))
    }
}

/// The moves, in notation, by which the line of play comes back to a position that is on it.
fn cycle<G: Rules + ?Sized>(game: &G, line: &[Visit<G::Position>], again: &G::Position) -> Vec<String> {
    let round: Vec<_> = line.iter().map(|visit| &visit.at).skip_while(|at| *at != again).chain([again]).collect();
    let between = |from, to| game.moves(from).find(|mv| game.after(from, mv) == to);
    round.windows(2).filter_map(|step| between(step[0], step[1].clone())).map(|mv| mv.to_string()).collect()
}

impl<P: Eq + Hash> Index<&P> for Evaluations<P> {
    type Output = Evaluation;

    fn index(&self, at: &P) -> &Evaluation {
        self.by_position.get(at).and_then(Option::as_ref).expect("the position can be reached from the start")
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
        (G::HAS_NIM_VALUES && self.tables.is_normal_play).then(|| self.tables[at].nim_value())
    }
}

impl<G: Solvable> TheoryOf<G> for Searched<G> {
    fn solve(game: Arc<G>, progress: &Progress) -> Result<Arc<Self>, Unsolved> {
        let budget = Budget { expected: game.most_positions().unwrap_or(MOST_POSITIONS), ..Budget::default() };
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Listed, Pick};

    /// A game on one number, in which a move names the next.
    struct Walk {
        from: u64,
        steps: fn(u64) -> Vec<u64>,
        when_stuck: Outcome,
    }

    impl Listed for Walk {
        type Position = u64;
        type Move = u64;

        fn opening(&self) -> u64 {
            self.from
        }

        fn options(&self, &at: &u64) -> Vec<(u64, u64)> {
            (self.steps)(at).into_iter().map(|next| (next, next)).collect()
        }

        fn when_stuck(&self, _: &u64) -> Outcome {
            self.when_stuck
        }
    }

    impl Solvable for Walk {
        type Theory = Searched<Walk>;
        const HAS_NIM_VALUES: bool = true;
    }

    fn walk(from: u64, steps: fn(u64) -> Vec<u64>) -> Walk {
        Walk { from, steps, when_stuck: Outcome::Loss }
    }

    fn solve(game: Walk) -> Result<Arc<Searched<Walk>>, Unsolved> {
        TheoryOf::solve(Arc::new(game), &Progress::default())
    }

    fn take_one_to_three(left: u64) -> Vec<u64> {
        (left.saturating_sub(3)..left).collect()
    }

    #[test]
    fn it_finds_outcomes_nim_values_and_lengths() {
        let theory = solve(walk(30, take_one_to_three)).unwrap();
        for left in 0..=30 {
            assert_eq!(theory.outcome(&left), Outcome::win_if(left % 4 != 0));
            assert_eq!((theory.nim_value(&left), theory.left(&left)), (Some(Nimber(left % 4)), left));
        }
    }

    #[test]
    fn there_are_no_nim_values_where_the_last_move_loses() {
        let theory = solve(Walk { when_stuck: Outcome::Win, ..walk(9, take_one_to_three) }).unwrap();
        assert_eq!((theory.outcome(&9), theory.nim_value(&9)), (Outcome::Loss, None));
    }

    #[test]
    fn a_long_game_does_not_overflow_the_stack() {
        let theory = solve(walk(300_001, |left| left.checked_sub(1).into_iter().collect())).unwrap();
        assert_eq!(theory.outcome(&300_001), Outcome::Win);
    }

    #[test]
    fn a_loop_is_refused_with_its_moves_even_if_best_play_avoids_it() {
        let with_a_way_back = |at| match at {
            0 => vec![],
            5 => vec![0, 7],
            _ => vec![at - 1],
        };
        let why = solve(walk(9, with_a_way_back)).err().unwrap();
        assert_eq!(why.to_string(), "This game need not end: the moves 6 5 7 can be played again and again.");
        assert_eq!(solve(walk(1, |at| vec![at])).err(), Some(Unsolved::Endless { cycle: vec!["1".into()] }));
    }

    #[test]
    fn it_stops_at_its_limit_and_says_how_far_it_came() {
        let (progress, budget) = (Progress::default(), Budget { limit: 10_000, expected: 20_000 });
        let why = Evaluations::search(&walk(0, |at| vec![at + 1]), budget, &progress).err();
        assert_eq!(why, Some(Unsolved::TooManyPositions { limit: 10_000 }));
        assert!((0.3..=0.5).contains(&progress.fraction()), "{}", progress.fraction());
    }

    /// Any number may be taken from 10^18. Trying the 5,000th move cancels the work, if there is a way to.
    struct Vast(Option<Arc<Progress>>);

    impl Rules for Vast {
        type Position = u64;
        type Move = u64;
        type Illegal = ();

        fn start(&self) -> u64 {
            crate::maths::HUGE
        }

        fn lanes(&self, &left: &u64) -> Vec<u64> {
            vec![left]
        }

        fn move_at(&self, _: &u64, pick: Pick) -> u64 {
            self.0.iter().filter(|_| pick.step == 5000).for_each(|progress| progress.cancel());
            pick.step
        }

        fn parse(&self, _: &u64, _: &str) -> Result<u64, ()> {
            Err(())
        }

        fn play(&self, _: &u64, &left: &u64) -> Result<u64, ()> {
            Ok(left)
        }

        fn ending(&self, &left: &u64) -> Option<Outcome> {
            (left == 0).then_some(Outcome::Loss)
        }
    }

    #[test]
    fn the_limit_and_cancelling_hold_among_the_moves_of_one_position() {
        let (progress, budget) = (Arc::new(Progress::default()), Budget { limit: 50_000, expected: 1 });
        let why = Evaluations::search(&Vast(None), budget, &progress).err();
        assert_eq!(why, Some(Unsolved::TooManyPositions { limit: 50_000 }));
        assert_eq!(
            Evaluations::search(&Vast(Some(progress.clone())), budget, &progress).err(),
            Some(Unsolved::Cancelled)
        );
    }
}
