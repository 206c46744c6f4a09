use std::process::ExitCode;

use clap::Args;
use serde_json::{Value, json};

use super::failure::Exit;
use super::meter::watch;
use super::shell::{LevelArgs, Shell, bound, say};
use super::vary::{Varied, suggestion};
use crate::catalog::Entry;
use crate::diagnostic::Excerpt;
use crate::error::Error;
use crate::maths::formula::{FormulaError, Rule};
use crate::maths::pattern::{Law, Pattern};
use crate::play::vary::{Vary, Winners};
use crate::play::{Guess, Playthrough, Verdict};

#[derive(Args)]
#[command(after_help = "Examples:
  nimcade guess pennies-16 --rule \"multiples of 5\"
  nimcade guess nim-3-4-5 --rule \"a xor b xor c == 0\"
  nimcade guess matches-25
  nimcade guess diagonals --vary sides --rule odd")]
pub struct GuessArgs {
    #[command(flatten)]
    level: LevelArgs,
    /// What is true exactly of the positions that are safe to leave: words, a list, or a formula in n, or in a, b and c.
    /// Leave it out to have a rule found
    #[arg(long, allow_hyphen_values = true)]
    rule: Option<String>,
    /// Ask instead for which values n of this key player 2 wins
    #[arg(long, value_name = "KEY")]
    vary: Option<String>,
    /// Check every number up to this
    #[arg(long, value_name = "N", value_parser = bound, allow_negative_numbers = true)]
    to: Option<u64>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// What a rule was tested on, or sought in.
struct Ground {
    names: &'static [&'static str],
    from: u64,
    to: u64,
    /// Whether the game has smaller numbers than `from`.
    skips_the_least: bool,
    /// "every n from 0 to 100".
    range: String,
    /// What the positions of a rule have in common, as the start of a sentence.
    claim: &'static str,
    drawn_start: Option<String>,
}

impl GuessArgs {
    fn pointing_at(&self, error: FormulaError) -> Error {
        let text = crate::english::plain(self.rule.as_deref().unwrap_or_default()) + " ";
        let byte = |chars: usize| text.char_indices().nth(chars).map_or(text.len(), |(byte, _)| byte);
        let excerpt = Excerpt::of(1, &text, byte(error.span.start)..byte(error.span.end));
        Error::new(format!("{}.\n  | {}\n  | {}", error.message, excerpt.text, excerpt.marks()))
    }

    fn parsed(&self, names: &[&str]) -> Result<Option<Rule>, Error> {
        self.rule.as_ref().map(|text| Rule::parse(text, names).map_err(|error| self.pointing_at(error))).transpose()
    }

    pub fn run(self, mut shell: Shell) -> Exit {
        let playthrough = shell.playthrough(&mut shell.library(), &self.level, &[])?;
        match &self.vary {
            Some(key) => self.over_a_key(&playthrough, key),
            None => self.over_the_chart(&playthrough),
        }
    }

    fn over_the_chart(&self, playthrough: &Playthrough) -> Exit {
        let axes = playthrough.game.axes().ok_or_else(|| {
            Error::new(format!(
                "A position of this {} game is not one to three numbers, so no rule can describe it. Try {}.{}",
                playthrough.spec.entry.name,
                Entry::those_charted(),
                suggestion(playthrough)
            ))
        })?;
        let rule = self.parsed(axes.names())?;
        let guess = watch("Solving", |progress| Guess::new_watched(&playthrough.game, axes, self.to, progress));
        let guess = guess.map_err(Error::new)?;
        let (from, to) = guess.region.spans[0].clone().into_inner();
        let ground = Ground {
            names: axes.names(),
            from,
            to,
            skips_the_least: from > axes.least,
            range: guess.range_in_words(),
            claim: "Safe to leave:",
            drawn_start: None,
        };
        let Some(rule) = rule else { return self.found(guess.pattern(), ground) };
        let verdict = watch("Testing", |progress| guess.test_watched(&rule, progress));
        let verdict = verdict.map_err(|error| self.pointing_at(error))?;
        self.judged(&rule, verdict, guess.explain(&rule, verdict), ground)
    }

    fn over_a_key(&self, playthrough: &Playthrough, key: &str) -> Exit {
        let vary = Vary::named(&playthrough.spec, key).map_err(Error::new)?;
        let rule = self.parsed(Winners::NAMES)?;
        let Varied { winners, start } = Varied::solve(playthrough, &vary, self.to)?;
        let ground = Ground {
            names: Winners::NAMES,
            from: *winners.span.start(),
            to: *winners.span.end(),
            skips_the_least: false,
            range: format!("every value of {}", winners.range_in_words()),
            claim: "Player 2 wins for",
            drawn_start: start,
        };
        let Some(rule) = rule else { return self.found(winners.pattern(), ground) };
        let verdict = winners.test(&rule).map_err(|error| self.pointing_at(error))?;
        self.judged(&rule, verdict, winners.explain(&rule, verdict), ground)
    }

    fn answer(&self, is_success: bool, mut fields: Value, words: String, ground: Ground) -> Exit {
        if let Some(start) = ground.drawn_start {
            fields["start"] = start.into();
        }
        say(if self.json { fields.to_string() } else { words })?;
        Ok(if is_success { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn judged(&self, rule: &Rule, verdict: Verdict, words: String, ground: Ground) -> Exit {
        if let Verdict::Untested { .. } = verdict {
            let mend = if self.to.is_some() { "Use a larger --to, or leave it out." } else { "Try a larger game." };
            return Err(Error::new(format!("{words} {mend}")).into());
        }
        let counterexample =
            if let Verdict::Fails(at, _) = &verdict { Some(&at.0[..ground.names.len()]) } else { None };
        let (holds, reading) = (verdict == Verdict::Holds, rule.read_as());
        let fields = json!({
            "holds": holds,
            "counterexample": counterexample,
            "from": ground.from,
            "to": ground.to,
            "read_as": reading.words.as_ref().unwrap_or(&reading.formula),
            "formula": reading.formula,
        });
        let words = if reading.words.is_some() { format!("Read as: {reading}.\n{words}") } else { words };
        self.answer(holds, fields, words, ground)
    }

    fn found(&self, pattern: Option<Pattern>, ground: Ground) -> Exit {
        let formula = pattern.as_ref().map(|pattern| pattern.formula(ground.names));
        let mut fields = json!({"rule": formula, "to": ground.to});
        if ground.skips_the_least {
            fields["from"] = ground.from.into();
        }
        let Ground { claim, range, .. } = &ground;
        let words = match formula.as_ref().zip(pattern) {
            Some((formula, pattern)) if pattern == Pattern::plain(pattern.arity, Law::Never) => {
                format!("{formula}\nPlayer 1 always wins.\nThat is only checked, for {range}.")
            }
            Some((formula, pattern)) => {
                format!("{formula}\n{claim} {}.\nThat is only checked, for {range}.", pattern.in_words())
            }
            None => format!("No simple rule was found that fits {range}."),
        };
        self.answer(formula.is_some(), fields, words, ground)
    }
}
