use clap::Args;
use serde::Serialize;

use super::arcade;
use super::failure::Exit;
use super::shell::{Shell, say};
use crate::play::riddles::{Ask, Day, five_of};
use crate::ui::{self, Route};

#[derive(Args)]
#[command(after_help = "Examples:\n  nimcade puzzle\n  nimcade puzzle --date 2027-03-14 --json")]
pub struct PuzzleArgs {
    /// Another day's five. They do not count for the streak [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", allow_hyphen_values = true)]
    date: Option<Day>,
    /// Print them as a JSON list, with the arguments that open each in `solve` or `play`
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listing {
    ask: Ask,
    args: Vec<String>,
}

impl PuzzleArgs {
    pub fn run(self, shell: Shell) -> Exit {
        if !self.json {
            return arcade::open(shell.library(), shell, Some(Route::FiveOf(self.date)));
        }
        let five = five_of(self.date.unwrap_or_else(ui::today));
        let listings: Vec<Listing> =
            five.iter().map(|riddle| Listing { ask: riddle.ask, args: riddle.args() }).collect();
        say(serde_json::to_string(&listings).map_err(std::io::Error::from)?)
    }
}
