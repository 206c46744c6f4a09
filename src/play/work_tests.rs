use fastrand::Rng;

use super::tests::{against_perfect, played_well, seated};
use super::work::{Edition, GameLog, GameResult, LevelWork};
use super::{Help, Match, PlayerName, Seats, Stars, Trial};
use crate::conformance::{levels, playout};
use crate::engine::{Outcome, Skill};
use crate::levels::{Level, Library};
use crate::play::riddles::Day;

fn level(words: &str) -> Level {
    seated(words, None).level().clone()
}

fn log_of(game: &Match, id: u32) -> GameLog {
    GameLog::of(game, &level("pennies-16"), id, Day::default()).unwrap()
}

/// The person takes the winning seat, or else the other.
fn finished(mut game: Match, wins: bool) -> Match {
    let start = game.playthrough.solve().unwrap().outcome(game.playthrough.now());
    game.seats.swapped = (start == Outcome::Win) != wins;
    played_well(game)
}

/// Each round of a run at the third star, with these results.
fn run(results: &[bool], seed: u64) -> Vec<GameLog> {
    let (library, mut rng, like) = (Library::built_in(), Rng::with_seed(seed), against_perfect("pennies-16"));
    let mut round = Match::round_of(Trial::of("pennies-16".into()), &like.playthrough, like.seats, &mut rng);
    let play = |&wins: &bool| {
        let over = finished(round.clone(), wins);
        round = over.next_round(&library, &mut rng);
        log_of(&over, rng.u32(..))
    };
    results.iter().map(play).collect()
}

fn work_of(games: impl IntoIterator<Item = GameLog>) -> LevelWork {
    let mut work = LevelWork::default();
    games.into_iter().for_each(|game| work.add_game(game));
    work
}

#[test]
fn a_game_of_any_level_replays_to_the_same_end() {
    for (start, seed) in levels().zip(0..) {
        let (level, mut seats) = (start.level.clone(), Seats::default());
        seats.swapped = seed % 2 == 0;
        let game = Match::new(playout(start, 1000, seed).last().unwrap(), seats);
        let Some(log) = GameLog::of(&game, &level, 1, Day::default()) else { continue };
        let again = log.replay(&level).unwrap_or_else(|| panic!("{}: {log:?}", level.title));
        assert_eq!(GameLog::of(&again, &level, 1, Day::default()), Some(log), "{}", level.title);
    }
}

#[test]
fn the_game_that_earned_a_star_outlasts_the_recent_ones() {
    let [won, lost] = [true, false].map(|wins| finished(against_perfect("pennies-16"), wins));
    let work = work_of((0..20).map(|id| log_of(if id % 10 == 3 { &won } else { &lost }, id)));
    assert_eq!((work.games, work.wins), (20, 2));
    assert_eq!(Vec::from_iter(work.recent.iter().map(|game| game.id)), [15, 16, 17, 18, 19]);
    assert_eq!(Vec::from_iter(work.starred.iter().map(|game| (game.id, game.claimed_stars()))), [(3, Stars::Two)]);
}

#[test]
fn a_game_that_is_taken_back_and_finished_again_counts_once() {
    let [won, lost] = [true, false].map(|wins| log_of(&finished(against_perfect("pennies-16"), wins), 7));
    for (endings, wins) in [([&lost, &won], 1), ([&won, &won], 1), ([&won, &lost], 0)] {
        let work = work_of(endings.map(GameLog::clone));
        assert_eq!((work.games, work.wins, work.recent.len(), work.starred.len()), (1, wins, 1, 1));
    }
}

#[test]
fn three_stars_keep_their_whole_run_and_no_round_of_another() {
    let rules = Edition::of_rules(&level("pennies-16"));
    let (broken, whole) = (run(&[true, true, false], 1), run(&[true; 3], 2));
    assert_eq!(broken[2].result, GameResult::Lost);
    let work = work_of([broken.clone(), whole.clone()].concat());
    assert_eq!((work.claimed_stars(&rules), &work.starred), (Stars::Three, &whole));
    for begun_unseen in [whole[1..].to_vec(), [&broken, &whole[2..]].concat()] {
        assert_eq!(work_of(begun_unseen).claimed_stars(&rules), Stars::None);
    }
}

#[test]
fn stars_under_other_rules_are_earned_again() {
    let [old, new] = ["pennies-16", "pennies-16 count=17"].map(level);
    let won = |level: &Level, words, skill, id| {
        GameLog::of(&finished(seated(words, Some(skill)), true), level, id, Day::default()).unwrap()
    };
    let work = work_of([won(&old, "pennies-16", Skill::Perfect, 1), won(&new, "pennies-16 count=17", Skill::Easy, 2)]);
    let handed = work.under(&Edition::of_rules(&new));
    assert_eq!((handed.claimed_stars(&Edition::of_rules(&new)), handed.recent.len()), (Stars::One, 1));
}

#[test]
fn an_edition_is_the_same_in_every_release_and_ignores_words() {
    let nim = level("nim piles=3,5,9");
    assert_eq!(serde_json::to_string(&Edition::of_rules(&nim)).unwrap(), "\"4665528b6bdf59d6\"");
    assert_eq!(Edition::of_rules(&nim), Edition::of_rules(&Level { title: "Other".into(), ..nim.clone() }));
    assert_ne!(Edition::of_rules(&nim), Edition::of_rules(&level("nim piles=3,5,9 last=loses")));
}

#[test]
fn only_help_that_tells_the_secret_is_counted() {
    let mut game = against_perfect("pennies-16");
    [Help::Confirmation, Help::EarlierCircles, Help::Verdicts]
        .into_iter()
        .for_each(|help| game.take_help(help).unwrap());
    assert_eq!(game.hints_taken, 0);
    [Help::Hint(1), Help::Correction, Help::Robot].into_iter().for_each(|help| game.take_help(help).unwrap());
    assert_eq!(game.hints_taken, 3);
    let mut barred = against_perfect("pennies-16 hints=0");
    assert!(barred.take_help(Help::Hint(1)).is_err() && barred.hints_taken == 0);
}

#[test]
fn case_spaces_and_keyboards_do_not_make_a_second_child() {
    let name = |typed| PlayerName::new(typed).unwrap();
    for [one, other] in
        [["Zoë", " ZOE\u{308} "], ["Ann Lee", "ann\u{a0}\t lee"], ["Strauß", "STRAUSS"], ["Νίκος", "ΝΊΚΟΣ"]]
    {
        assert_eq!(name(one), name(other));
    }
    for [one, other] in [["Zoë", "Zoe"], ["李明", "李朋"], ["a/b", "a-b"]] {
        assert_ne!(name(one), name(other));
    }
    assert_eq!(name("\u{1b}[31mAda\u{202e}").as_str(), "[31mAda");
    assert!([" ", "\u{7}", &"x".repeat(61)].iter().all(|typed| PlayerName::new(typed).is_err()));
}
