//! The command line: one file for each command.

mod check;
mod guess;
mod levels;
mod look;
mod meter;
mod play;
mod solve;
mod table;
mod wythoff;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Args, CommandFactory, Parser, Subcommand};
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
  nimcade wythoff 8 13                      browse Wythoff's P-positions
  nimcade guess count-20 --rule n%4=0       test your own rule
  nimcade table kayles-11 --to 100          list nim-values
  nimcade check week3.toml                  check a file of levels
  nimcade --theme light                     for a projector";

/// A terminal arcade of Nim, Wythoff's game and other maths-circle games, with an exact solver.
#[derive(Parser)]
#[command(name = "nimcade", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Make random starts and the computer's moves repeatable
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    look: look::Look,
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
    /// Find every fault in level files, and say who wins each level
    Check(check::Check),
    /// Print completions for a shell
    #[command(after_help = "Example:\n  nimcade completions bash > ~/.local/share/bash-completion/completions/nimcade")]
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    #[command(after_help = "Example:\n  nimcade man > nimcade.1")]
    Man,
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
    look: look::Look,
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
    let shell = Shell { look: cli.look, home: Home::find(), rng: cli.seed.map_or_else(Rng::new, Rng::with_seed) };
    let outcome = match cli.command {
        None => play::open(shell.library(), shell, Opening::Menu),
        Some(Command::Play(play)) => play.run(shell),
        Some(Command::Wythoff(wythoff)) => wythoff.run(shell),
        Some(Command::Solve(solve)) => solve.run(shell),
        Some(Command::Guess(guess)) => guess.run(shell),
        Some(Command::Table(table)) => table.run(shell),
        Some(Command::Check(check)) => check.run(shell),
        Some(Command::Completions { shell }) => {
            // Into memory first, since clap_complete panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "nimcade", &mut script);
            say(String::from_utf8_lossy(&script))
        }
        Some(Command::Man) => man_page(),
        Some(Command::Levels(levels)) => levels.run(&shell),
    };
    match outcome {
        Ok(code) => code,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => complain(&failure.to_string()),
    }
}

/// One page for the whole program, with a section for each command.
fn man_page() -> Outcome {
    let (mut program, mut page) = (Cli::command(), Vec::new());
    let whole = clap_mangen::Man::new(program.clone());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    for command in program.get_subcommands_mut() {
        let mut section = Vec::new();
        let part = clap_mangen::Man::new(command.clone().bin_name(format!("nimcade {}", command.get_name())));
        part.render_synopsis_section(&mut section)?;
        part.render_description_section(&mut section)?;
        part.render_options_section(&mut section)?;
        writeln!(page, ".SH NIMCADE {}", command.get_name().to_uppercase())?;
        String::from_utf8_lossy(&section)
            .lines()
            .try_for_each(|line| writeln!(page, "{}", if line.starts_with(".SH") { ".PP" } else { line }))?;
    }
    let examples = EXAMPLES.trim_start_matches("Examples:").replace('-', "\\-");
    say(format!("{}.SH EXAMPLES\n.nf{examples}\n.fi", String::from_utf8_lossy(&page)))
}

fn complain(message: &str) -> ExitCode {
    let lines = crate::words::joined(message.trim_end().lines().map(plain), "\n");
    let _ = writeln!(io::stderr(), "nimcade: {lines}");
    ExitCode::from(2)
}
