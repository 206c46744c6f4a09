use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use super::failure::{Exit, complain, show};
use super::shell::{Shell, say};
use super::solve;
use crate::diagnostic::{Diagnostic, Severity};
use crate::english::{Noun, plain};
use crate::error::Error;
use crate::levels::Pack;
use crate::play::Playthrough;
use crate::store::{CONFIG_FILE, config};

#[derive(Args)]
#[command(after_help = "Example:\n  nimcade check week3.toml")]
pub struct CheckArgs {
    /// Level files, or config.toml
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

const OVER_AT_THE_START: &str =
    "This level is over before its first move. Change its keys so that player 1 has a move.";

/// Who wins, and how.
fn answer(playthrough: &Playthrough) -> Result<String, Error> {
    Ok(solve::in_words(playthrough, &solve::solution(playthrough)?).replace('\n', "\n    "))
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
    let Pack { levels, mut diagnostics, warnings } = Pack::read(file);
    diagnostics.extend(warnings);
    diagnostics.sort_by_key(Diagnostic::line);
    for level in levels {
        let address = format!("{name}#{}", level.id.as_deref().unwrap_or_default());
        let playthrough = Playthrough::begin(&level, &mut shell.rng);
        match answer(&playthrough) {
            Ok(words) => writeln!(std::io::stdout(), "{address}: {words}")?,
            Err(why) => diagnostics.push(Diagnostic::in_file(&address, why)),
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
