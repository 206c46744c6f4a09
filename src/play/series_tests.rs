use fastrand::Rng;

use super::series::MIX;
use super::*;
use crate::engine::{Skill, choose_move};
use crate::levels::Library;

fn friends(id: &str, library: &Library, rng: &mut Rng) -> Match {
    let mut seats = Seats::default();
    seats.vs_computer = false;
    Match::new(Playthrough::begin(&library.levels[library.place_of(id).unwrap()], rng), seats)
}

fn step(game: &mut Match, rng: &mut Rng) {
    let solved = game.playthrough.solve().ok().unwrap();
    let mv = choose_move(&*solved, game.playthrough.now(), Skill::Perfect, rng).unwrap();
    game.playthrough.make(mv).unwrap();
}

#[test]
fn every_series_ends_with_turns_at_choosing_and_each_round_counted_once() {
    let (library, rng) = (Library::built_in(), &mut Rng::with_seed(1));
    for (id, is_mixed) in MIX.map(|id| (id, false)).into_iter().chain([("cards-15", false), ("rook-8", true)]) {
        let mut game = friends(id, &library, rng).begin_series(Terms { wins_needed: 2, is_mixed }, &library, rng);
        loop {
            while !game.is_over() {
                step(&mut game, rng);
            }
            assert!(game.undo().is_err() && game.restart().is_err());
            let Some(next) = game.next_in_series(&library, rng) else { break };
            assert_ne!(next.series.as_ref().unwrap().chooser(), game.series.unwrap().chooser());
            game = next;
        }
        let won = |side| game.rounds().iter().filter(|round| round.winner == Some(side)).count() as u32;
        assert!(game.is_series_over() && game.rounds().len() <= 4, "{id}");
        assert_eq!(game.score(), Side::BOTH.map(won), "{id}");
    }
}

#[test]
fn help_is_put_down_to_whoever_took_it() {
    let (library, rng) = (Library::built_in(), &mut Rng::with_seed(2));
    let terms = Terms { wins_needed: 2, is_mixed: false };
    let mut game = friends("pennies-16", &library, rng).begin_series(terms, &library, rng);
    step(&mut game, rng);
    game.take_help(Help::Hint(1)).unwrap();
    game.undo().unwrap();
    while !game.is_over() {
        step(&mut game, rng);
    }
    game.take_help(Help::Explorer).unwrap();
    assert_eq!(game.rounds()[0].help_taken(&game.seats).unwrap(), "Player 1 used undo; Player 2 used hints");
}

#[test]
fn a_rematch_between_friends_swaps_seats_and_the_score_follows_the_people() {
    let (library, rng) = (Library::built_in(), &mut Rng::with_seed(3));
    let mut game = friends("nim-3-4-5", &library, rng);
    for _ in 0..2 {
        while !game.is_over() {
            step(&mut game, rng);
        }
        game = game.rematch(rng);
    }
    assert_eq!(game.score(), [1, 1]);
}
