//! The real binary on terminals that can show pixels, and on those that are slow to.

#![cfg(unix)]

mod common;

use common::Home;
use common::pty::Pty;
use nix::sys::signal::Signal;

const KITTY_ANSWERS: &str = "\x1b_Gi=31;OK\x1b\\\x1bP>|kitty(0.40.1)\x1b\\\x1b[6;10;5t\x1b[?62;c";
const SIXEL_ANSWERS: &str = "\x1bP>|XTerm(379)\x1b\\\x1b[6;10;5t\x1b[?63;4c";
const ITERM_ANSWERS: &str = "\x1bP>|iTerm2 3.5.0\x1b\\\x1b[?62;4c";

const KITTY: &str = "\x1b_Ga=T";
const SIXEL: &str = "\x1bP9;1q";
const ITERM: &str = "\x1b]1337;File=";
const KITTY_CLEAR: &str = "\x1b_Ga=d,d=A";
const END_OF_FRAME: &str = "\x1b[?2026l";

fn pennies(home: &Home, flags: &str, answers: &'static str) -> Pty {
    let mut pty = Pty::spawn(home.command(format!("play pennies-16 --vs human {flags}").trim()));
    pty.attributes = answers;
    pty.expect("Take 1, leaving 15");
    pty
}

fn await_more<'a>(pty: &'a mut Pty, written: &str) -> &'a mut Pty {
    let before = pty.count(written);
    pty.wait_until(&format!("{written:?}"), |pty| pty.count(written) > before)
}

fn await_any<'a>(pty: &'a mut Pty, written: &str) -> &'a mut Pty {
    pty.wait_until(&format!("{written:?}"), |pty| pty.count(written) > 0)
}

#[test]
fn auto_draws_blocks_at_once_and_pixels_when_the_terminal_has_answered() {
    for (answers, picture) in [(KITTY_ANSWERS, KITTY), (SIXEL_ANSWERS, SIXEL), (ITERM_ANSWERS, ITERM)] {
        let home = Home::new();
        let mut pty = pennies(&home, "", "");
        assert!(pty.count("▄") > 0 && [KITTY, SIXEL, ITERM].iter().all(|picture| pty.count(picture) == 0));
        pty.attributes = answers;
        await_any(pty.send(answers), picture).send("2\r").expect("Player 1 took 2");
        assert!(pty.send("q").exit_status().success() && pty.is_restored() && !pty.has_unread_input());
    }
}

#[test]
fn a_flag_outranks_the_answers() {
    for (flags, picture) in
        [("--graphics sixel", SIXEL), ("--graphics half", "▄"), ("--colours 16", "▄"), ("--ascii", ".---.")]
    {
        let home = Home::new();
        let mut pty = pennies(&home, flags, KITTY_ANSWERS);
        await_any(pty.send("\r").expect("Player 1 took 1"), picture);
        assert_eq!(pty.count(KITTY), 0, "{flags}");
    }
}

#[test]
fn a_kept_protocol_is_used_only_where_the_terminal_offers_it() {
    const BOTH: &str = "\x1b_Gi=31;OK\x1b\\\x1b[?62;4c";
    for (kept, answers, shown) in
        [("sixel", BOTH, SIXEL), ("sixel", KITTY_ANSWERS, KITTY), ("kitty", SIXEL_ANSWERS, SIXEL), ("iterm", "", "▄")]
    {
        let home = Home::new();
        home.write("config.toml", format!("graphics = '{kept}'"));
        let mut pty = pennies(&home, "", answers);
        await_any(&mut pty, shown).send("\r").expect("Player 1 took 1");
        assert!([KITTY, SIXEL, ITERM].iter().all(|&picture| picture == shown || pty.count(picture) == 0), "{kept}");
    }
}

#[test]
fn pictures_are_gone_after_every_way_out() {
    type WayOut = fn(&mut Pty) -> &mut Pty;
    let ways: [WayOut; 4] = [
        |pty| pty.send("q"),
        |pty| pty.send("\x03"),
        |pty| pty.signal(Signal::SIGTERM),
        |pty| pty.signal(Signal::SIGHUP),
    ];
    for (answers, picture, clear) in [(KITTY_ANSWERS, KITTY, KITTY_CLEAR), (SIXEL_ANSWERS, SIXEL, "\x1b[2J")] {
        for leave in ways {
            let home = Home::new();
            let mut pty = pennies(&home, "", answers);
            leave(await_any(&mut pty, picture)).exit_status();
            let written = String::from_utf8_lossy(&pty.bytes);
            assert!(written.rfind(clear) > written.rfind(picture) && pty.is_restored() && !pty.has_unread_input());
        }
    }
}

#[test]
fn pictures_are_sent_again_whenever_the_terminal_may_have_lost_them() {
    let home = Home::new();
    let mut pty = pennies(&home, "", SIXEL_ANSWERS);
    await_any(&mut pty, SIXEL);
    type Upset = fn(&mut Pty) -> &mut Pty;
    let upsets: [Upset; 3] = [|pty| pty.send("\x0c"), |pty| pty.send("\x1a"), |pty| pty.resize(90, 30)];
    for upset in upsets {
        while pty.read(200) {}
        await_more(upset(&mut pty), SIXEL);
    }
    // A new font, whose cells are 7 by 13.
    pty.attributes = "\x1b[6;13;7t\x1b[?63;4c";
    await_any(pty.resize(80, 24), ";13#");
}

#[test]
fn a_terminal_that_falls_behind_gets_no_more_frames_and_its_keys_still_count() {
    let home = Home::new();
    let mut pty = pennies(&home, "--motion off", KITTY_ANSWERS);
    await_any(&mut pty, KITTY);
    while pty.read(300) {}
    let questions = pty.count("\x1b[c");
    pty.attributes = "";
    for owed in 1..=2 {
        pty.send("2\r").wait_until("a question", |pty| pty.count("\x1b[c") >= questions + owed);
    }
    let frames = pty.count(END_OF_FRAME);
    for _ in 0..3 {
        pty.send("2\r").read(150);
    }
    assert_eq!(pty.count(END_OF_FRAME), frames);
    pty.attributes = KITTY_ANSWERS;
    pty.send(&"\x1b[?62;c".repeat(2)).expect("Take 1, leaving 5");
}
