//! The computer's skills.

use fastrand::Rng;

use super::{extreme, levels, open, place, playout, small};
use crate::Puzzle;
use crate::engine::{Outcome, Player, Skill, choose_move};

fn play_out(mut puzzle: Puzzle, skills: [Skill; 2], rng: &mut Rng) -> Puzzle {
    while let Some(mv) = choose_move(&*puzzle.kit.game, puzzle.now(), skills[puzzle.history.to_move().index()], rng) {
        puzzle.make(mv).unwrap();
    }
    puzzle
}

#[test]
fn every_skill_moves_legally_and_perfect_never_slips() {
    let mut rng = Rng::with_seed(1);
    for puzzle in small().chain(extreme()).flat_map(|start| playout(start, 8, 8)) {
        let (game, now) = (&*puzzle.kit.game, puzzle.now());
        for skill in Skill::ALL {
            let next = choose_move(game, now, skill, &mut rng).map(|mv| game.play(now, &mv).unwrap());
            assert_eq!(next.is_none(), puzzle.ending().is_some(), "{}", place(&puzzle));
            if let Some(next) = next.filter(|_| skill == Skill::Perfect) {
                assert_eq!(game.outcome(&next).reversed(), game.outcome(now), "{}", place(&puzzle));
            }
        }
    }
}

#[test]
fn the_skills_rank_in_order() {
    let settings = [
        "pile count=41 take=1-4",
        "slide squares=20 pennies=1-4",
        "chocolate rows=12 cols=15 last=loses",
        "rook size=20 start=t16",
        "two-piles piles=21,18",
        "nim piles=17,11,8",
        "wythoff piles=25,32",
        "counting goal=41",
        "chase rows=14 cols=17",
        "divisors start=96",
        "multiply limit=10^5 most=4",
        "cards",
        "die goal=40 start=2",
        "minuses count=17",
        "chomp rows=5 cols=8",
        "heaps rule=0.77 piles=9,14",
        "three-boards",
    ];
    for setting in settings {
        let (start, mut rng) = (open(setting), Rng::with_seed(9));
        for pair in Skill::ALL.windows(2) {
            let mut lead = 0;
            for stronger in Player::BOTH.into_iter().cycle().take(600) {
                let skills = Player::BOTH.map(|player| pair[usize::from(player == stronger)]);
                let winner = play_out(start.clone(), skills, &mut rng).solve().winner;
                lead += winner.map_or(0, |winner| if winner == stronger { 1 } else { -1 });
            }
            assert!(lead >= 30, "{setting}: {:?} leads {:?} by only {lead} in 600", pair[1], pair[0]);
        }
    }
}

#[test]
fn a_seed_repeats_a_game() {
    for start in levels().filter(|level| level.kit.game.left(level.now()) < 500) {
        let game = |seed| play_out(start.clone(), [Skill::Easy, Skill::Hard], &mut Rng::with_seed(seed));
        assert_eq!(game(4).history.notation(), game(4).history.notation());
    }
}

#[test]
fn a_lost_computer_varies_its_moves_and_does_not_give_up() {
    for setting in ["nim piles=7,7", "wythoff piles=8,13", "rook start=g7", "pile count=20"] {
        let puzzle = open(setting);
        let (game, now) = (&*puzzle.kit.game, puzzle.now());
        assert_eq!(game.outcome(now), Outcome::Loss);
        let tries = (0..40).map(|seed| choose_move(game, now, Skill::Perfect, &mut Rng::with_seed(seed)).unwrap());
        let reached: rustc_hash::FxHashSet<_> = tries.map(|mv| game.after(now, &mv)).collect();
        assert!(reached.len() > 1, "{setting}");
        let ends_at_once = |at| game.moves(at).any(|reply| game.ending(&game.after(at, &reply)).is_some());
        assert!(!reached.iter().any(ends_at_once), "{setting}");
    }
}
