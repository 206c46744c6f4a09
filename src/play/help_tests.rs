//! Every kind of help, at every value of `hints` and in a round for the third star.

use fastrand::Rng;

use super::map_tests::{circled, positions};
use super::tests::{against_perfect, played_well};
use super::*;
use crate::games::coach::Coords;

/// Asks as a screen would. Returns whether anything was given.
type Ask = fn(&mut Match) -> bool;

fn climbs_to(rung: u8, game: &mut Match) -> bool {
    game.take_help(Help::Hint(rung)).is_ok()
}

fn judges(rule: &str, game: &mut Match) -> bool {
    let (finding, stars) = positions(game, &Maps::new()).try_rule(rule, game).unwrap();
    assert!(!stars.is_empty(), "a rule's own stars are always drawn");
    !finding.blamed.is_empty() || finding.words.contains("holds")
}

fn values(game: &Match) -> Map {
    let mut map = Map::of(game, Subject::all_of(&game.playthrough).nth(1).unwrap(), &Maps::new()).unwrap();
    let which_n = map.which_n.as_mut().unwrap();
    which_n.learn(which_n.homework(Reach::OfARule).unwrap().solve(&Default::default()).unwrap());
    map
}

fn stored(game: &Match, suffixes: &[&str]) -> Maps {
    suffixes.iter().map(|suffix| (format!("{}{suffix}", game.level().spec), [Coords::of(&[5])].into())).collect()
}

/// What is asked for, the least `hints` that gives it, and whether it costs the star.
const TABLE: [(&str, Ask, u8, bool); 19] = [
    ("hint 1", |game| climbs_to(1, game), 1, true),
    ("hint 2", |game| climbs_to(2, game), 2, true),
    ("hint 3", |game| climbs_to(3, game), 3, true),
    ("hint 4", |game| climbs_to(4, game), 4, true),
    ("a check of a wrong map", |game| circled(game, &[0]).check(game).is_ok(), 4, true),
    ("a check of a right map", |game| circled(game, &[0, 5, 10, 15]).check(game).is_ok(), 4, false),
    ("a wrong rule", |game| judges("n % 4 == 0", game), 4, true),
    ("a right rule", |game| judges("n % 5 == 0", game), 4, false),
    ("the solver's map", |game| circled(game, &[]).reveal(game).is_ok(), 4, true),
    ("the plot", |game| game.take_help(Help::Plot).is_ok(), 4, true),
    ("the explorer", |game| game.take_help(Help::Explorer).is_ok(), 4, true),
    ("playing out", |game| circled(game, &[]).play_out(Coords::of(&[7]), false, game).is_ok(), 3, true),
    ("a check of the values", |game| values(game).check(game).is_ok(), 4, true),
    ("a rule for the values", |game| !values(game).try_rule("n < 3", game).unwrap().0.blamed.is_empty(), 4, true),
    ("the solver's values", |game| values(game).reveal(game).is_ok(), 4, true),
    ("earlier circles", |game| !positions(game, &stored(game, &[""])).circles.all().is_empty(), 4, false),
    (
        "corrected circles",
        |game| {
            let maps = stored(game, &["", " (corrected)"]);
            let mut circles = positions(game, &maps).circles;
            assert!(circles.all().is_empty() && !game.is_aided);
            circles.bring_back(game, &maps).is_ok() && !circles.all().is_empty()
        },
        4,
        true,
    ),
    (
        "the robot",
        |game| {
            let mut map = circled(game, &[]);
            map.try_rule("n % 5 == 0", game).is_ok() && map.robot(game).is_ok()
        },
        4,
        true,
    ),
    ("verdicts", |game| Review::of(&played_well(game.clone())).unwrap().prospects.is_some(), 1, false),
];

#[test]
fn each_kind_of_help_needs_its_hints_and_has_its_price() {
    for (name, ask, needs, costs) in TABLE {
        for cap in 0..=4 {
            let mut game = against_perfect(&format!("pennies-16 hints={cap}"));
            assert_eq!(ask(&mut game), cap >= needs, "{name} at hints={cap}");
            let stars = if cap >= needs && costs { Stars::One } else { Stars::Two };
            assert_eq!(played_well(game).stars(), stars, "{name} at hints={cap}");
        }
    }
}

#[test]
fn a_round_for_the_third_star_gives_none_whatever_its_level_says() {
    for (name, ask, ..) in TABLE {
        let mut round =
            Match { purpose: Purpose::Trial(Trial::of("pennies-16".into())), ..against_perfect("pennies-16") };
        assert!(!ask(&mut round) && !round.is_aided, "{name}");
    }
}

#[test]
fn a_review_without_hints_does_not_point_at_the_slip() {
    let mut game = against_perfect("pennies-16 hints=0");
    game.playthrough.play("1 1 3 1 4 1 4 1").unwrap();
    let mut review = Review::of(&game).unwrap();
    assert_eq!(review.turn(), 0);
    for turn in 0..8 {
        review.go_to(turn);
        assert!(!review.is_slip(turn) && !["win", "won", "slip"].iter().any(|word| review.words().contains(word)));
    }
}

#[test]
fn a_review_says_what_each_move_was_worth() {
    let mut game = against_perfect("pennies-16");
    game.playthrough.play("1 1 3 1 4 1 4 1").unwrap();
    let mut review = Review::of(&game).unwrap();
    for (turn, words) in [(1, "No move was better: you could"), (3, "A winning move"), (7, "That won the game")] {
        review.go_to(turn);
        assert!(review.words().contains(words), "{}", review.words());
    }
}

#[test]
fn a_game_played_out_keeps_the_cap() {
    let mut game = against_perfect("pennies-16 hints=3");
    let played = circled(&game, &[]).play_out(Coords::of(&[7]), true, &mut game).unwrap();
    assert_eq!([played.hint_cap(), played.rematch(&mut Rng::with_seed(1)).hint_cap()], [3, 3]);
}
