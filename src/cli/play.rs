use std::io::IsTerminal;
use std::process::ExitCode;

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};

use super::{LevelArgs, Outcome, Shell, say};
use crate::Error;
use crate::engine::Skill;
use crate::levels::Library;
use crate::tui::{self, Opening, Seats, Style};

#[derive(Args)]
#[command(
    after_help = "Examples:\n  nimcade play rook-8 --vs computer --skill perfect --first computer\n  nimcade play week3.toml#dishes --vs human --names Ada,Ben"
)]
pub struct Play {
    #[command(flatten)]
    level: LevelArgs,
    /// Whom to play. With this, the game starts at once
    #[arg(long, ignore_case = true)]
    vs: Option<Versus>,
    /// How well the computer plays [default: medium]
    #[arg(long, ignore_case = true)]
    skill: Option<Skill>,
    /// Who moves first against the computer [default: me]
    #[arg(long, ignore_case = true)]
    first: Option<First>,
    /// The players' names: yours first, or those of players 1 and 2
    #[arg(long, value_name = "A,B", allow_hyphen_values = true)]
    names: Option<String>,
    /// Moves to play first, separated by spaces
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    moves: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Versus {
    Computer,
    Human,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum First {
    Me,
    Computer,
}

impl ValueEnum for Skill {
    fn value_variants<'a>() -> &'a [Skill] {
        &Skill::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

impl Play {
    fn seats(&self) -> Result<Seats, Error> {
        let mut seats = Seats::default();
        seats.vs_computer = self.vs != Some(Versus::Human);
        seats.skill = self.skill.unwrap_or_default();
        seats.swapped = self.first == Some(First::Computer);
        if seats.swapped && !seats.vs_computer {
            return Err(Error::new(
                "--first computer needs a computer to play. Use --vs computer, or leave --first out.",
            ));
        }
        let names: Vec<&str> = self.names.iter().flat_map(|names| names.split(',')).collect();
        if names.len() > 2 {
            return Err(Error::new("--names takes two names with a comma between them, like --names Ada,Ben."));
        }
        names.iter().enumerate().for_each(|(side, name)| seats.rename(side, name));
        Ok(seats)
    }

    pub fn run(self, mut shell: Shell) -> Outcome {
        let (library, seats) = (shell.library(), self.seats()?);
        let puzzle = shell.puzzle(&library, &self.level, &self.moves)?;
        if puzzle.kit.game.may_be_refused() {
            // Refused here, a pile that cannot be solved gets its exit status.
            puzzle.prepare()?;
        }
        let opening = if self.vs.is_some() { Opening::Play(puzzle, seats) } else { Opening::SetUp(puzzle, seats) };
        open(library, shell, opening)
    }
}

/// Runs the full-screen arcade, and then says how to reopen the last game.
pub fn open(library: Library, shell: Shell, opening: Opening) -> Outcome {
    let style = Style::new(shell.look.settings(shell.home.as_ref())?);
    if !std::io::stdin().is_terminal()
        || !std::io::stdout().is_terminal()
        || std::env::var("TERM").is_ok_and(|term| term == "dumb")
    {
        let why = "The arcade needs a terminal for its input and output. In a script, use `nimcade solve`.";
        return Err(Error::new(why).into());
    }
    let farewell = tui::run(shell.home, style, library, shell.rng, opening)?;
    if let Some(line) = farewell.reopen {
        // After a hang-up there is nobody to tell.
        let _ = say(line);
    }
    Ok(farewell.signal.map_or(ExitCode::SUCCESS, |signal| ExitCode::from(128 + signal)))
}
