//! Reads the arguments, and runs the command that they name.

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use fastrand::Rng;

use super::course::{self, PACK};
use super::failure::{Exit, Failure, complain, install_hooks};
use super::look::LookFlags;
use super::shell::{Shell, player_name, say, seed};
use super::{arcade, check, guess, hand_in, levels, play, players, print, puzzle, report, solve, table, wythoff};
use crate::play::PlayerName;
use crate::store::Home;

const EXAMPLES: &str = "\
Examples:
  nimcade                                   open the arcade
  nimcade first-steps                       take a course, or open a file of levels
  nimcade play pennies-16 --vs computer     start a level at once
  nimcade play nim piles=3,5,7 last=loses   play by your own rules
  nimcade puzzle                            today's five puzzles
  nimcade solve wythoff piles=14,11         who wins, and how
  nimcade wythoff 8 13                      browse Wythoff's P-positions
  nimcade guess count-20 --rule n%4=0       test your own rule
  nimcade table kayles-11 --to 100          list nim-values
  nimcade check week3.toml                  check a file of levels
  nimcade print count-20 -o sheet.pdf       make a worksheet
  nimcade --theme light                     for a projector";

/// A terminal arcade of Nim, Wythoff's game and other maths-circle games, with an exact solver.
#[derive(Parser)]
#[command(name = "nimcade", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Whose stars and work to use. A new name makes a new player
    #[arg(long, global = true, value_name = "NAME", value_parser = player_name)]
    player: Option<PlayerName>,
    /// Make random starts and the computer's moves repeatable, or choose a worksheet's positions
    #[arg(long, global = true, value_name = "N", value_parser = seed)]
    seed: Option<u64>,
    #[command(flatten)]
    look: LookFlags,
}

#[derive(Subcommand)]
enum Command {
    /// Play one level
    Play(play::PlayArgs),
    /// Try today's five puzzles, or print them
    Puzzle(puzzle::PuzzleArgs),
    /// Browse the P-positions of Wythoff's game
    Wythoff(wythoff::WythoffArgs),
    /// Say who wins, and with which moves
    Solve(solve::SolveArgs),
    /// Test your rule for which positions are safe to leave, or find one
    Guess(guess::GuessArgs),
    /// Print nim-values or P-positions and their period, or who wins as a key varies
    Table(table::TableArgs),
    /// Make a PDF of worksheets, or the teacher's key to them
    Print(print::PrintArgs),
    /// List the levels
    Levels(levels::LevelsArgs),
    /// List the players, or rename or remove one
    Players(players::PlayersArgs),
    /// Find every fault in level files, and say who wins each level
    Check(check::CheckArgs),
    /// Write a file of your work on a pack, for your teacher
    HandIn(hand_in::HandInArgs),
    /// Show a class's hand-ins: stars, games and rules, all checked again
    Report(report::ReportArgs),
    /// Print completions for a shell
    #[command(after_help = "Example:\n  nimcade completions bash > ~/.local/share/bash-completion/completions/nimcade")]
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    #[command(after_help = "Example:\n  nimcade man > nimcade.1")]
    Man,
}

impl Command {
    /// For the report of a failure, to follow "while".
    fn doing(command: Option<&Command>) -> &'static str {
        match command {
            None | Some(Command::Play(_) | Command::Wythoff(_)) => "running the arcade",
            Some(Command::Puzzle(_)) => "setting the puzzles",
            Some(Command::Solve(_)) => "solving a game",
            Some(Command::Guess(_)) => "testing a rule",
            Some(Command::Table(_)) => "printing a table",
            Some(Command::Print(_)) => "making a PDF",
            Some(Command::Levels(_)) => "listing the levels",
            Some(Command::Players(_)) => "looking after the players",
            Some(Command::Check(_)) => "checking files",
            Some(Command::HandIn(_)) => "handing in",
            Some(Command::Report(_)) => "making a report",
            Some(Command::Completions { .. }) => "printing the completions",
            Some(Command::Man) => "printing the manual page",
        }
    }
}

fn program() -> clap::Command {
    Cli::command().arg(course::argument())
}

/// The arguments, and any pack among them.
fn parse() -> Result<(Cli, Option<String>), clap::Error> {
    let mut matches = program().try_get_matches()?;
    let pack = matches.remove_one::<String>(PACK);
    match Cli::from_arg_matches(&matches)? {
        Cli { command: Some(_), .. } if pack.is_some() => {
            let why =
                "A pack comes after its command, as in `nimcade check week3.toml`. By itself, it opens as a course.";
            Err(program().error(clap::error::ErrorKind::ArgumentConflict, why))
        }
        cli => Ok((cli, pack)),
    }
}

/// Runs the `nimcade` program on this process's arguments.
pub fn run() -> ExitCode {
    if let Some(why) = Cli::try_parse().err().as_ref().and_then(course::mistyped) {
        return complain(why.trim_start_matches("error: "));
    }
    let (cli, pack) = match parse() {
        Ok(parsed) => parsed,
        Err(usage) if usage.use_stderr() => return complain(usage.render().to_string().trim_start_matches("error: ")),
        Err(help) => return help.print().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS),
    };
    let doing = Command::doing(cli.command.as_ref());
    install_hooks(doing);
    let rng = cli.seed.map_or_else(Rng::new, Rng::with_seed);
    let mut shell = Shell { look: cli.look, home: Home::find(), player: cli.player, rng };
    if let Err(why) = shell.choose_player() {
        return Failure::from(why).report(doing);
    }
    let exit = match cli.command {
        None => match pack {
            Some(pack) => course::run(&pack, shell),
            None => arcade::open(shell.library(), shell, None),
        },
        Some(Command::Play(play)) => play.run(shell),
        Some(Command::Wythoff(wythoff)) => wythoff.run(shell),
        Some(Command::Puzzle(puzzle)) => puzzle.run(shell),
        Some(Command::Solve(solve)) => solve.run(shell),
        Some(Command::Guess(guess)) => guess.run(shell),
        Some(Command::Table(table)) => table.run(shell),
        Some(Command::Print(print)) => print.run(&shell, cli.seed),
        Some(Command::Check(check)) => check.run(shell),
        Some(Command::HandIn(hand_in)) => hand_in.run(&shell),
        Some(Command::Report(report)) => report.run(shell),
        Some(Command::Completions { shell }) => {
            // Into memory first, since clap_complete panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "nimcade", &mut script);
            say(String::from_utf8_lossy(&script))
        }
        Some(Command::Players(players)) => players.run(&shell),
        Some(Command::Man) => man_page(),
        Some(Command::Levels(levels)) => levels.run(&shell),
    };
    exit.unwrap_or_else(|failure| failure.report(doing))
}

/// One page for the whole program, with a section for each command.
fn man_page() -> Exit {
    let (mut program, mut page) = (program(), Vec::new());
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
