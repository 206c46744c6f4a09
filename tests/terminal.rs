//! The real binary in a pseudo-terminal: whole games, and every way out.

#![cfg(unix)]

mod common;

use common::Home;
use common::pty::Pty;
use nix::sys::signal::Signal;

fn playing(home: &Home, arguments: &str) -> Pty {
    let mut pty = Pty::spawn(home.command(&format!("play {arguments}")));
    pty.expect("turn");
    pty
}

#[test]
fn three_presses_of_enter_start_a_game() {
    let home = Home::new();
    Pty::spawn(home.command("")).expect("quit").send("\r\r\r").expect("Your turn");
}

#[test]
fn the_right_strategy_beats_the_perfect_computer_by_keyboard() {
    let home = Home::new();
    let mut pty = playing(&home, "pennies-16 --vs computer --skill perfect --seed 1");
    let offered =
        |pty: &Pty| pty.text().split("Your turn · Take 1, leaving ").nth(1)?.split(' ').next()?.parse::<usize>().ok();
    for safe in [15, 10, 5, 0] {
        // Only a position after the computer's reply has fewer than five to go to the next safe one.
        pty.wait_until("the next turn", |pty| {
            !pty.read(100) && offered(pty).is_some_and(|left| (safe..safe + 4).contains(&left))
        });
        let more = offered(&pty).unwrap() - safe;
        pty.send(&"\x1b[C".repeat(more)).expect(&format!("Take {}, leaving {safe} ", more + 1)).send("\r");
    }
    assert!(pty.expect("You win").send("q").exit_status().success());
    let line = pty.text().replace('\n', "");
    let moves = line.split('"').nth(1).unwrap();
    assert!(line.starts_with("nimcade play pennies-16 --vs computer"), "{line}");
    assert_eq!(home.json(&format!("solve pennies-16 --moves '{moves}'"))["winner"], 1);
}

#[test]
fn two_people_play_a_game_by_mouse() {
    let home = Home::new();
    let mut pty = playing(&home, "rook size=2 start=b2 --vs human --names Ada,Ben");
    pty.click(36, 17).expect("Ben's turn").click(18, 17).expect("Ben wins");
}

#[test]
fn every_way_out_restores_the_terminal() {
    type WayOut = fn(&mut Pty) -> &mut Pty;
    let ways: [(WayOut, i32); 5] = [
        (|pty| pty.send("q"), 0),
        (|pty| pty.send("\x03"), 0),
        (|pty| pty.signal(Signal::SIGTERM), 143),
        (|pty| pty.signal(Signal::SIGINT), 130),
        (|pty| pty.signal(Signal::SIGHUP), 129),
    ];
    for (leave, status) in ways {
        let home = Home::new();
        let mut pty = playing(&home, "nim --vs human");
        assert!(!pty.is_restored());
        assert_eq!(leave(&mut pty).exit_status().code(), Some(status));
        assert!(pty.is_restored(), "after exit status {status}");
    }
}

#[test]
fn the_program_ends_when_its_terminal_closes() {
    for _ in 0..5 {
        let status = playing(&Home::new(), "nim --vs human").close().exit_status();
        assert!(matches!(status.code(), Some(0 | 129)), "{status}");
    }
}

#[test]
fn a_small_window_asks_for_room_and_keeps_the_game() {
    let home = Home::new();
    let mut pty = playing(&home, "pennies-16 --vs human --moves 3");
    pty.resize(60, 20).expect("make room").resize(120, 40).expect("13 pennies");
}

#[test]
fn a_board_at_rest_writes_nothing() {
    let home = Home::new();
    let mut pty = playing(&home, "nim --vs human");
    pty.send("\r").expect("Player 2's turn").wait_until("silence", |pty| !pty.read(1200));
    assert!(!pty.read(1200));
}

#[test]
fn a_paste_never_runs_as_commands() {
    let home = Home::new();
    let mut pty = playing(&home, "pennies-16 --vs human");
    pty.send("\x1b[200~\r\rq\x1b[201~:\x1b[200~3\n\x1b[201~").expect("Take 3, leaving 13");
}

#[test]
fn changed_rules_are_saved_as_a_level() {
    let home = Home::new();
    let mut pty = playing(&home, "nim --vs human");
    pty.send("c2,2\t\t\t\tTwins\r").expect("Saved");
    assert_eq!(home.json("solve my-twins")["winner"], 2);
}

#[test]
fn a_killed_game_continues_with_its_names_and_history() {
    let home = Home::new();
    let mut pty = playing(&home, "pennies-16 --vs human --names Ada,Ben");
    pty.send("3\r4\r").expect("Ben took 4").signal(Signal::SIGKILL).exit_status();
    Pty::spawn(home.command("")).expect("› Continue").send("\r").expect("Ben took 4").send("u").expect("Ada took 3");
}

