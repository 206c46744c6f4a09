//! The hint ladder, the review, the map and the stars, on the screens.

mod common;

use common::{LARGE, SMALL, moves, shows};
use insta::assert_snapshot;
use nimcade::{Headless, Puzzle};

/// The game on the screen, by the line that would reopen it.
fn puzzle(arcade: &Headless) -> Puzzle {
    let words = shlex::split(&arcade.reopen_line().unwrap()).unwrap();
    let keys: Vec<&str> = words[3..].iter().map(String::as_str).take_while(|word| !word.starts_with("--")).collect();
    let mut puzzle = Puzzle::open(&words[2], &keys).unwrap();
    puzzle.play(&moves(arcade)).unwrap();
    puzzle
}

/// Plays best moves, or any where there is none, to the end.
fn play_well(arcade: &mut Headless) -> &mut Headless {
    while !puzzle(arcade.settle()).solve().over {
        let best = puzzle(arcade).solve().best_moves.pop();
        arcade.press(&best.map_or("\n".into(), |best| format!(":{best}\n")));
    }
    arcade
}

/// From "first or second?", takes the seat that wins or the one that loses.
fn next_seat(arcade: &mut Headless, wins: bool) -> &mut Headless {
    let text = arcade.text();
    let goal: u64 = text.split("Whoever says ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    arcade.press(if goal.is_multiple_of(4) != wins { "\n" } else { "→\n" })
}

#[test]
fn each_press_climbs_one_rung() {
    let mut arcade = Headless::play("pennies-16", true, SMALL);
    assert!(!arcade.press("t").text().contains('★'));
    shows(arcade.press("t"), "Start from the end");
    shows(arcade.press("t"), "take 1, leaving 15");
    shows(arcade.press("t").settle(), "groups of 5");
    assert_snapshot!(arcade.text());
    assert!(!arcade.press("⎋").text().contains("Hint"));
}

#[test]
fn in_a_lost_position_the_reply_follows_the_preview() {
    let mut arcade = Headless::play("pile count=15", true, SMALL);
    shows(arcade.press("ttt"), "Ember can take 4,");
    shows(arcade.press("→"), "Ember can take 3,");
}

#[test]
fn a_cap_stops_the_ladder_the_solvers_map_and_the_explorer() {
    let mut arcade = Headless::play("puppies-kittens hints=2", true, SMALL);
    shows(arcade.press("ttt"), "hints stop at 2");
    shows(arcade.press("x"), "does not allow");
    shows(arcade.press("ms"), "does not allow");
}

#[test]
fn the_review_opens_at_the_slip_and_lets_it_be_tried_again() {
    let mut arcade = Headless::play("pennies-16", false, SMALL);
    assert!(!arcade.press("1\n1\n3\n1\n4\n1\n4\n1\n").settle().text().contains("could win"));
    shows(arcade.click_on("Review"), "Player 1 took 3. This slip gave the game away");
    assert_snapshot!(arcade.text());
    shows(arcade.press("t"), "take 4, leaving 10");
    shows(arcade.press("t"), "groups of 5");
    assert_eq!(moves(arcade.press("⎋\n")), "1 1");
}

#[test]
fn check_names_the_rule_that_a_map_breaks() {
    let mut arcade = Headless::play("pennies-16", true, LARGE);
    shows(arcade.press("mc"), "Whoever leaves 0 has won");
    shows(arcade.press("\n→→→→→\n→→→→\nc"), "You circled 9 and 5, but from 9 I can take 4");
    assert_snapshot!(arcade.text());
    shows(arcade.press("p").settle(), "Ember took 4");
    shows(arcade.press("⎋\nc"), "From 10, no move reaches a circle");
    shows(arcade.press("\n→→→→→\nc"), "a proof for n from 0 to 16");
}

#[test]
fn the_marks_stay_in_view_during_play() {
    let mut arcade = Headless::play("pennies-16", false, SMALL);
    shows(arcade.press("m→→→\nm2\n").settle(), "(3)");
    assert_eq!(moves(&arcade), "2");
}

#[test]
fn a_typed_rule_is_shown_and_judged() {
    let mut arcade = Headless::play("wythoff", true, LARGE);
    shows(arcade.press("m:a == q\n"), "no name \"q\"");
    shows(arcade.press("⌫b\n"), "a = 1, b = 1 is safe to leave, but");
    shows(arcade.press(":⌫⌫⌫⌫⌫⌫min(a,b) = floor(phi * abs(a-b))\n"), "holds for every a and b from 0 to 100");
    shows(arcade.press("ac"), "it is a proof");
}

#[test]
fn any_help_costs_the_second_star() {
    for (help, stars) in [
        ("", "★★☆"),
        ("t⎋", "★☆☆"),
        ("t⎋n", "★☆☆"),
        ("ms⎋n", "★☆☆"),
        ("\nu", "★☆☆"),
        ("ms⎋", "★☆☆"),
        ("x⎋", "★☆☆"),
        ("mc⎋", "★☆☆"),
        ("m\n⎋", "★★☆"),
    ] {
        shows(play_well(Headless::play("puppies-kittens", true, SMALL).press(help)), stars);
    }
    assert!(!play_well(&mut Headless::play("puppies-kittens", false, SMALL)).text().contains('★'));
    shows(play_well(&mut Headless::play("cards-15", true, SMALL)), "★★☆");
}

#[test]
fn a_round_for_the_third_star_allows_no_help() {
    let mut arcade = Headless::menu(SMALL);
    assert!(!arcade.press("s\n").text().contains("undo"));
    for (keys, refusal) in [("t", "no hints"), ("u", "third star"), ("n", "third star"), ("ms", "does not allow")] {
        shows(arcade.press(keys), refusal);
    }
}

#[test]
fn the_third_star_takes_three_fresh_wins_in_a_row() {
    let mut arcade = Headless::menu(SMALL);
    shows(play_well(next_seat(arcade.press("s"), true)), "That is 1 in a row");
    shows(play_well(next_seat(arcade.press("\n"), false)), "The run is over");
    let mut settings = Vec::new();
    for expected in ["That is 1 in a row", "That is 2 in a row", "★★★"] {
        shows(play_well(next_seat(arcade.press("\n"), true)), expected);
        let setting = arcade.reopen_line().unwrap().split(" --").next().unwrap().to_string();
        assert!(!settings.contains(&setting));
        settings.push(setting);
    }
    shows(arcade.click_on("Menu"), "★★★");
}
