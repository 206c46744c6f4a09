//! A pack as a course: its screen, and the way through it.

use std::fs;

use nimcade::Headless;
use tempfile::{TempDir, tempdir};

const PACK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/course.toml");
const SMALL: (u16, u16) = (80, 24);

#[track_caller]
fn shows(arcade: &mut Headless, wanted: &[&str]) {
    let text = arcade.settle().text();
    wanted.iter().for_each(|words| assert!(text.contains(words), "{words:?} is not in:\n{text}"));
}

/// At the end of the first level, which has been won.
fn after_a_win() -> (TempDir, Headless) {
    let home = tempdir().unwrap();
    let mut arcade = Headless::course(home.path(), PACK, SMALL);
    shows(&mut arcade, &["Week 3", "Write down what you find.", "0/6★", "Next: win level 1."]);
    shows(arcade.press("\n\n"), &["(hard)", "I go first"]);
    shows(arcade.press("\n").settle().press("\n"), &["A new star"]);
    (home, arcade)
}

#[test]
fn next_level_opens_with_its_own_skill_seat_and_question_and_the_usual_choice_stays() {
    let (home, mut arcade) = after_a_win();
    shows(arcade.click_on("Next level"), &["Week 3 › Count to 20", "(easy)", "Who should start?"]);
    arcade.press("\n").settle();
    assert!(arcade.reopen_line().unwrap().contains("--skill easy --first computer"));
    shows(arcade.press("?"), &["To think about: Who should start?"]);
    drop(arcade);
    let mut menu = Headless::at_home(home.path(), SMALL);
    shows(menu.press("↓\n\n"), &["(medium)"]);
    shows(Headless::course(home.path(), PACK, SMALL).press(""), &["1/6★", "Your game is waiting"]);
}

#[test]
fn menu_returns_to_the_course_which_is_never_left() {
    let (home, mut arcade) = after_a_win();
    shows(arcade.click_on("Menu").press("⎋⎋"), &["1/6★", "won 1 of 1", "Next: win level 2."]);
    shows(arcade.press("w").paste("n is even").press("⎋"), &["won 1 of 1, has notes"]);
    let last = home.path().join("last.toml");
    fs::write(&last, "game = 'pile'\ncount = 1").unwrap();
    let mut arcade = Headless::course(home.path(), last.to_str().unwrap(), SMALL);
    shows(arcade.press("\n\n\n").settle().press("\n"), &["A new star"]);
    assert!(!arcade.text().contains("Next level"));
}

#[test]
fn a_button_beside_the_board_opens_the_chosen_levels_notebook() {
    let home = tempdir().unwrap();
    let mut arcade = Headless::course(home.path(), "mirrors", SMALL);
    shows(arcade.press("↓").click_on("Notebook"), &["Poisoned chocolate", "My rule"]);
    shows(arcade.paste("squares").press("\n").settle(), &["I read that as: a and b are equal", "It holds"]);
}

#[test]
fn the_menu_opens_a_shipped_course_and_esc_returns() {
    let home = tempdir().unwrap();
    let mut arcade = Headless::at_home(home.path(), (140, 40));
    shows(arcade.click_on("Mirrors"), &["Level 1  A small bar", "Esc back"]);
    shows(arcade.press("\n⎋⎋"), &["All your stars"]);
}

#[test]
fn shipped_notes_and_questions_show_whole_in_a_small_window() {
    for name in ["first-steps", "mirrors", "road-to-nim"] {
        let mut arcade = Headless::course(tempdir().unwrap().path(), name, SMALL);
        for _ in 0..8 {
            let text = arcade.press("↓").text();
            // Titles in the list may be cut short, since the heading has them whole.
            let is_cut = |(row, line): (usize, &str)| line.chars().skip(if row < 4 { 0 } else { 34 }).any(|c| c == '…');
            assert!(!text.lines().enumerate().any(is_cut), "{text}");
        }
    }
}

#[test]
fn a_long_pack_scrolls_and_a_long_note_opens() {
    let home = tempdir().unwrap();
    let (path, note) = (home.path().join("long.toml"), "明日は words ".repeat(60));
    fs::write(&path, format!("note = '{note} The end.'\n{}", "[[level]]\ngame = 'nim'\n".repeat(120))).unwrap();
    let mut arcade = Headless::course(home.path(), path.to_str().unwrap(), SMALL);
    shows(arcade.press("⇥"), &["› 120 Nim", "Level 120"]);
    shows(arcade.press("m"), &["end."]);
    shows(arcade.press("↓").resize(200, 60), &["Level 1 "]);
}
