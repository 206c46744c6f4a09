use std::io::Write;
use std::process::ExitCode;

use color_eyre::Section;

use super::failure::{Exit, Failure, show};
use super::shell::{Shell, say};
use crate::error::Error;
use crate::levels::Library;
use crate::store::Store;
use crate::term;
use crate::ui::{self, Context, Route};

/// Runs the full-screen arcade, and then says how to reopen the last game. With no route, it opens at the menu.
pub fn open(mut library: Library, shell: Shell, route: Option<Route>) -> Exit {
    let (preferences, warnings) = shell.look.preferences(shell.home.as_ref())?;
    warnings.iter().for_each(show);
    library.note(warnings);
    if !has_a_terminal() {
        let why = "The arcade needs a terminal for its input and output. In a script, use `nimcade solve`.";
        return Err(Error::new(why).into());
    }
    let cx = match (shell.store(), shell.home) {
        (Err(_), Some(home)) => Context::before_asking(home, preferences, library, shell.rng),
        (store, _) => Context::new(store?, preferences, library, shell.rng),
    };
    run(cx, route)
}

/// For a screen that is no player's. It asks for no name, and saves nothing.
pub fn open_for_nobody(library: Library, shell: Shell, route: Route) -> Exit {
    let (preferences, warnings) = shell.look.preferences(shell.home.as_ref())?;
    warnings.iter().for_each(show);
    run(Context::new(Store::default(), preferences, library, shell.rng), Some(route))
}

pub fn has_a_terminal() -> bool {
    term::is_there() && !std::env::var("TERM").is_ok_and(|term| term == "dumb")
}

fn run(cx: Context, route: Option<Route>) -> Exit {
    let farewell = ui::run(cx, route)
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
