//! The screens, driven without a terminal. Snapshots hold their words; `screenshots/` holds their looks.

mod common;

use common::{LARGE, SMALL, moves, shows};
use insta::assert_snapshot;
use nimcade::Headless;

#[test]
fn snapshots() {
    let mut arcade = Headless::menu(SMALL);
    assert_snapshot!("menu", arcade.text());
    assert_snapshot!("set_up", arcade.press("\n").text());
    assert_snapshot!("first_or_second", arcade.press("\n").text());
    assert_snapshot!("change_rules", arcade.press("c").text());
    let mut arcade = Headless::play("nim-17-11-8", false, SMALL);
    assert_snapshot!("play", arcade.press("↑↑").text());
    assert_snapshot!("hint", arcade.press("ttt").text());
    assert_snapshot!("help", arcade.press("⎋?").text());
    assert_snapshot!("side_panel", Headless::play("pennies-16", false, LARGE).press("3\n4\n").settle().text());
    assert_snapshot!("ending", Headless::play("nim-one", true, SMALL).press("0\n").settle().text());
    assert_snapshot!("explorer", Headless::explorer((8, 13), SMALL).text());
    assert_snapshot!("too_small", Headless::menu((50, 8)).text());
}

#[test]
fn every_level_plays_to_its_end_by_keyboard() {
    for id in Headless::level_ids() {
        let mut arcade = Headless::play(&id, false, SMALL);
        let is_over = |arcade: &mut Headless| arcade.press("e\n").text().contains("Rematch");
        assert!((0..300).any(|_| is_over(&mut arcade)), "{id}");
        let text = arcade.settle().text();
        assert!(text.contains(" wins") || text.contains("Draw"), "{text}");
    }
}

#[test]
fn an_illegal_move_is_told_why_and_changes_nothing() {
    let mut arcade = Headless::play("slide-3", false, SMALL);
    shows(arcade.press(":1-5\n"), "cannot jump over the penny on square 2");
    assert_eq!(moves(&arcade), "");
}

#[test]
fn undo_against_the_computer_goes_back_to_your_own_turn() {
    let mut arcade = Headless::play("pennies-16", true, SMALL);
    assert_eq!(moves(arcade.press("2\n").settle()), "2 4");
    assert_eq!(moves(arcade.press("u").settle()), "");
    assert_eq!(moves(arcade.press("r").settle()), "2 4");
    assert_eq!(moves(arcade.press("n").settle()), "");
}

#[test]
fn the_computer_moves_after_a_beat_and_within_a_second() {
    let mut arcade = Headless::play("pennies-16", true, SMALL);
    shows(arcade.press("2\n").wait(300), "Ember's turn");
    shows(arcade.wait(699), "Ember took 4");
}

#[test]
fn a_key_during_an_animation_still_counts() {
    assert_eq!(moves(Headless::play("pennies-16", false, SMALL).press("\n→\n→→\n")), "1 2 3");
}

#[test]
fn hints_are_off_until_asked_for_and_can_be_forbidden() {
    assert!(!Headless::play("pennies-16", true, SMALL).text().contains("can win"));
    shows(Headless::play("pennies-16", true, SMALL).press("t"), "You can win");
    shows(Headless::play("last-penny", true, SMALL).press("t"), "no winning move");
    shows(Headless::play("pennies-16 hints=0", true, SMALL).press("t"), "no hints");
}

#[test]
fn the_ending_keeps_score_through_rematches_in_either_seat() {
    let mut arcade = Headless::play("nim-one", true, SMALL);
    shows(arcade.press("0\n"), "You: 1 · Ember: 0");
    shows(arcade.press("n0\n"), "You: 2 · Ember: 0");
    shows(arcade.click_on("Play again").click_on("I go second").settle(), "You: 2 · Ember: 1");
    shows(arcade.click_on("Next level"), "first or second");
}

#[test]
fn a_name_is_quoted_for_the_shell() {
    let mut arcade = Headless::menu(SMALL);
    let line = arcade.press("\n→↓$(o'x) y\n\n").reopen_line().unwrap();
    assert!(shlex::split(&line).unwrap().contains(&"$(o'x) y,Player 2".to_string()), "{line}");
}

#[test]
fn changed_rules_are_explained_in_place_and_then_played() {
    let mut arcade = Headless::play("pennies-16", false, SMALL);
    shows(arcade.press("c0\n"), "count is too small");
    shows(arcade.press("⌫21↓1,3↓→"), "Take 1 or 3 pennies");
    let line = arcade.press("\n\n\n").reopen_line().unwrap();
    assert!(line.contains("pile count=21 take=1,3 last=loses"), "{line}");
}

#[test]
fn a_long_game_offers_a_jump_after_a_few_rounds() {
    let mut arcade = Headless::play("count-8132", false, SMALL);
    assert!(!arcade.press("e").text().contains("jump"));
    shows(arcade.press("\n\n\n\n\n\n\n").settle(), "e jump near the end");
    shows(arcade.press("e→"), "Player 2's turn");
    assert!(arcade.reopen_line().unwrap().contains("count-8132 from=8112"));
    shows(arcade.press("nt"), "At 0, on the way");
}

#[test]
fn a_diagonal_is_drawn_by_clicking_its_corners() {
    let mut arcade = Headless::play("diagonals-8", false, SMALL);
    assert_eq!(moves(arcade.click_on("4").click_on("7")), "4-7");
    shows(arcade.settle().click_on("5").click_on("8"), "5-8 would cross 4-7");
}

