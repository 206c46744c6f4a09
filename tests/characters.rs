//! The computer's characters, on the screens.

mod common;

use common::{LARGE, SMALL, shows};
use nimcade::Headless;

#[test]
fn each_is_chosen_by_a_click_or_by_keys_and_is_described_in_full() {
    for size in [SMALL, LARGE] {
        for (steps, name, skill) in
            [(3, "Pip", "easy"), (0, "Rusty", "medium"), (1, "Hoot", "hard"), (2, "Ember", "perfect")]
        {
            let [mut clicked, mut keyed] = [size; 2].map(Headless::menu);
            clicked.press("\n").click_on(&format!("{name}, {skill}"));
            keyed.press("\n↓").press(&"→".repeat(steps));
            for arcade in [&mut clicked, &mut keyed] {
                shows(arcade, &format!("{name} the "));
                assert!(!arcade.text().contains('…'), "{}", arcade.text());
                shows(arcade.press("\n\n"), name);
                assert!(arcade.reopen_line().unwrap().contains(&format!("--skill {skill}")));
            }
        }
    }
}

#[test]
fn it_greets_thinks_and_answers_an_undo_and_a_hint_at_any_size() {
    for size in [SMALL, (110, 24), (110, 30), LARGE] {
        let mut arcade = Headless::play("pennies-16", true, size);
        shows(&mut arcade, "Welcome");
        shows(arcade.press("2\n"), "Hmmm");
        shows(arcade.settle().press("u"), "magic!");
        shows(arcade.press("t"), "hero");
        assert!(arcade.settle().is_at_rest());
        shows(Headless::play("nim-one", true, size).press("0\n").settle(), "Splendid!");
    }
}

#[test]
fn it_pauses_as_long_in_a_lost_game_as_in_a_won_one() {
    // Exactly one of these first moves wins.
    let pauses = ["1\n", "2\n", "3\n"].map(|keys| {
        let mut arcade = Headless::play("pennies-16", true, SMALL);
        arcade.settle().press(keys);
        (0..200).position(|_| arcade.wait(10).text().contains("Your turn")).unwrap()
    });
    assert!(pauses[0] > 0 && pauses == [pauses[0]; 3], "{pauses:?}");
}
