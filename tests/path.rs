//! The path on the screens: stars in the menu, and the way on after a game.

mod common;

use common::{LARGE, SMALL, shows};
use nimcade::Headless;

#[test]
fn stars_show_on_the_tab_the_row_the_pack_and_the_total() {
    for size in [SMALL, LARGE] {
        let mut arcade = Headless::play("nim-one", true, size);
        let text = arcade.press("0\n").click_on("Menu").text();
        let line = |words: &str| text.lines().find(|line| line.contains(words)).unwrap_or_else(|| panic!("{text}"));
        assert!(line("First steps in Nim").contains("2/6★") && line(" Nim ═").contains("2/15★"), "{text}");
        assert!(line("All your stars").contains(" 2/") && line("★★☆").contains("☆☆☆"), "{text}");
        assert!(line("First steps in Nim").contains("next"), "{text}");
    }
}

#[test]
fn a_side_trip_says_so_and_opens_by_key_or_click() {
    shows(Headless::menu(SMALL).press("→"), "A side trip from Count to 20.");
    shows(Headless::menu(SMALL).press("←\n"), "Count to 28");
    shows(Headless::menu(SMALL).click_on("(24)"), "Count to 24");
}

#[test]
fn a_lost_seat_is_named_only_on_request_and_is_chosen_afresh() {
    let mut arcade = Headless::play("count-20", true, SMALL);
    while !arcade.settle().text().contains("Play again") {
        arcade.press("\n");
    }
    let text = arcade.click_on("Review").text();
    assert!(!text.contains("from the start") && !text.contains("try again"), "{text}");
    shows(arcade.press("t"), "lost from the start");
    shows(arcade.press("\n"), "first or second");
}
