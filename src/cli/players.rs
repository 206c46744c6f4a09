use std::io::{self, BufRead, IsTerminal, Write};
use std::process::ExitCode;

use clap::Args;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::failure::Exit;
use super::shell::{Shell, names_in, player_name, say};
use crate::english::{Noun, joined, plain, quoted};
use crate::error::Error;
use crate::play::PlayerName;
use crate::store::{Home, PlayerEntry, PlayerList};
use crate::ui;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  nimcade players --player Ada\n  nimcade players --player Ben --json\n  nimcade players --player Zoe --rename Zoe Zoë"
)]
pub struct PlayersArgs {
    /// Print a JSON list
    #[arg(long, conflicts_with_all = ["rename", "remove"])]
    json: bool,
    /// Give a player another name. Their stars and work stay theirs
    #[arg(long, num_args = 2, value_names = ["OLD", "NEW"], value_parser = player_name, action = clap::ArgAction::Set)]
    rename: Vec<PlayerName>,
    /// Remove a player, after a warning. Their files are set aside
    #[arg(long, value_name = "NAME", value_parser = player_name, conflicts_with = "rename")]
    remove: Option<PlayerName>,
    /// Remove without asking
    #[arg(long, requires = "remove")]
    yes: bool,
}

#[derive(Serialize)]
struct Listing {
    name: PlayerName,
    stars: u64,
    streak: u64,
}

impl PlayersArgs {
    pub fn run(self, shell: &Shell) -> Exit {
        let no_home = || Error::new("There is no home folder to keep players in. Set NIMCADE_HOME to a folder.");
        let home = shell.home.as_ref().ok_or_else(no_home)?;
        let (list, library) = (PlayerList::read(home), shell.library());
        let listing = |player: &PlayerEntry| {
            let record = player.record(home, &library);
            let (stars, streak) = (record.tally(&library).won as u64, record.puzzles.streak(ui::today()));
            Listing { name: player.name.clone(), stars, streak }
        };
        if let [old, new] = &self.rename[..] {
            let player = find(&list, old)?;
            PlayerList::rename(&home.of(player.number), new).map_err(Error::new)?;
            return say(format!("{} is now called {new}.", player.name));
        }
        if let Some(name) = &self.remove {
            let player = find(&list, name)?;
            return self.remove(&home.of(player.number), &listing(player));
        }
        let listings: Vec<Listing> = list.players.iter().map(listing).collect();
        match self.json {
            true => say(serde_json::to_string(&listings).map_err(io::Error::from)?),
            false => say(table(&listings)),
        }
    }

    fn remove(&self, home: &Home, Listing { name, stars, .. }: &Listing) -> Exit {
        let warning = name.warning_of_removal(*stars);
        if !self.yes {
            if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
                return Err(Error::new(format!("{warning} To go ahead, add --yes.")).into());
            }
            write!(io::stderr(), "{warning}\nRemove {name}? [y/N] ")?;
            let answer = io::stdin().lock().lines().next().and_then(Result::ok).unwrap_or_default();
            if !["y", "yes"].contains(&answer.trim().to_lowercase().as_str()) {
                return say(format!("{name} stays.")).map(|_| ExitCode::FAILURE);
            }
        }
        let kept = PlayerList::remove(home).map_err(Error::new)?;
        say(format!("{name} is removed. Their files are set aside in {}", plain(&kept.to_string_lossy())))
    }
}

fn find<'a>(list: &'a PlayerList, name: &PlayerName) -> Result<&'a PlayerEntry, Error> {
    list.called(name).ok_or_else(|| {
        let others = match list.players.len() {
            0 => "There are no players yet.".into(),
            1 => format!("The only player is {}.", names_in(list)),
            _ => format!("The players are {}.", names_in(list)),
        };
        Error::new(format!("There is no player called {}. {others}", quoted(name.as_str())))
    })
}

fn table(listings: &[Listing]) -> String {
    let Some(widest) = listings.iter().map(|listing| listing.name.as_str().width()).max() else {
        return "There are no players yet. To make one: nimcade --player NAME".into();
    };
    let line = |Listing { name, stars, streak }: &Listing| {
        let gap = " ".repeat(widest - name.as_str().width());
        let streak = if *streak > 0 { format!(", {streak}-day streak") } else { String::new() };
        format!("{name}{gap}  {}{streak}", Noun("star", "stars").count(*stars))
    };
    joined(listings.iter().map(line), "\n")
}
