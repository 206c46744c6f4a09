//! The map on the screen: what it withholds, rules in words, the robot, and for which n.

mod common;

use common::{LARGE, SMALL, moves, shows};
use nimcade::Headless;

#[track_caller]
fn hides(arcade: &mut Headless, words: &str) {
    let text = arcade.text();
    assert!(!text.contains(words), "{words:?} is on the screen:\n{text}");
}

#[test]
fn without_hints_no_key_of_any_map_gives_an_answer() {
    let mut round = Headless::menu(SMALL);
    round.press("s\n");
    let levels = ["pennies-16 hints=0", "diagonals hints=0", "wythoff hints=2"];
    for mut arcade in levels.map(|level| Headless::play(level, true, SMALL)).into_iter().chain([round]) {
        shows(arcade.press("m\n"), "is circled");
        ["c check", "s solver", "play it out"].into_iter().for_each(|key| hides(&mut arcade, key));
        for key in ["c", "s", "p", "b"] {
            shows(arcade.press(key).settle(), "does not allow");
        }
        shows(arcade.press(":1 == 1\n").settle(), "checked for you");
    }
}

#[test]
fn a_review_without_hints_only_replays() {
    let mut arcade = Headless::play("pennies-16 hints=0", false, SMALL);
    arcade.press("1\n1\n3\n1\n4\n1\n4\n1\n").settle().click_on("Review");
    shows(&mut arcade, "Whose move");
    ["could win", "!", "would win"].into_iter().for_each(|words| hides(&mut arcade, words));
}

#[test]
fn the_strip_marks_whoever_slipped_and_explains_itself() {
    let mut arcade = Headless::play("pennies-16", false, SMALL);
    arcade.press("1\n1\n3\n1\n4\n1\n4\n1\n").settle().click_on("Review");
    ["3 A!", "Who could win", "!: this player slipped", "A: Player 1"]
        .into_iter()
        .for_each(|words| shows(&mut arcade, words));
    shows(arcade.click_on("4 B"), "A winning move");
}

#[test]
fn the_solvers_map_is_not_the_players_proof() {
    let mut arcade = Headless::play("pennies-16", true, SMALL);
    shows(arcade.press("msa"), "not saved");
    shows(arcade.press("c"), "the solver's answer");
    shows(arcade.press("⎋nm"), "0 is not circled");
}

#[test]
fn a_corrected_map_waits_to_be_asked_for_in_the_next_game() {
    let mut arcade = Headless::play("pile count=1", true, SMALL);
    arcade.press("mc\n⎋\n").settle().press("nm");
    shows(&mut arcade, "0 is not circled");
    shows(&mut arcade, "put away");
    shows(arcade.press("o"), "0 is circled");
}

#[test]
fn a_rule_in_words_is_read_back() {
    let mut arcade = Headless::play("pennies-16", true, LARGE);
    shows(arcade.press("m:"), "multiples of 7");
    shows(arcade.press("multiples of five"), "n is a multiple of 5");
    shows(arcade.press("\n"), "n is a multiple of 5");
    shows(&mut arcade, "The rule holds");
}

#[test]
fn the_robot_plays_a_rule_and_leaves_the_game_alone() {
    let mut arcade = Headless::play("pennies-16", false, LARGE);
    shows(arcade.press("2\nmb"), "needs a rule");
    shows(arcade.press(":n % 6 == 0\n").click_on("let my rule play").settle(), "the robot moves first");
    shows(arcade.press("\n").settle(), "The robot took 4");
    shows(arcade.click(5, 20).settle(), "The computer took 2");
    shows(arcade.click_on("how it ends"), "The robot is stuck. From 5");
    shows(arcade.press("\n"), "On the map");
    assert_eq!(moves(&arcade), "2");
}

#[test]
fn a_list_need_not_tell_the_robot_to_finish() {
    let mut arcade = Headless::play("pennies-16", true, LARGE);
    shows(arcade.press("m:5, 10, 15\nb").settle().click_on("how it ends").settle(), "The robot wins");
}

#[test]
fn games_with_no_chart_open_on_which_n() {
    for (game, key) in
        [("diagonals", "sides"), ("minuses", "count"), ("die", "goal"), ("digits", "length"), ("slide", "squares")]
    {
        let mut arcade = Headless::play(game, true, SMALL);
        shows(arcade.press("m"), &format!("had {key} = n"));
        shows(arcade.press("s").settle(), "The solver tried each n");
    }
}

#[test]
fn values_are_circled_checked_played_and_kept() {
    let mut arcade = Headless::play("diagonals", true, LARGE);
    shows(arcade.press("mc").settle(), "With sides = 5, player 2 can win");
    shows(arcade.press("\n→\nc"), "You circled 6, but with sides = 6, player 1 can win");
    shows(arcade.press("p").settle(), "second");
    shows(arcade.press("⎋:n % 2 == 1\n").settle(), "holds for every value of sides from 4 to 26");
    shows(arcade.press("⎋nm→"), "sides = 5 is circled");
}

#[test]
fn one_key_goes_round_a_games_maps() {
    let mut arcade = Headless::play("chocolate", true, SMALL);
    shows(arcade.press("m\n").click_on("which n?"), "had rows = n");
    shows(arcade.press("n"), "had cols = n");
    shows(arcade.press("n"), "1x1 is circled");
}

#[test]
fn a_long_list_leaves_room_for_its_verdict() {
    let list: Vec<String> = (1..=30).map(|n| (5 * n).to_string()).collect();
    let mut arcade = Headless::play("pennies-16", true, SMALL);
    shows(arcade.press("m:").paste(&list.join(", ")).press("\n"), "a rule?");
}

#[test]
fn the_menu_asks_which_squares_are_safe_and_does_not_say() {
    let mut arcade = Headless::menu(LARGE);
    for _ in 0..40 {
        hides(arcade.press("↓"), "golden");
        if arcade.text().contains("Which are safe to leave?") {
            return;
        }
    }
    panic!("the explorer is not in the menu");
}

#[test]
fn a_list_that_fills_the_map_is_not_faulted_for_what_lies_beyond() {
    shows(Headless::play("pennies-16", true, SMALL).press("m:5, 10, 15\n"), "Your list is right for this map");
    shows(Headless::play("pennies-16", true, SMALL).press("m:5, 15\n"), "misses n = 10");
}

#[test]
fn a_list_that_is_called_right_also_plays_and_checks() {
    for (level, list) in [("count-20", "4, 8, 12, 16"), ("pennies-16", "5, 10, 15"), ("count-21", "1, 5, 9, 13, 17")] {
        let mut arcade = Headless::play(level, false, SMALL);
        assert!(
            !arcade.press(&format!("m:{list}\nb")).settle().press("⇥").settle().text().contains("stuck"),
            "{level}"
        );
        shows(arcade.press("⎋ac"), "is right");
    }
}

#[test]
fn a_second_rule_replaces_the_first() {
    shows(Headless::play("pennies-16", false, SMALL).press("m:even\n:odd\n"), "Starred: n is odd");
}
