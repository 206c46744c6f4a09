//! How a command fails. Bad input gets a plain message; anything else is reported by color-eyre, with what was being
//! done and what to try.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use color_eyre::config::{HookBuilder, Theme};
use color_eyre::{Report, Section};

use crate::diagnostic::Diagnostic;
use crate::english::{joined, plain};
use crate::error::{Cause, Error};

pub enum Failure {
    Input(Error),
    /// Whoever was reading the output has stopped, as `head` does.
    ClosedPipe,
    Unexpected(Report),
}

/// A command's exit status, or why it has none of its own.
pub type Exit = Result<ExitCode, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure::Input(error)
    }
}

/// Commands meet these only when they write their output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Failure::ClosedPipe;
        }
        let report = Report::new(error).wrap_err("The output could not be written");
        Failure::Unexpected(report.suggestion("If it goes to a file, check that the disk has room."))
    }
}

impl Failure {
    pub fn report(self, doing: &str) -> ExitCode {
        match self {
            Failure::Input(Error(Cause::Words(message))) => complain(&message),
            Failure::Input(Error(Cause::File(fault))) => {
                show(&fault);
                ExitCode::from(2)
            }
            Failure::ClosedPipe => ExitCode::SUCCESS,
            Failure::Unexpected(report) => {
                let _ = writeln!(io::stderr(), "nimcade: something went wrong while {doing}.{report:?}");
                ExitCode::from(2)
            }
        }
    }
}

/// On standard error, in colour if that is a terminal which has any.
pub fn show(diagnostic: &Diagnostic) {
    let _ = writeln!(anstream::stderr(), "{}\n", diagnostic.coloured());
}

pub fn complain(message: &str) -> ExitCode {
    let _ = writeln!(io::stderr(), "nimcade: {}", joined(message.trim_end().lines().map(plain), "\n"));
    ExitCode::from(2)
}

/// Before the terminal is taken, since its own panic hook must run first. `doing` follows "while".
pub fn install_hooks(doing: &str) {
    let has_colour = io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let advice = format!(
        "This happened while {doing}. It is a fault in nimcade, and not in anything that you did.\n\
         Stars and an unfinished game are saved at every move, so start nimcade again, and choose Continue.\n\
         If it happens again, please report it with this message."
    );
    let builder = HookBuilder::new().theme(if has_colour { Theme::dark() } else { Theme::new() });
    let hooks = builder.display_env_section(false).panic_section(advice).try_into_hooks();
    let Ok((panic_hook, eyre_hook)) = hooks else { return };
    // A program that calls `run` may have a hook of its own.
    let _ = eyre_hook.install();
    // color-eyre's own prints with `eprintln!`, which panics again on a terminal that has closed.
    std::panic::set_hook(Box::new(move |panic| {
        let _ = writeln!(io::stderr(), "{}", panic_hook.panic_report(panic));
        // The status of a panic that unwinds, and no core dump.
        if cfg!(panic = "abort") {
            std::process::exit(101);
        }
    }));
}
