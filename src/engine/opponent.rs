use std::cmp::Reverse;

use fastrand::Rng;

use super::{Outcome, Pick, Theory, random_move};

/// How near the end the computer starts to play perfectly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    Easy,
    #[default]
    Medium,
    Hard,
    Perfect,
}

impl Skill {
    pub const ALL: [Skill; 4] = [Skill::Easy, Skill::Medium, Skill::Hard, Skill::Perfect];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "perfect"][self as usize]
    }

    /// The most that may be left for this skill to play by the theory.
    ///
    /// The middle skills see one and two thirds of the way back from the endgame. In a long game that is capped, so
    /// that knowing the endgame is still enough to beat them.
    fn sight<G: Theory + ?Sized>(self, game: &G) -> u64 {
        let end = game.endgame();
        let before_end = game.left(&game.start()).saturating_sub(end);
        match self {
            Skill::Easy => end,
            Skill::Medium => end + (before_end / 3).min(3 * end),
            Skill::Hard => end + (before_end - before_end.div_ceil(3)).min(9 * end),
            Skill::Perfect => u64::MAX,
        }
    }
}

/// How many moves are weighed, where there may be 10^18.
const SAMPLE: usize = 12;

/// The computer's move, or none if the game is over.
pub fn choose_move<G: Theory + ?Sized>(game: &G, at: &G::Position, skill: Skill, rng: &mut Rng) -> Option<G::Move> {
    if game.left(at) > skill.sight(game) {
        // Even a random player does not write the 0 that loses on the spot.
        let tries: Vec<_> = (0..3).filter_map(|_| random_move(game, at, rng)).collect();
        let plays_on = |mv: &&G::Move| game.ending(&game.after(at, mv)) != Some(Outcome::Win);
        return tries.iter().find(plays_on).or(tries.first()).cloned();
    }
    let best: Vec<_> = game.best_moves(at).take(SAMPLE).collect();
    match best.iter().find(|mv| wins_at_once(game, at, mv)) {
        Some(finish) => Some(finish.clone()),
        None => rng.choice(best).or_else(|| play_on(game, at, rng)),
    }
}

fn wins_at_once<G: Theory + ?Sized>(game: &G, at: &G::Position, mv: &G::Move) -> bool {
    game.ending(&game.after(at, mv)) == Some(Outcome::Loss)
}

/// In a lost position: one of the moves that keep the game going longest, so that the other side has room to slip.
fn play_on<G: Theory + ?Sized>(game: &G, at: &G::Position, rng: &mut Rng) -> Option<G::Move> {
    let lanes = game.lanes(at).into_iter().enumerate().filter(|&(_, steps)| steps > 0);
    let mut moves: Vec<_> = lanes.take(SAMPLE).map(|(lane, _)| game.move_at(at, Pick { lane, step: 0 })).collect();
    for mv in (0..SAMPLE).filter_map(|_| random_move(game, at, rng)) {
        if !moves.contains(&mv) {
            moves.push(mv);
        }
    }
    rng.shuffle(&mut moves);
    let mut weighed: Vec<_> = moves
        .into_iter()
        .map(|mv| {
            let next = game.after(at, &mv);
            let resigns = game.ending(&next).is_some();
            let gives_up =
                resigns || game.best_moves(&next).take(SAMPLE).any(|reply| wins_at_once(game, &next, &reply));
            ((resigns, gives_up), Reverse(game.left(&next)), mv)
        })
        .collect();
    weighed.sort_by_key(|&(danger, left, _)| (danger, left));
    let least_danger = weighed.first()?.0;
    weighed.retain(|&(danger, ..)| danger == least_danger);
    weighed.truncate(weighed.len().div_ceil(2).max(2));
    rng.choice(weighed).map(|(.., mv)| mv)
}
