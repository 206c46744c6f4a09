//! The notebook on the screen: what is kept, what is told, and what that costs.

mod common;

use common::{Home, LARGE, SMALL, shows};
use nimcade::Headless;
use serde_json::{Value, json};

/// The menu opens on this level.
const FIRST: &str = "count-20";

#[track_caller]
fn hides(arcade: &mut Headless, words: &str) {
    let text = arcade.text();
    assert!(!text.contains(words), "{words:?} is on the screen:\n{text}");
}

fn stored(home: &Home, name: &str) -> Value {
    std::fs::read(home.path().join(name)).map_or(Value::Null, |bytes| serde_json::from_slice(&bytes).unwrap())
}

fn work(home: &Home) -> Value {
    stored(home, "work.json")["levels"][FIRST].clone()
}

/// Types a rule into an empty line, and waits for its test.
fn test<'a>(arcade: &'a mut Headless, rule: &str) -> &'a mut Headless {
    arcade.press(rule).press("\n").settle()
}

#[test]
fn a_page_is_kept_as_written_and_is_marked_again_when_it_is_opened() {
    let (home, why) = (Home::new(), "  q? Zoë says 李明 is right:\n=1+1 \n\nи всё");
    let mut arcade = Headless::at_home(home.path(), SMALL);
    hides(&mut arcade, "In your notebook");
    shows(test(arcade.on("2027-01-08").press("w"), "multiples of 4"), "I read that as: n is a multiple of 4");
    arcade.press("\n→→\n").press(why).paste("!\r\nend").press("⎋");
    shows(&mut arcade, "In your notebook");
    let why = format!("{why}!\nend");
    assert_eq!(
        work(&home)["note"],
        json!({"rule": "multiples of 4", "starter": "other", "why": why, "day": "2027-01-08", "rules": "f06c494227eca8a4"})
    );
    let (before, mut arcade) = (work(&home), Headless::at_home(home.path(), SMALL));
    arcade.press("w").settle();
    ["✓ It holds", "(●) The other player", "=1+1"].into_iter().for_each(|words| shows(&mut arcade, words));
    arcade.press("\t\t⎋");
    assert_eq!(work(&home), before, "reading changes nothing");
}

#[test]
fn typing_is_saved_after_a_while_and_not_at_every_key() {
    let home = Home::new();
    let mut arcade = Headless::at_home(home.path(), SMALL);
    arcade.press("w↑some words").wait(1000).draw();
    assert_eq!(work(&home), Value::Null);
    assert!(arcade.settle().is_at_rest());
    assert_eq!((&work(&home)["note"]["why"], &work(&home)["revision"]), (&json!("some words"), &json!(1)));
}

#[cfg(unix)]
#[test]
fn no_way_of_quitting_loses_a_word() {
    use common::pty::Pty;
    let ways: [fn(&mut Pty); 4] = [
        |pty| _ = pty.send("\x03"),
        |pty| _ = pty.close(),
        |pty| _ = pty.signal(nix::sys::signal::Signal::SIGTERM),
        |pty| _ = pty.send("\x1bOP").expect("saves itself").send("q"),
    ];
    for quit in ways {
        let home = Home::new();
        let mut pty = Pty::spawn(home.command(""));
        pty.expect("Count to 20").send("w").expect("My rule").send("\t\tquite so").expect("quite so");
        quit(&mut pty);
        pty.exit_status();
        assert_eq!(work(&home)["note"]["why"], "quite so");
    }
}

#[test]
fn what_does_not_fit_is_told() {
    let mut arcade = Headless::menu(SMALL);
    shows(arcade.press("w").paste(&"1".repeat(401)), "did not fit");
    shows(arcade.press("⌫↑kept").paste(&"x".repeat(20_000)), "room for 20,000");
    shows(&mut arcade, "kept");
}

#[test]
fn a_counterexample_is_shown_only_when_asked_for_and_counts_once() {
    let from_the_game_and_the_menu = ["w", "⎋⇤↓w"];
    for way_in in from_the_game_and_the_menu {
        let home = Home::new();
        let mut arcade = Headless::at_home(home.path(), SMALL);
        arcade.press("\n\n\n1\n").settle().press(way_in);
        shows(test(&mut arcade, "odd"), "✗ It does not hold");
        hides(&mut arcade, "n = 20");
        assert_eq!((&work(&home)["hints"], &stored(&home, "game.json")["is_aided"]), (&json!(0), &json!(false)));
        shows(arcade.click_on("Show me where"), "n = 20");
        assert_eq!(stored(&home, "game.json")["is_aided"], true);
        hides(&mut arcade, "Show me where");
        arcade.press(if way_in == "w" { "⎋" } else { "⎋⇤\n" }).press("\n").settle();
        let game = stored(&home, "game.json");
        assert_eq!(game["moves"].as_array().unwrap().len(), 4);
        assert_eq!(
            [&game["is_aided"], &game["hints_taken"], &work(&home)["hints"]],
            [&json!(true), &json!(1), &json!(1)]
        );
    }
}

#[test]
fn a_win_offers_a_blank_page_and_the_maps_rule_can_be_copied() {
    let mut arcade = Headless::play("pennies-16", false, LARGE);
    arcade.press("m:multiples of 5\n⎋4\n4\n4\n4\n").settle().click_on("Notebook");
    shows(arcade.click_on("Copy my rule from the map").settle(), "✓ It holds");
    shows(arcade.press("⎋"), "Rematch");
    hides(&mut arcade, "Notebook");
    shows(arcade.press("w").settle(), "✓ It holds");
}

#[test]
fn changed_rules_have_no_page_and_the_third_star_has_no_test() {
    shows(Headless::play("pennies-16 count=17", true, SMALL).press("w"), "no notebook page");
    let mut round = Headless::menu(SMALL);
    shows(test(round.press("s\nw"), "odd"), "No rule is tested");
}

#[test]
fn the_page_at_both_sizes() {
    for (name, size) in [("small", SMALL), ("large", LARGE)] {
        let mut arcade = Headless::play("pennies-16", true, size);
        test(arcade.press("w"), "even").click_on("I should").press("\nI take 1, and then we make 5 each time.");
        shows(&mut arcade, "your unfinished game would miss");
        insta::assert_snapshot!(name, arcade.text());
    }
}