#[test]
fn names_in_any_script_keep_the_layout() {
    let frame = |name: &str| Headless::menu(SMALL).press(&format!("\n↑↑{name}\n\n")).draw().clone();
    let plain = frame("Ada");
    for name in ["Zoe\u{301}", "明明明明明明明明明明明明明明明明明明", "عائشة", "👩‍👩‍👧", "a\u{202e}b"]
    {
        let named = frame(name);
        let board = 80 * 3..80 * 22;
        assert_eq!(named.content[board.clone()], plain.content[board], "{name}");
        assert_eq!(named.content[66..80], plain.content[66..80], "{name}");
    }
}

#[test]
fn with_motion_off_a_move_rests_at_once() {
    let mut arcade = Headless::menu(SMALL);
    assert!(!arcade.press("\n→\n\n\n").is_at_rest());
    assert!(arcade.press("⎋o↓↓↓↓←⎋⇤\n\n").is_at_rest());
    assert_eq!(moves(&arcade), "1 2");
}

#[test]
fn arrows_enter_and_esc_reach_every_command() {
    let mut arcade = Headless::play("pennies-16", false, SMALL);
    shows(arcade.press("⎋⇤→\n↓↓↓\n"), "can win");
}

#[test]
fn every_text_field_has_the_terminals_cursor_and_edits_where_it_is() {
    let fields = [
        (Headless::menu(SMALL), "\n↑↑"),
        (Headless::play("nim", false, SMALL), ":"),
        (Headless::play("nim", false, SMALL), "c"),
        (Headless::play("nim", false, SMALL), "m:"),
        (Headless::play("pile", false, SMALL), "c"),
        (Headless::play("pile", false, SMALL), "c↑↑"),
        (Headless::explorer((8, 13), SMALL), ":"),
        (Headless::explorer((8, 13), SMALL), "w↑\n"),
    ];
    for (mut arcade, route) in fields {
        assert_eq!(arcade.cursor(), None);
        let (end, row) = arcade.press(route).press("7779").cursor().unwrap();
        assert_eq!(arcade.press("←←").cursor(), Some((end - 2, row)), "{route}");
        let text = arcade.press("8⇤⌦⇥6").text();
        let line: String = text.lines().nth(row.into()).unwrap().chars().skip(usize::from(end) - 4).collect();
        assert!(line.starts_with("78796"), "{route}\n{text}");
    }
}

#[test]
fn a_click_in_the_rules_form_puts_the_cursor_on_that_letter() {
    let mut arcade = Headless::play("nim", false, SMALL);
    shows(arcade.press("c").click_on("11,8").press("2"), "17,211,8");
    shows(arcade.press("↑↑石取e\u{301}s↓").click_on("17,").press("9"), "917,211,8");
    let (end, row) = arcade.click_on("Or give it a title").cursor().unwrap();
    for (back, stop) in [(1, 1), (2, 2), (3, 4), (4, 4), (5, 6), (7, 6)] {
        assert_eq!(arcade.click(end - back, row).cursor(), Some((end - stop, row)));
    }
    assert_eq!(arcade.click(end + 9, row).cursor(), Some((end, row)));
    arcade.paste(&"long ".repeat(20)).press("tail");
    let (end, _) = arcade.cursor().unwrap();
    assert_eq!(arcade.click(end - 9, row).cursor(), Some((end - 9, row)), "scrolled text stays still");
    shows(arcade.click_on("tail").press("-"), "long-tail");
}

#[test]
fn on_every_screen_the_cursor_rests_on_what_is_chosen() {
    let menu =
        ["↓", "↓↓→", "\n→", "\n↓←", "\n↑", "\n\n→", "c↓↓→", "o↓→", "?↓↓"].map(|route| (Headless::menu(SMALL), route));
    let lessons = ["w↓", "w↓\n→", "w\n→"].map(|route| (Headless::explorer((8, 13), SMALL), route));
    let endings = ["0\n→", "8\n0\n→→→\n→"].map(|route| (Headless::play("nim-one", false, SMALL), route));
    for (mut arcade, route) in menu.into_iter().chain(lessons).chain(endings) {
        let (col, row) = arcade.press(route).choice();
        let text = arcade.text();
        let there: String = text.lines().nth(row.into()).unwrap().chars().skip(col.into()).take(3).collect();
        assert!(there.contains('›'), "{route:?} at {col},{row}\n{text}");
    }
}

#[test]
fn a_plus_begins_a_typed_move() {
    assert_eq!(moves(Headless::play("add-100", false, SMALL).press("+5\n+9\n")), "5 14");
}

#[test]
fn the_cursor_leaves_a_field_that_the_help_page_covers() {
    let mut arcade = Headless::explorer((8, 13), SMALL);
    assert!(arcade.press("w↑\n").cursor().is_some() && arcade.press("?").cursor().is_none());
}

#[test]
fn a_story_is_shown_before_it_is_saved_with_other_rules() {
    assert!(!Headless::play("count-20", false, SMALL).press("c↑").text().contains("still true"));
    shows(Headless::play("count-20", false, SMALL).press("c→↑"), "Is the story still true? A frog");
}

#[test]
fn the_rules_form_refuses_a_pile_that_cannot_be_solved() {
    // Of the family s, 4s, 12s + 1, 16s + 1, whose period grows as the cube of s.
    let mut arcade = Headless::play("pile", false, SMALL);
    shows(arcade.press("c10^18↓62,248,745,993\n").settle(), "period is proved");
    assert!(!arcade.text().contains("Save it"));
}

#[test]
fn a_round_of_a_series_that_is_tried_again_says_that_it_is_practice() {
    let mut arcade = Headless::menu(SMALL);
    arcade.press("\n→").click_on("first to 2").press("\n\n");
    while !arcade.settle().text().contains("Review") {
        shows(&mut arcade, "Round 1");
        arcade.press("\n");
    }
    shows(arcade.click_on("Review").press("p").settle(), "Practice, for no point");
}
