//! The last hint on the screen: stepping through a proof, by keys and by mouse.

mod common;

use common::{LARGE, SMALL, moves, shows};
use nimcade::Headless;

#[test]
fn a_proof_plays_its_examples_and_ends_on_the_winning_move() {
    let mut arcade = Headless::play("nim-17-11-8", false, SMALL);
    shows(arcade.press("tttt").settle(), "Split each pile");
    assert!(!arcade.text().contains("t more"));
    shows(arcade.press("\n").settle(), "Just suppose");
    shows(arcade.press("←").settle(), "Player 1's turn");
    shows(arcade.click_on("Right now").settle(), "take 14 from pile 1");
    shows(arcade.press("\n").settle(), "Twin");
    assert_eq!(moves(arcade.press("⎋")), "");
    assert_eq!(moves(arcade.press("\n")), "3,11,8");
}

#[test]
fn the_games_own_keys_put_a_proof_away() {
    let mut arcade = Headless::play("pennies-16", false, SMALL);
    assert_eq!(moves(arcade.press("tttt→→3\n")), "3");
    assert_eq!(moves(arcade.press("tttt→u")), "");
    assert!(!arcade.text().contains("Hint"));
}

#[test]
fn more_is_offered_only_while_there_is_more() {
    for cap in 1..=3 {
        let mut arcade = Headless::play(&format!("pennies-16 hints={cap}"), false, SMALL);
        for rung in 1..=cap {
            assert_eq!(arcade.press("t").text().contains("t more"), rung < cap, "hint {rung} of {cap}");
        }
    }
}

#[test]
fn no_step_of_any_level_is_cut_short() {
    for (id, size) in Headless::level_ids().iter().flat_map(|id| [(id, SMALL), (id, LARGE)]) {
        let mut arcade = Headless::play(id, false, size);
        arcade.press("tttt");
        loop {
            let text = arcade.settle().text();
            let lines: Vec<&str> = text.lines().collect();
            let is_cut = |line: &&str| line.trim_end().ends_with('…') && line.contains(char::is_alphabetic);
            assert!(lines[0].contains("Hint") && !lines.iter().any(is_cut), "{id}:\n{text}");
            if !text.contains("next step") {
                break;
            }
            arcade.press("\n");
        }
    }
}
