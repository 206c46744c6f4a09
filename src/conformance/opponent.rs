//! The computer's skills.

use fastrand::Rng;

use super::{extreme, levels, place, playout, sampled, small, solved};
use crate::engine::{Outcome, Player, Skill, choose_move};
use crate::play::Playthrough;

fn play_out(mut played: Playthrough, skills: [Skill; 2], rng: &mut Rng) -> Playthrough {
    let game = solved(&played);
    while let Some(mv) = choose_move(&*game, played.now(), skills[played.history.to_move().index()], rng) {
        played.make(mv).unwrap();
    }
    played
}

#[test]
fn every_skill_moves_legally_and_perfect_never_slips() {
    let mut rng = Rng::with_seed(1);
    for played in small().chain(extreme()).flat_map(|start| playout(start, 8, 8)) {
        let (game, now) = (&*solved(&played), played.now());
        for skill in Skill::ALL {
            let next = choose_move(game, now, skill, &mut rng).map(|mv| game.play(now, &mv).unwrap());
            assert_eq!(next.is_none(), played.ending().is_some(), "{}", place(&played));
            if let Some(next) = next.filter(|_| skill == Skill::Perfect) {
                assert_eq!(game.outcome(&next).reversed(), game.outcome(now), "{}", place(&played));
            }
        }
    }
}

#[test]
fn the_skills_rank_in_order() {
    for start in sampled(|samples| samples.contest) {
        let (spec, mut rng) = (&start.spec, Rng::with_seed(9));
        for pair in Skill::ALL.windows(2) {
            let mut lead = 0;
            for stronger in Player::BOTH.into_iter().cycle().take(600) {
                let skills = Player::BOTH.map(|player| pair[usize::from(player == stronger)]);
                let winner = super::solution(&play_out(start.clone(), skills, &mut rng)).winner;
                lead += winner.map_or(0, |winner| if winner == stronger { 1 } else { -1 });
            }
            assert!(lead >= 30, "{spec}: {:?} leads {:?} by only {lead} in 600", pair[1], pair[0]);
        }
    }
}

#[test]
fn a_seed_repeats_a_game() {
    for start in levels().filter(|level| solved(level).left(level.now()) < 500) {
        let game = |seed| play_out(start.clone(), [Skill::Easy, Skill::Hard], &mut Rng::with_seed(seed));
        assert_eq!(game(4).history.notation(), game(4).history.notation());
    }
}

#[test]
fn a_lost_computer_varies_its_moves_and_does_not_give_up() {
    for played in sampled(|samples| samples.lost) {
        let spec = &played.spec;
        let (game, now) = (&*solved(&played), played.now());
        assert_eq!(game.outcome(now), Outcome::Loss);
        let tries = (0..40).map(|seed| choose_move(game, now, Skill::Perfect, &mut Rng::with_seed(seed)).unwrap());
        let reached: rustc_hash::FxHashSet<_> = tries.map(|mv| game.after(now, &mv)).collect();
        assert!(reached.len() > 1, "{spec}");
        let ends_at_once = |at| game.moves(at).any(|reply| game.ending(&game.after(at, &reply)).is_some());
        assert!(!reached.iter().any(ends_at_once), "{spec}");
    }
}
