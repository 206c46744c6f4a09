//! What every command works with.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Args;
use fastrand::Rng;

use super::failure::{Exit, show};
use super::look::LookFlags;
use crate::error::Error;
use crate::levels::{Course, Found, Library};
use crate::play::Playthrough;
use crate::store::Home;

#[derive(Args)]
pub struct LevelArgs {
    /// A level's id, a game's name, a .toml file, or FILE#id
    pub level: String,
    /// Keys to change, such as piles=17,11,8 or last=loses
    #[arg(value_name = "KEY=VALUE")]
    overrides: Vec<String>,
}

/// Reads the value of `--to`. A command says for itself what is too large.
pub fn bound(text: &str) -> Result<u64, &'static str> {
    let number = crate::params::whole_number(text).ok_or("use a whole number, like 1000 or 10^6")?;
    Ok(u64::try_from(number).unwrap_or(u64::MAX))
}

/// Reads the value of `--seed`.
pub fn seed(text: &str) -> Result<u64, &'static str> {
    let number = crate::params::whole_number(text).and_then(|number| u64::try_from(number).ok());
    number.ok_or("use a whole number from 0 to 10^18")
}

/// `check` shows the rest.
const MOST_WARNINGS: usize = 3;

pub struct Shell {
    pub home: Option<Home>,
    pub rng: Rng,
    pub look: LookFlags,
}

impl Shell {
    pub fn library(&self) -> Library {
        Home::library(self.home.as_ref())
    }

    /// Its warnings are shown.
    pub fn course(&self, library: &mut Library, pack: &str) -> Result<Course, Error> {
        library.open_course(pack).inspect(|course| course.warnings.iter().take(MOST_WARNINGS).for_each(show))
    }

    /// The level, with these moves played. Nothing is solved yet. Warnings are shown, and noted for the menu.
    pub fn playthrough(
        &mut self,
        library: &mut Library,
        args: &LevelArgs,
        moves: &[String],
    ) -> Result<Playthrough, Error> {
        let Found { level, warnings } = library.look_up(&args.level, &args.overrides)?;
        warnings.iter().take(MOST_WARNINGS).for_each(show);
        library.note(warnings);
        let mut playthrough = Playthrough::begin(&level, &mut self.rng);
        playthrough.play(&moves.join(" "))?;
        Ok(playthrough)
    }
}

/// Prints a line. Unlike `println!`, it does not panic on a closed pipe.
pub fn say(text: impl std::fmt::Display) -> Exit {
    writeln!(io::stdout().lock(), "{text}")?;
    Ok(ExitCode::SUCCESS)
}