#[test]
fn stars_maps_and_the_set_up_outlast_the_program() {
    let home = Home::new();
    let mut pty = Pty::spawn(home.command("play nim-one --skill perfect --names Ada"));
    pty.expect("Next").send("\r\rm\rm0\r").expect("A new star").send("q").exit_status();
    let mut pty = Pty::spawn(home.command(""));
    pty.expect("First steps in Nim")
        .send("\x1b[D")
        .expect("★★☆")
        .send("\r")
        .expect("Ada")
        .send("\r\rm")
        .expect("0 is circled");
}

#[test]
fn the_game_plays_on_where_it_cannot_save() {
    let home = Home::new();
    let mut command = home.command("play pennies-16 --vs human");
    command.env("NIMCADE_HOME", home.write("file", "").join("home"));
    Pty::spawn(command).expect("cannot save").send("3\r").expect("Player 1 took 3");
}

/// The parameters of every SGR sequence that the program has sent.
fn styles(pty: &Pty) -> Vec<String> {
    let text = String::from_utf8_lossy(&pty.bytes).into_owned();
    let parameters = |rest: &str| {
        Some(
            rest.split_once(|c: char| c.is_ascii_alphabetic())
                .filter(|(head, _)| rest[head.len()..].starts_with('m'))?
                .0
                .to_string(),
        )
    };
    text.split("\x1b[").skip(1).filter_map(parameters).collect()
}

#[test]
fn colour_follows_the_terminal() {
    type IsAllowed = fn(&str) -> bool;
    let terminals: [(&[(&str, &str)], IsAllowed); 4] = [
        (&[], |style| style.contains("8;2;")),
        (&[("COLORTERM", "")], |style| style.contains("8;5;")),
        (&[("COLORTERM", ""), ("TERM", "linux")], |style| {
            style.split(';').all(|code| matches!(code.parse(), Ok(30..=37 | 40..=47 | 90..=97)))
        }),
        (&[("NO_COLOR", "1")], |style| style.ends_with(";7")),
    ];
    for (environment, is_allowed) in terminals {
        let home = Home::new();
        let mut command = home.command("play chocolate --vs human");
        command.envs(environment.iter().copied());
        let mut pty = Pty::spawn(command);
        pty.expect("turn").send("tttq").exit_status();
        let mut sent = styles(&pty);
        sent.retain(|style| !["0", "0;1"].contains(&style.as_str()));
        assert!(!sent.is_empty());
        assert_eq!(sent.iter().find(|style| !is_allowed(style)), None, "{environment:?}");
    }
}

#[test]
fn a_setting_is_kept_beside_the_users_comments_and_a_flag_overrides_it() {
    let home = Home::new();
    let file = home.write("config.toml", "# For room 4\r\nTheme = 'Light' # the projector\r\n");
    let mut pty = Pty::spawn(home.command("--mouse off"));
    pty.expect("quit").send("o").expect("› light ‹").send("ljjjl").expect("> on <");
    assert_eq!(pty.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    pty.send("q").exit_status();
    assert_eq!(
        std::fs::read_to_string(file).unwrap(),
        "# For room 4\r\nTheme = \"colour-blind\" # the projector\r\nascii = true\r\n"
    );
    let mut pty = playing(&home, "rook --vs human --names Zoë,李");
    assert!(pty.send("ttt").expect("Hint").bytes.is_ascii());
}

#[test]
fn ctrl_z_suspends_and_fg_redraws() {
    let home = Home::new();
    let mut shell = std::process::Command::new("sh");
    let script = format!("'{}' play pennies-16 --vs human --moves 3; echo stopped; read line; fg", common::BINARY);
    shell.args(["-mc", &script]).env("NIMCADE_HOME", home.path());
    let mut pty = Pty::spawn(shell);
    assert!(pty.expect("13 pennies").send("\x1a").expect("stopped").is_restored());
    pty.send("\r").expect("13 pennies").send("2\r").expect("11 pennies");
    assert!(pty.send("q").exit_status().success() && pty.is_restored());
}

#[test]
fn a_broken_file_hides_only_itself() {
    let home = Home::new();
    home.write("levels/bad.toml", "game = 'nim'\npiles = -1");
    home.write(
        "levels/good.toml",
        (0..1000).map(|level| format!("[[level]]\ngame = 'nim'\ntitle = '第{level}課'\n")).collect::<String>(),
    );
    Pty::spawn(home.command(""))
        .expect("1 file broken")
        .send("\x1b[F")
        .expect("bad.toml:2")
        .expect("negative")
        .expect("第999課");
}
