//! The computer's skills.

use std::collections::BTreeSet;

use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::{extreme, levels, open, place, playout, sampled, small, solved};
use crate::catalog::Solved;
use crate::engine::{AnyPosition, Outcome, Player, Skill, choose_move};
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
        let (spec, game, mut rng) = (&start.spec, solved(&start), Rng::with_seed(9));
        // A trap is slow to find, so a few are kept for each position.
        let mut traps = FxHashMap::default();
        let mut after = |at: &AnyPosition, skill: Skill| {
            let kept = (at.clone(), skill as u8, rng.u8(..3));
            let mut choose = || game.after(at, &choose_move(&*game, at, skill, &mut rng).unwrap());
            if game.outcome(at) == Outcome::Win { choose() } else { traps.entry(kept).or_insert_with(choose).clone() }
        };
        for pair in Skill::ALL.windows(2) {
            let mut lead = 0;
            for stronger in Player::BOTH.into_iter().cycle().take(600) {
                let (mut at, mut mover) = (start.now().clone(), Player::One);
                while game.ending(&at).is_none() {
                    (at, mover) = (after(&at, pair[usize::from(mover == stronger)]), mover.other());
                }
                lead += game.outcome(&at).winner(mover).map_or(0, |winner| if winner == stronger { 1 } else { -1 });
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
fn a_lost_computer_does_not_give_up() {
    for played in sampled(|samples| samples.lost) {
        let spec = &played.spec;
        let (game, now) = (&*solved(&played), played.now());
        assert_eq!(game.outcome(now), Outcome::Loss);
        let tries = (0..40).map(|seed| choose_move(game, now, Skill::Perfect, &mut Rng::with_seed(seed)).unwrap());
        let reached: rustc_hash::FxHashSet<_> = tries.map(|mv| game.after(now, &mv)).collect();
        let ends_at_once = |at| game.moves(at).any(|reply| game.ending(&game.after(at, &reply)).is_some());
        assert!(!reached.iter().any(ends_at_once), "{spec}");
    }
}

fn can_win_at_once(game: &Solved, at: &AnyPosition) -> bool {
    game.successors(at).any(|next| game.ending(&next) == Some(Outcome::Loss))
}

#[test]
fn every_skill_takes_a_win_in_one_and_from_medium_up_gives_none_away() {
    let mut rng = Rng::with_seed(2);
    for played in levels().chain(small()).flat_map(|start| playout(start, 60, 3)) {
        let (game, now) = (&solved(&played), played.now());
        let gives_away = |next: &AnyPosition| game.ending(next) == Some(Outcome::Win) || can_win_at_once(game, next);
        let (can_win, can_help_it) = (can_win_at_once(game, now), !game.successors(now).all(|next| gives_away(&next)));
        for skill in Skill::ALL {
            let Some(next) = choose_move(&**game, now, skill, &mut rng).map(|mv| game.after(now, &mv)) else {
                continue;
            };
            assert_eq!(game.ending(&next) == Some(Outcome::Loss), can_win, "{skill:?} in {}", place(&played));
            assert!(skill == Skill::Easy || !can_help_it || !gives_away(&next), "{skill:?} in {}", place(&played));
        }
    }
}

fn choices(setting: &str, skill: Skill) -> BTreeSet<String> {
    let played = open(setting);
    let choice = |seed| choose_move(&*solved(&played), played.now(), skill, &mut Rng::with_seed(seed)).unwrap();
    (0..40).map(|seed| choice(seed).to_string()).collect()
}

#[test]
fn every_skill_finishes_a_game_of_any_size_and_leaves_the_last_one_where_that_loses() {
    let finishes = [
        ("nim piles=10^18", "0"),
        ("nim piles=0,10^18 last=loses", "0,1"),
        ("wythoff piles=10^17,10^17", "0,0"),
        ("counting goal=900 most=1000 last=loses", "899"),
        ("chocolate rows=1 cols=30 last=loses", "1x1"),
    ];
    for ((setting, finish), skill) in finishes.into_iter().flat_map(|case| Skill::ALL.map(|skill| (case, skill))) {
        assert_eq!(choices(setting, skill), [finish.to_string()].into(), "{skill:?} in {setting}");
    }
}

#[test]
fn a_lost_computer_does_not_hand_over_the_copying_strategy() {
    for piles in ["1,4,5", "2,4,6", "3,5,6", "1,8,9"] {
        for left in choices(&format!("nim piles={piles}"), Skill::Perfect) {
            let sizes: BTreeSet<&str> = left.split(',').filter(|size| *size != "0").collect();
            assert_eq!(sizes.len(), 3, "from {piles} it left {left}");
        }
    }
}

#[test]
fn a_lost_computer_varies_its_moves_where_they_are_equally_hard_to_answer() {
    for setting in ["nim piles=7,7", "rook start=g7", "count-20"] {
        assert!(choices(setting, Skill::Perfect).len() > 1, "{setting}");
    }
}
