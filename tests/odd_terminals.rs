//! The real binary on slow, odd and untidy terminals.

#![cfg(unix)]

mod common;

use common::Home;
use common::pty::Pty;
use nix::sys::signal::Signal;

const HOVER: &str = "\x1b[<35;2;2M";

fn pennies(home: &Home) -> Pty {
    let mut pty = Pty::spawn(home.command("play pennies-16 --vs human"));
    pty.expect("Take 1, leaving 15");
    pty
}

/// Quits, and reads them from the line that would reopen the game.
fn moves(pty: &mut Pty) -> String {
    assert!(pty.send("q").exit_status().success());
    pty.text().replace('\n', "").split('"').nth(1).unwrap().into()
}

#[test]
fn a_lone_esc_acts_and_so_does_one_before_a_mouse_report() {
    let home = Home::new();
    pennies(&home).send("\x1b").expect("Every game here");
    let mut pty = pennies(&home);
    pty.send("t").expect("Hint").send(&format!("\x1b{HOVER}"));
    assert!(!pty.expect("t hint").text().contains("Move:"));
}

#[test]
fn a_move_at_the_end_of_a_long_burst_is_played() {
    let home = Home::new();
    pennies(&home).send(&(HOVER.repeat(350) + "3\r")).expect("Player 1 took 3");
}

#[test]
fn reports_on_their_way_never_reach_the_shell() {
    type WayOut = fn(&mut Pty) -> &mut Pty;
    let ways: [WayOut; 3] = [|pty| pty.send("q"), |pty| pty.send("\x03"), |pty| pty.signal(Signal::SIGTERM)];
    for leave in ways {
        let home = Home::new();
        let mut pty = pennies(&home);
        pty.attributes = "\x1b[<35;2;2M\x1b[<35;3;2M\x1b[?62c";
        leave(&mut pty).exit_status();
        assert!(pty.bytes.windows(3).any(|bytes| bytes == b"\x1b[c"));
        assert!(pty.is_restored() && !pty.has_unread_input() && !pty.text().contains("35;"), "{}", pty.text());
    }
}

#[test]
fn a_terminal_that_answers_nothing_is_still_given_back() {
    let home = Home::new();
    let mut pty = pennies(&home);
    pty.attributes = "";
    assert!(pty.send("q").exit_status().success() && pty.is_restored());
}

#[test]
fn a_held_key_plays_one_move_and_chosen_moves_all_count() {
    for (keys, played) in [("\r".repeat(14), "1"), (" ".repeat(14), "1"), ("2\r\r\r3\r\x1b[C\r".into(), "2 3 2")] {
        assert_eq!(moves(pennies(&Home::new()).send(&keys)), played);
    }
}

#[test]
fn a_terminal_of_no_size_is_played_on() {
    let home = Home::new();
    Pty::claiming(home.command("play nim --vs human"), 0, 0).expect("Player 1's turn");
    let mut command = home.command("");
    command.envs([("COLUMNS", "70"), ("LINES", "20")]);
    Pty::claiming(command, 0, 0).expect("and is 70x20");
}

#[test]
fn ctrl_l_paints_over_whatever_has_been_written() {
    let home = Home::new();
    let mut pty = pennies(&home);
    let before = pty.expect("Esc menu").text();
    pty.scribble("\x1b[5;1HBroadcast message").send("\x0c").wait_until("a whole frame", |pty| pty.text() == before);
}

#[test]
fn a_keypad_in_application_mode_types_and_enters() {
    let home = Home::new();
    pennies(&home).send("\x1bOs\x1bOM").expect("Player 1 took 3");
}

#[test]
fn a_non_blocking_terminal_is_waited_for() {
    let home = Home::new();
    let mut pty = pennies(&home);
    pty.make_non_blocking().resize(300, 100).send("\x0c");
    // Long enough for a frame to fill the terminal's buffer.
    std::thread::sleep(std::time::Duration::from_millis(300));
    pty.expect("The story").send("2\r").expect("took 2");
}

#[test]
fn a_locale_that_is_not_utf_8_gets_only_ascii() {
    let home = Home::new();
    let mut command = home.command("play rook --vs human --names Zoë,Иван");
    command.env("LANG", "ru_RU.KOI8-R");
    assert!(Pty::spawn(command).expect("Zoe").expect("Ivan").send("ttt").expect("Hint").bytes.is_ascii());
}

#[test]
fn signs_that_the_terminal_draws_too_wide_are_replaced() {
    let home = Home::new();
    let mut pty = Pty::spawn(home.command(""));
    pty.expect("☆☆☆").send("\x1b[1;3R\x1b[2;2R").expect("^v game").expect("q quit");
    assert!(!pty.text().contains(['☆', '─', '…']) && pty.screen().contents().contains('▄'));
    pty.send("\x1b[2;3R").wait_until("ASCII", |pty| pty.screen().contents().is_ascii());
}

#[test]
fn the_hidden_cursor_rests_on_the_choice() {
    let home = Home::new();
    let mut pty = Pty::spawn(home.command(""));
    for (keys, choice) in
        [("", "› Count to 20"), ("j", "› Ones and twos"), ("\r", "the computer"), ("\r\r", "Your turn")]
    {
        pty.send(keys).wait_until(choice, |pty| {
            let (row, col) = pty.screen().cursor_position();
            pty.screen().rows(col, 20).nth(row.into()).is_some_and(|rest| rest.contains(choice))
        });
        assert!(pty.screen().hide_cursor());
    }
}

#[test]
fn gnu_screen_gets_no_mouse_unless_a_flag_insists() {
    for (arguments, has_mouse) in [("play nim --vs human", false), ("play nim --vs human --mouse on", true)] {
        let home = Home::new();
        let mut command = home.command(arguments);
        command.env("STY", "1.pts-0");
        let mode = Pty::spawn(command).expect("turn").screen().mouse_protocol_mode();
        assert_eq!(mode != vt100::MouseProtocolMode::None, has_mouse);
    }
}
