use std::process::ExitCode;

use clap::Args;
use serde_json::json;

use super::{LevelArgs, Outcome, Shell, bound, say};
use crate::Error;
use crate::coach::{self, Verdict};
use crate::formula::{Rule, Slip};
use crate::levels::Place;

#[derive(Args)]
#[command(after_help = "Example:\n  nimcade guess pennies-16 --rule \"n % 5 == 0\"")]
pub struct Guess {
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

impl Guess {
    fn pointing_at(&self, slip: Slip) -> Error {
        let text = crate::words::plain(&self.rule) + " ";
        let byte = |chars: usize| text.char_indices().nth(chars).map_or(text.len(), |(byte, _)| byte);
        Error::new(format!("{}.\n{}", slip.message, Place::of(&text, byte(slip.span.start)..byte(slip.span.end))))
    }

    pub fn run(self, mut shell: Shell) -> Outcome {
        let puzzle = shell.puzzle(&shell.library(), &self.level, &[])?;
        let chart = puzzle.kit.game.chart().ok_or_else(|| {
            Error::new(format!(
                "A position of this {} game is not one to three numbers, so no rule can describe it. Try counting, \
                 pile, divisors, multiply, stacks, two-piles, chocolate, rook, chase, wythoff, heaps, or nim with up to \
                 three piles.",
                puzzle.setting.entry.name
            ))
        })?;
        let names = chart.axes().names();
        let rule = Rule::parse(&self.rule, names).map_err(|slip| self.pointing_at(slip))?;
        let guess = coach::Guess::new(chart, self.to).map_err(Error::new)?;
        let verdict = guess.test(&rule).map_err(|slip| self.pointing_at(slip))?;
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
