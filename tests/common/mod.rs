//! Runs the real binary, with a home folder of its own.

#![allow(dead_code, reason = "each test file uses its own part of this")]

#[cfg(unix)]
pub mod pty;

use std::path::{Path, PathBuf};
use std::process::Command;

use nimcade::Headless;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_nimcade");

pub const SMALL: (u16, u16) = (80, 24);
pub const LARGE: (u16, u16) = (140, 40);

#[track_caller]
pub fn shows(arcade: &mut Headless, words: &str) {
    let text = arcade.text();
    assert!(text.contains(words), "{words:?} is not on the screen:\n{text}");
}

/// The moves of the game last played.
pub fn moves(arcade: &Headless) -> String {
    arcade.reopen_line().unwrap().split('"').nth(1).unwrap().to_string()
}

pub struct Home(TempDir);

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Home {
        Home(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, content).unwrap();
        path
    }

    /// `line` is split as a shell would split it.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.args(shlex::split(line).unwrap()).env("NIMCADE_HOME", self.path()).current_dir(self.path());
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        let output = self.command(line).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }

    pub fn json(&self, line: &str) -> serde_json::Value {
        let ran = self.run(&format!("{line} --json"));
        serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{line}: {}{}", ran.out, ran.err))
    }

    /// Asserts exit status 2, and a clean message that holds all these words.
    pub fn refuses(&self, line: &str, words: &[&str]) {
        let Ran { status, out, err } = self.run(line);
        assert_eq!((status, out.as_str()), (2, ""), "{line}: {err}");
        assert!(words.iter().all(|word| err.contains(word)), "{line}: {err}");
        assert!(!err.chars().any(|c| c.is_control() && c != '\n') && !err.contains("panicked"), "{line}: {err:?}");
    }
}
