//! In a game that it cannot win, the computer picks the move after which a person is likeliest to go wrong.
//!
//! Its person sees the very end, can keep up a strategy of copying, often knows the right move, and otherwise guesses.
//! Every chance here is that person's chance of never slipping, as a logarithm.

use fastrand::Rng;

use super::glance::{Gift, MOST_LISTED, count_moves, gift, most_careful, some_moves};
use crate::engine::{Outcome, Pick, Theory};

/// How often the person finds a right move without guessing: as a rule, and where copying will do.
const KNOWS: f64 = 0.6;
const KNOWS_TO_COPY: f64 = 0.95;

/// The chance of getting through each further round of a game: as a rule, and by copying.
const A_ROUND: f64 = 0.75;
const A_COPIED_ROUND: f64 = 0.95;

/// How many of its own moves are weighed, of the replies to each, and of the moves that test for copying.
const MOVES: usize = 24;
const REPLIES: usize = 48;
const RIGHT_REPLIES: usize = 4;
const COPIES: usize = 6;

/// It picks at random among the traps that are this nearly as good as the best.
const AS_GOOD: f64 = 0.04;

pub fn set<G: Theory + ?Sized>(game: &G, at: &G::Position, rng: &mut Rng) -> Option<G::Move> {
    let moves = match game.outcome(at) {
        Outcome::Loss => most_careful(game, at, smallest_first(game, at, rng), MOVES),
        _ => game.best_moves(at).take(MOVES).collect(),
    };
    let mut weighed: Vec<_> = moves.into_iter().map(|mv| (chance(game, &game.after(at, &mv), rng), mv)).collect();
    let least = weighed.iter().map(|&(chance, _)| chance).min_by(f64::total_cmp)?;
    weighed.retain(|&(chance, _)| chance <= least + AS_GOOD);
    rng.choice(weighed).map(|(_, mv)| mv)
}

/// Half of the moves weighed are those that leave the most, and the others are any.
fn smallest_first<G: Theory + ?Sized>(game: &G, at: &G::Position, rng: &mut Rng) -> Vec<G::Move> {
    let mut moves = some_moves(game, at, MOST_LISTED, rng);
    moves.sort_by_cached_key(|mv| std::cmp::Reverse(game.left(&game.after(at, mv))));
    let leaving_most = moves.len().min(MOVES / 2);
    rng.shuffle(&mut moves[leaving_most..]);
    moves
}

/// From a position in which the person is to move.
fn chance<G: Theory + ?Sized>(game: &G, at: &G::Position, rng: &mut Rng) -> f64 {
    let right: Vec<_> = game.best_moves(at).take(RIGHT_REPLIES).map(|mv| game.after(at, &mv)).collect();
    let by_guessing = share_of_right_moves(game, at, rng);
    let by_way_of = |next: &G::Position| {
        let (knows, a_round) = match game.ending(next) {
            None if game.left(at) <= game.endgame() => (KNOWS_TO_COPY, A_COPIED_ROUND),
            None if is_held_by_copying(game, next, rng) => (KNOWS_TO_COPY, A_COPIED_ROUND),
            None => (KNOWS, A_ROUND),
            Some(_) => return 0.0,
        };
        (knows + (1.0 - knows) * by_guessing).ln()
            + a_round.ln() * game.left(next) as f64 / game.endgame().max(1) as f64
    };
    right.iter().map(by_way_of).max_by(f64::total_cmp).unwrap_or(0.0)
}

/// Among the moves that do not plainly give the game away, where there are few enough to tell.
fn share_of_right_moves<G: Theory + ?Sized>(game: &G, at: &G::Position, rng: &mut Rng) -> f64 {
    let (best, is_small) = (game.outcome(at), count_moves(game, at) <= REPLIES as u64);
    let options = some_moves(game, at, REPLIES, rng).into_iter().map(|mv| game.after(at, &mv));
    let are_right: Vec<bool> = options
        .filter(|next| !is_small || gift(game, next) == Gift::Nothing)
        .map(|next| game.outcome(&next).reversed() == best)
        .collect();
    are_right.iter().filter(|&&is_right| is_right).count() as f64 / are_right.len().max(1) as f64
}

/// Whether each of a few moves from this safe position can be answered by another of the same size.
fn is_held_by_copying<G: Theory + ?Sized>(game: &G, safe: &G::Position, rng: &mut Rng) -> bool {
    let lanes = game.lanes(safe).into_iter().enumerate().filter(|&(_, steps)| steps > 0);
    let picks = lanes.flat_map(|(lane, steps)| (0..steps.min(COPIES as u64)).map(move |step| Pick { lane, step }));
    rng.choose_multiple(picks, 2 * COPIES).into_iter().all(|pick| {
        let next = game.after(safe, &game.move_at(safe, pick));
        let copies = game.lanes(&next).into_iter().enumerate().filter(|&(_, steps)| steps > pick.step).take(MOVES);
        let mut copies = copies.map(|(lane, _)| game.after(&next, &game.move_at(&next, Pick { lane, ..pick })));
        copies.any(|answered| game.outcome(&answered) == Outcome::Loss)
    })
}
