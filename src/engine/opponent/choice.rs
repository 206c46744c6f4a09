use fastrand::Rng;

use super::glance::{Gift, MOST_LISTED, finish, gift, most_careful, some_moves};
use super::skill::Skill;
use super::traps;
use crate::engine::{Outcome, Theory, random_move};

/// How many winning moves, or careful guesses, are chosen among.
const CHOICES: usize = 12;

/// The computer's move, or none if the game is over.
pub fn choose_move<G: Theory + ?Sized>(game: &G, at: &G::Position, skill: Skill, rng: &mut Rng) -> Option<G::Move> {
    if let Some((finish, _)) = finish(game, at) {
        return Some(finish);
    }
    match game.outcome(at) {
        _ if game.ending(at).is_some() => None,
        _ if game.left(at) > skill.sight(game) => guess(game, at, skill, rng),
        Outcome::Win => rng.choice(game.best_moves(at).take(CHOICES).collect::<Vec<_>>()),
        Outcome::Draw | Outcome::Loss => traps::set(game, at, rng),
    }
}

/// Too far from the end to see it. The rule of thumb is a child's favourite, and is half right in most games: it knows
/// whether to leave an odd or an even amount, and no more.
fn guess<G: Theory + ?Sized>(game: &G, at: &G::Position, skill: Skill, rng: &mut Rng) -> Option<G::Move> {
    if skill == Skill::Easy {
        // Even a beginner does not write the 0 that loses on the spot.
        let tries: Vec<_> = (0..CHOICES).filter_map(|_| random_move(game, at, rng)).collect();
        let plays_on = |mv: &&G::Move| game.ending(&game.after(at, mv)) != Some(Outcome::Win);
        return tries.iter().find(plays_on).or(tries.first()).cloned();
    }
    let (best, parity) = (game.best_moves(at).next(), |mv: &G::Move| game.left(&game.after(at, mv)) % 2);
    let mut moves = some_moves(game, at, MOST_LISTED, rng);
    if let Some(aim) = best.as_ref().map(parity).filter(|_| rng.f64() < skill.trust_in_parity()) {
        moves.sort_by_cached_key(|mv| parity(mv) != aim);
    }
    let careful = most_careful(game, at, moves, 1).pop();
    // Among very many moves, the few that give nothing away may all have been missed.
    careful.clone().filter(|mv| gift(game, &game.after(at, mv)) == Gift::Nothing).or(best).or(careful)
}
