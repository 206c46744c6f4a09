use fastrand::Rng;

use super::*;
use crate::catalog::{GAMES, GameSpec};
use crate::engine::{Player, Progress, Unsolved};
use crate::maths::formula::Rule;
use crate::params::Kind;
use crate::play::guess::Verdict;

fn spec(game: &str, keys: &str) -> GameSpec {
    let entry = GAMES.iter().find(|entry| entry.name == game).unwrap();
    GameSpec::new(entry).with(keys).unwrap().draw(&mut Rng::with_seed(1)).unwrap().0
}

fn samples() -> impl Iterator<Item = GameSpec> {
    GAMES.iter().flat_map(|entry| (entry.samples)().small.into_iter().map(|keys| spec(entry.name, &keys)))
}

#[test]
fn every_number_key_of_every_game_has_the_solvers_winners_and_just_the_valid_values() {
    const TO: u64 = 40;
    for spec in samples() {
        let keys = Vary::keys(&spec);
        let numbers = spec.entry.params.iter().filter(|param| matches!(param.kind, Kind::Number { .. }));
        numbers.for_each(|param| assert!(keys.iter().any(|key| key.name() == param.name), "{spec}"));
        for vary in keys {
            let winners = Winners::solve(&vary, vary.map_bound(), &Progress::default()).unwrap();
            assert!(winners.span.clone().count() <= 100);
            for value in (0..=TO).chain([*vary.valid.end(), vary.valid.end() + 1]) {
                let (pair, typed) =
                    (format!("{}={value}", vary.name()), spec.with(&format!("{}={value}", vary.name())));
                assert_eq!(typed.is_ok(), vary.valid.contains(&value), "{spec} with {pair}");
                assert!(typed.clone().ok() == vary.spec_at(value), "{spec} with {pair}");
                if winners.span.contains(&value) {
                    let solved = typed.unwrap().draw(&mut Rng::new()).unwrap().1.solve(&Progress::default()).unwrap();
                    let winner = solved.outcome(&solved.start()).winner(Player::One);
                    assert_eq!(winners.winner(value), winner, "{spec} with {pair}");
                }
            }
            if let Some(pattern) = winners.pattern() {
                let rule = Rule::parse(&pattern.formula(Winners::NAMES), Winners::NAMES).unwrap();
                assert_eq!(winners.test(&rule), Ok(Verdict::Holds), "{spec}: {pattern:?}");
            }
        }
    }
}

#[test]
fn a_list_of_one_number_and_a_choice_of_numbers_can_be_varied() {
    let names = |game, keys| Vary::keys(&spec(game, keys)).iter().map(Vary::name).collect::<Vec<_>>();
    assert_eq!(names("heaps", "piles=5"), ["piles"]);
    assert_eq!(names("pile", "take=3"), ["count", "take"]);
    assert_eq!(names("die", ""), ["goal", "start"]);
    assert!(names("nim", "piles=5,6").is_empty());
}

#[test]
fn values_that_start_far_from_0_are_found() {
    let vary = Vary::named(&spec("counting", "goal=10^18 from=10^17"), "goal").unwrap();
    let winners = Winners::solve(&vary, vary.usual_bound(), &Progress::default()).unwrap();
    assert_eq!(*winners.span.start(), 10u64.pow(17) + 1);
    assert_eq!(winners.pattern().unwrap().formula(Winners::NAMES), "n % 4 == 0");
}

#[test]
fn cancelled_work_stops() {
    let progress = Progress::default();
    progress.cancel();
    for (game, key) in [("pile", "count"), ("digits", "length")] {
        let stopped = Winners::solve(&Vary::named(&spec(game, ""), key).unwrap(), 50, &progress);
        assert!(matches!(stopped, Err(Unvaried::Unsolved { why: Unsolved::Cancelled, .. })), "{game}");
    }
}
