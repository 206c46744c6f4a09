//! `nimcade PACK`, which has a pack where a command would be.

use clap::Arg;
use clap::error::{ContextKind, ErrorKind};

use super::arcade;
use super::failure::Exit;
use super::shell::Shell;
use crate::english::plain;
use crate::levels::{Library, Pack};
use crate::params::shell_quoted;
use crate::ui::Route;

pub const PACK: &str = "PACK";

pub fn argument() -> Arg {
    Arg::new(PACK)
        .help_heading(None)
        .help("A .toml file of levels, or a course that `nimcade levels` lists, to open by itself")
}

/// `usage` comes from reading the arguments with no [`argument`]. If it is about a word that is neither a command nor
/// a pack, this is what to say. With the argument, clap would take any such word, and suggest no command.
pub fn mistyped(usage: &clap::Error) -> Option<String> {
    let word = usage.get(ContextKind::InvalidSubcommand)?.to_string();
    if usage.kind() != ErrorKind::InvalidSubcommand || Pack::is_named_by(&word) {
        return None;
    }
    let tip = match Library::course_meant_by(&word) {
        _ if Library::built_in().find(&word, &[""; 0]).is_ok() => {
            format!(" To play that level: nimcade play {}", shell_quoted(&plain(&word)))
        }
        guess if guess.is_empty() && usage.get(ContextKind::SuggestedSubcommand).is_none() => {
            " No file or course has that name either.".into()
        }
        guess => guess,
    };
    let said = usage.render().to_string();
    let (first, rest) = said.split_once('\n')?;
    Some(if tip.is_empty() { said.clone() } else { format!("{first}.{tip}\n{rest}") })
}

pub fn run(pack: &str, shell: Shell) -> Exit {
    let mut library = shell.library();
    let course = shell.course(&mut library, pack)?;
    arcade::open(library, shell, Some(Route::Course { course, is_alone: true }))
}
