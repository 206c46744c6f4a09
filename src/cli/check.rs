use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use super::failure::{Exit, complain, show};
use super::meter::watch;
use super::shell::{Shell, say};
use super::solve;
use crate::diagnostic::{Diagnostic, Severity};
use crate::english::{Noun, joined, plain};
use crate::error::Error;
use crate::levels::Pack;
use crate::play::{Appraisal, Playthrough};
use crate::store::{CONFIG_FILE, config};

#[derive(Args)]
#[command(after_help = "Example:\n  nimcade check week3.toml")]
pub struct CheckArgs {
    /// Level files, courses, or config.toml
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

const OVER_AT_THE_START: &str =
    "This level is over before its first move. Change its keys so that player 1 has a move.";

const MOST_MOVES_SHOWN: usize = 12;

/// The rules as the program reads them, and the first moves.
fn rules_and_moves(playthrough: &Playthrough) -> [String; 2] {
    let (rules, now) = (&playthrough.game.rules, playthrough.now());
    let moves = joined(rules.moves(now).take(MOST_MOVES_SHOWN), " ");
    let moves = match rules.move_count(now).saturating_sub(MOST_MOVES_SHOWN as u64) {
        _ if moves.is_empty() => "none".into(),
        0 => moves,
        _ => format!("{moves} and more"),
    };
    [format!("Rules: {}", rules.whole_rule()), format!("First moves: {moves}")]
}

/// Who wins, and how. Of a game that the level itself defines, also what it has come out as.
fn in_words(playthrough: &Playthrough, appraisal: &Appraisal) -> String {
    let mut lines: Vec<String> = solve::in_words(playthrough, &appraisal.solution).lines().map(String::from).collect();
    if playthrough.spec.is_invented() {
        lines.splice(1..1, rules_and_moves(playthrough));
        lines.extend(appraisal.pattern.clone());
    }
    lines.extend(appraisal.rule.clone().and_then(Result::ok));
    lines.join("\n    ")
}

/// Under any ending that an editor has added, too.
fn is_settings(file: &Path) -> bool {
    [
        file.file_name(),
        file.file_stem().filter(|_| file.extension().is_some_and(|own| !own.eq_ignore_ascii_case("toml"))),
    ]
    .into_iter()
    .flatten()
    .any(|name| name.eq_ignore_ascii_case(CONFIG_FILE))
}

/// Says what is sound, and returns what is not.
fn check(file: &Path, shell: &mut Shell) -> std::io::Result<Vec<Diagnostic>> {
    let name = plain(&file.display().to_string());
    if is_settings(file) {
        let diagnostics = config::read(file).map_or_else(|faults| faults, |(_, warnings)| warnings);
        if diagnostics.is_empty() {
            writeln!(std::io::stdout(), "{name}: the settings are sound.")?;
        }
        return Ok(diagnostics);
    }
    let pack = Pack::read(file);
    let mut diagnostics = [&pack.diagnostics[..], &pack.warnings].concat();
    diagnostics.sort_by_key(Diagnostic::line);
    for level in &pack.levels {
        let address = format!("{name}#{}", level.id.as_deref().unwrap_or_default());
        let fault =
            |key, why: &str| pack.fault_at(level, key, why).unwrap_or_else(|| Diagnostic::in_file(&address, why));
        let playthrough = Playthrough::begin(level, &mut shell.rng);
        match watch("Solving", |progress| Appraisal::of(&playthrough, progress)) {
            Ok(appraisal) => {
                writeln!(std::io::stdout(), "{address}: {}", in_words(&playthrough, &appraisal))?;
                diagnostics.extend(appraisal.rule.and_then(Result::err).map(|why| fault("safe", &why)));
            }
            Err(why) => diagnostics.push(fault("moves", &why.to_string())),
        }
        if playthrough.ending().is_some() {
            diagnostics.push(Diagnostic::in_file(&address, OVER_AT_THE_START).rated(Severity::Doubt));
        }
    }
    Ok(diagnostics)
}

impl CheckArgs {
    pub fn run(self, mut shell: Shell) -> Exit {
        let (mut faults, mut doubts) = (0, 0);
        for file in &self.files {
            for diagnostic in check(file, &mut shell)? {
                if diagnostic.severity == Severity::Doubt {
                    doubts += 1;
                    show(&diagnostic);
                } else {
                    faults += 1;
                    show(&diagnostic.rated(Severity::Fault));
                }
            }
        }
        if doubts > 0 {
            complain(&format!("{} to look at.", Noun("warning", "warnings").count(doubts)));
        }
        if faults > 0 {
            return Err(Error::new(format!("{} to mend.", Noun("fault", "faults").count(faults))).into());
        }
        say("No faults.")
    }
}
