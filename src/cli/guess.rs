use std::process::ExitCode;

use clap::Args;
use serde_json::json;

use super::failure::Exit;
use super::meter::watch;
use super::shell::{LevelArgs, Shell, bound, say};
use crate::catalog::Entry;
use crate::diagnostic::Excerpt;
use crate::error::Error;
use crate::maths::formula::{FormulaError, Rule};
use crate::play::{Guess, Verdict};

#[derive(Args)]
#[command(after_help = "Example:\n  nimcade guess pennies-16 --rule \"n % 5 == 0\"")]
pub struct GuessArgs {
    #[command(flatten)]
    level: LevelArgs,
    /// What is true exactly of the positions that are safe to leave, in terms of n, or of a, b and c
    #[arg(long, allow_hyphen_values = true)]
    rule: String,
    /// Check every number up to this
    #[arg(long, value_name = "N", value_parser = bound, allow_negative_numbers = true)]
    to: Option<u64>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl GuessArgs {
    fn pointing_at(&self, error: FormulaError) -> Error {
        let text = crate::english::plain(&self.rule) + " ";
        let byte = |chars: usize| text.char_indices().nth(chars).map_or(text.len(), |(byte, _)| byte);
        let excerpt = Excerpt::of(1, &text, byte(error.span.start)..byte(error.span.end));
        Error::new(format!("{}.\n  | {}\n  | {}", error.message, excerpt.text, excerpt.marks()))
    }

    pub fn run(self, mut shell: Shell) -> Exit {
        let playthrough = shell.playthrough(&mut shell.library(), &self.level, &[])?;
        let axes = playthrough.game.axes().ok_or_else(|| {
            Error::new(format!(
                "A position of this {} game is not one to three numbers, so no rule can describe it. Try {}.",
                playthrough.spec.entry.name,
                Entry::those_charted()
            ))
        })?;
        let names = axes.names();
        let rule = Rule::parse(&self.rule, names).map_err(|error| self.pointing_at(error))?;
        let guess = watch("Solving", |progress| Guess::new_watched(&playthrough.game, axes, self.to, progress));
        let guess = guess.map_err(Error::new)?;
        let verdict = watch("Testing", |progress| guess.test_watched(&rule, progress));
        let verdict = verdict.map_err(|error| self.pointing_at(error))?;
        if let Verdict::Untested { .. } = verdict {
            let mend = if self.to.is_some() { "Use a larger --to, or leave it out." } else { "Try a larger game." };
            return Err(Error::new(format!("{} {mend}", guess.in_words(verdict))).into());
        }
        let counterexample = if let Verdict::Fails(at, _) = &verdict { Some(&at.0[..names.len()]) } else { None };
        if self.json {
            let (from, to) = guess.region.spans[0].clone().into_inner();
            say(json!({"holds": verdict == Verdict::Holds, "counterexample": counterexample, "from": from, "to": to}))?;
        } else {
            say(guess.in_words(verdict))?;
        }
        Ok(if verdict == Verdict::Holds { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}
