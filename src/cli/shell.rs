//! What every command works with.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::Args;
use fastrand::Rng;

use super::failure::{Exit, show};
use super::look::LookFlags;
use crate::english::{list, quoted};
use crate::error::Error;
use crate::levels::{Found, Library};
use crate::play::{PlayerName, Playthrough};
use crate::store::{Home, NotChanged, PlayerList, Store};

#[derive(Args)]
pub struct LevelArgs {
    /// A level's id, a game's name, a .toml file, or FILE#id
    level: String,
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

pub fn player_name(text: &str) -> Result<PlayerName, String> {
    PlayerName::new(text)
}

/// For the middle of a sentence.
pub fn names_in(players: &PlayerList) -> String {
    list(players.players.iter().map(|player| quoted(player.name.as_str())), "and")
}

/// `check` shows the rest.
const MOST_WARNINGS: usize = 3;

pub struct Shell {
    pub home: Option<Home>,
    /// From `--player`. The home is then theirs.
    pub player: Option<PlayerName>,
    pub rng: Rng,
    pub look: LookFlags,
}

impl Shell {
    /// Turns to the folder of the player that was asked for, and makes that player if need be.
    pub fn choose_player(&mut self) -> Result<(), Error> {
        let (Some(home), Some(name)) = (&self.home, &self.player) else { return Ok(()) };
        let find = || PlayerList::read(home).called(name).map(|player| player.number);
        let number = match find() {
            Some(number) => number,
            None => match PlayerList::add(home, name) {
                Ok(number) => {
                    // So that a slip of the fingers is noticed.
                    if io::stderr().is_terminal() {
                        let _ = writeln!(io::stderr(), "nimcade: {name} is a new player.");
                    }
                    number
                }
                // Another running copy may just have made them.
                Err(why @ NotChanged::NameTaken(_)) => find().ok_or_else(|| Error::new(why))?,
                Err(why) => return Err(Error::new(why)),
            },
        };
        self.home = Some(home.of(number));
        Ok(())
    }

    /// The files of the player that was asked for, or of the only one. It never guesses among several.
    pub fn store(&self) -> Result<Store, Error> {
        match (&self.home, &self.player) {
            (Some(home), Some(_)) => Ok(Store::open(Some(home.clone()))),
            (Some(home), None) => {
                let players = PlayerList::read(home);
                let ask = || format!("Which player? There are {}. Add --player NAME.", names_in(&players));
                let number = players.sole_number().ok_or_else(|| Error::new(ask()))?;
                Ok(Store::open(Some(home.of(number))))
            }
            (None, name) => {
                let mut store = Store::open(None);
                name.iter().try_for_each(|name| store.rename_player(name.clone())).map_err(Error::new)?;
                Ok(store)
            }
        }
    }

    pub fn library(&self) -> Library {
        Home::library(self.home.as_ref())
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
