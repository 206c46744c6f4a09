//! The command line: one file for each command.

mod guess;
mod levels;
mod meter;
mod play;
mod solve;
mod table;
mod wythoff;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use fastrand::Rng;

use crate::levels::Library;
use crate::store::Home;
use crate::tui::Opening;
use crate::words::plain;
use crate::{Error, Puzzle};

const EXAMPLES: &str = "\
Examples:
  nimcade                                   open the arcade
  nimcade play pennies-16 --vs computer     start a level at once
  nimcade play nim piles=3,5,7 last=loses   play by your own rules
  nimcade solve wythoff piles=14,11         who wins, and how
  nimcade wythoff 8 13                      browse Wythoff's P-positions";

/// A terminal arcade of Nim, Wythoff's game and other maths-circle games, with an exact solver.
#[derive(Parser)]
#[command(name = "nimcade", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Make random starts and the computer's moves repeatable
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Subcommand)]
enum Command {
    /// Play one level
    Play(play::Play),
    /// Browse the P-positions of Wythoff's game
    Wythoff(wythoff::Wythoff),
    /// Say who wins, and with which moves
    Solve(solve::Solve),
    /// Test your rule for which positions are safe to leave
    Guess(guess::Guess),
    /// Print nim-values or P-positions, and find their period
    Table(table::Table),
    /// List the levels
    Levels(levels::Levels),
}

#[derive(Args)]
struct LevelArgs {
    /// A level's id, a game's name, a .toml file, or FILE#id
    level: String,
    /// Keys to change, such as piles=17,11,8 or last=loses
    #[arg(value_name = "KEY=VALUE")]
    overrides: Vec<String>,
}

/// Reads the value of `--to`. A command says for itself what is too large.
fn bound(text: &str) -> Result<u64, &'static str> {
    let number = crate::games::keys::whole_number(text).ok_or("use a whole number, like 1000 or 10^6")?;
    Ok(u64::try_from(number).unwrap_or(u64::MAX))
}

/// What every command works with.
struct Shell {
    home: Option<Home>,
    rng: Rng,
}

impl Shell {
    fn library(&self) -> Library {
        Library::load(self.home.as_ref())
    }

    /// The level, with these moves played. Nothing is solved yet.
    fn puzzle(&mut self, library: &Library, args: &LevelArgs, moves: &[String]) -> Result<Puzzle, Error> {
        let mut puzzle = Puzzle::begin(&library.find(&args.level, &args.overrides)?, &mut self.rng);
        puzzle.play(&moves.join(" "))?;
        Ok(puzzle)
    }
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Input(#[from] Error),
    #[error("The output could not be written: {0}.")]
    Output(#[from] io::Error),
}

type Outcome = Result<ExitCode, Failure>;

/// Prints a line. Unlike `println!`, it does not panic on a closed pipe.
fn say(text: impl std::fmt::Display) -> Outcome {
    writeln!(io::stdout().lock(), "{text}")?;
    Ok(ExitCode::SUCCESS)
}

/// Runs the `nimcade` program on this process's arguments.
pub fn run() -> ExitCode {
    // Before the terminal's own hook, which it would otherwise replace.
    let _ = color_eyre::config::HookBuilder::blank().install();
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(usage) if usage.use_stderr() => return complain(usage.render().to_string().trim_start_matches("error: ")),
        Err(help) => return help.print().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS),
    };
    let shell = Shell { home: Home::find(), rng: cli.seed.map_or_else(Rng::new, Rng::with_seed) };
    let outcome = match cli.command {
        None => play::open(shell.library(), shell, Opening::Menu),
        Some(Command::Play(play)) => play.run(shell),
        Some(Command::Wythoff(wythoff)) => wythoff.run(shell),
        Some(Command::Solve(solve)) => solve.run(shell),
        Some(Command::Guess(guess)) => guess.run(shell),
        Some(Command::Table(table)) => table.run(shell),
        Some(Command::Levels(levels)) => levels.run(&shell),
    };
    match outcome {
        Ok(code) => code,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => complain(&failure.to_string()),
    }
}

fn complain(message: &str) -> ExitCode {
    let lines = crate::words::joined(message.trim_end().lines().map(plain), "\n");
    let _ = writeln!(io::stderr(), "nimcade: {lines}");
    ExitCode::from(2)
}
