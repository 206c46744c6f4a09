use std::io::Write;
use std::process::ExitCode;

use color_eyre::Section;

use super::failure::{Exit, Failure, show};
use super::shell::{Shell, say};
use crate::error::Error;
use crate::levels::Library;
use crate::term;
use crate::ui::{self, Context, Route};

/// Runs the full-screen arcade, and then says how to reopen the last game. With no route, it opens at the menu.
pub fn open(mut library: Library, shell: Shell, route: Option<Route>) -> Exit {
    let (preferences, warnings) = shell.look.preferences(shell.home.as_ref())?;
    warnings.iter().for_each(show);
    library.note(warnings);
    if !term::is_there() || std::env::var("TERM").is_ok_and(|term| term == "dumb") {
        let why = "The arcade needs a terminal for its input and output. In a script, use `nimcade solve`.";
        return Err(Error::new(why).into());
    }
    let farewell = ui::run(Context::new(shell.store()?, preferences, library, shell.rng), route)
        .suggestion("Start nimcade again in a new terminal window. An unfinished game waits under Continue.")
        .map_err(Failure::Unexpected)?;
    if let Some(why) = farewell.unsaved {
        let _ = writeln!(std::io::stderr(), "nimcade: {why}");
    }
    if let Some(line) = farewell.reopen {
        // After a hang-up there is nobody to tell.
        let _ = say(line);
    }
    Ok(farewell.signal.map_or(ExitCode::SUCCESS, |signal| ExitCode::from(128 + signal)))
}
