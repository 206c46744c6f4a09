//! The program has no way to be made to panic, so this test runs itself in a pseudo-terminal, as the arcade and one
//! more thread.

#![cfg(unix)]

mod common;

use std::process::Command;

use common::Home;
use common::pty::Pty;
use nix::sys::signal::Signal;
use signal_hook::iterator::Signals;

const IS_THE_ARCADE: &str = "NIMCADE_TEST_PANICS";

fn arcade_that_panics_at_a_signal() {
    let mut signals = Signals::new([signal_hook::consts::SIGUSR1]).unwrap();
    std::thread::spawn(move || {
        signals.forever().next();
        panic!("the test's own panic");
    });
    nimcade::run();
}

/// The arguments `play nim` are both a command for the arcade, and a filter that this test's name passes.
#[test]
fn a_panic_during_play_is_reported_on_a_restored_terminal() {
    if std::env::var_os(IS_THE_ARCADE).is_some() {
        return arcade_that_panics_at_a_signal();
    }
    let (home, mut command) = (Home::new(), Command::new(std::env::current_exe().unwrap()));
    command.args(["play", "nim"]).env("NIMCADE_HOME", home.path()).envs([
        (IS_THE_ARCADE, "1"),
        ("RUST_TEST_NOCAPTURE", "1"),
        ("RUST_BACKTRACE", "0"),
    ]);
    let mut pty = Pty::spawn(command);
    assert!(!pty.expect("Play against").is_restored());
    assert_eq!(pty.signal(Signal::SIGUSR1).exit_status().code(), Some(101));
    let parts = ["the test's own panic", "while running the arcade", "choose Continue"];
    assert!(
        pty.is_restored() && parts.iter().all(|part| pty.text().replace('\n', "").contains(part)),
        "{}",
        pty.text()
    );
}
