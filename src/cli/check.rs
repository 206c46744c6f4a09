use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use super::{Outcome, Shell, say, solve};
use crate::levels::{Fault, Level, Pack};
use crate::store::Settings;
use crate::words::{Noun, plain};
use crate::{Error, Puzzle};

#[derive(Args)]
#[command(after_help = "Example:\n  nimcade check week3.toml")]
pub struct Check {
    /// Level files, or config.toml
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

/// Who wins, and how.
fn answer(level: &Level, shell: &mut Shell) -> Result<String, Error> {
    let puzzle = Puzzle::begin(level, &mut shell.rng);
    puzzle.prepare()?;
    Ok(solve::in_words(&puzzle, &puzzle.solve()).replace('\n', "\n    "))
}

/// Says what is sound, and returns what is not.
fn check(file: &Path, shell: &mut Shell) -> std::io::Result<Vec<Fault>> {
    let name = plain(&file.display().to_string());
    if file.file_name().is_some_and(|name| name.eq_ignore_ascii_case(Settings::FILE)) {
        return Settings::read(file)
            .map_or_else(Ok, |_| writeln!(std::io::stdout(), "{name}: the settings are sound.").map(|()| Vec::new()));
    }
    let Pack { levels, mut faults } = Pack::read(file);
    for level in levels {
        let id = level.id.as_deref().unwrap_or_default();
        match answer(&level, shell) {
            Ok(words) => writeln!(std::io::stdout(), "{name}#{id}: {words}")?,
            Err(why) => faults.push(Fault::in_file(&format!("{name}#{id}"), why)),
        }
    }
    Ok(faults)
}

impl Check {
    pub fn run(self, mut shell: Shell) -> Outcome {
        let mut count = 0;
        for file in &self.files {
            for fault in check(file, &mut shell)? {
                let _ = writeln!(std::io::stderr(), "{fault}");
                count += 1;
            }
        }
        if count > 0 {
            return Err(Error::new(format!("{} to mend.", Noun("fault", "faults").count(count))).into());
        }
        say("No faults.")
    }
}
