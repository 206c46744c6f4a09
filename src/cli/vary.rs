//! What `table --vary` and `guess --vary` share.

use std::io::{self, Write};

use super::meter::watch;
use crate::english::{grouped, list};
use crate::error::Error;
use crate::play::Playthrough;
use crate::play::vary::{Vary, Winners};

pub struct Varied {
    pub winners: Winners,
    /// The start that was drawn at random, if there was one and it is not the key that varies.
    pub start: Option<String>,
}

fn note(text: String) {
    let _ = writeln!(io::stderr(), "nimcade: {text}");
}

impl Varied {
    /// Says on standard error what was drawn, and if the key stops short of `to`.
    pub fn solve(playthrough: &Playthrough, vary: &Vary, to: Option<u64>) -> Result<Varied, Error> {
        let (key, bound) = (vary.name(), to.unwrap_or_else(|| vary.usual_bound()));
        let mut values = playthrough.spec.values.iter();
        let drawn = values.find(|&(name, value)| name != key && playthrough.level.spec.values.get(name) != value);
        if let Some((name, value)) = drawn {
            note(format!("The start was drawn at random, once for all values: {name}={value}."));
        }
        let winners = watch("Solving", |progress| Winners::solve(vary, bound, progress)).map_err(Error::new)?;
        if bound > *winners.span.end() {
            note(format!("In this game {key} stops at {}.", grouped(*winners.span.end())));
        }
        Ok(Varied { winners, start: drawn.map(|(_, value)| value.to_string()) })
    }
}

/// A further sentence for a game that has no table or no chart, if it has a key to vary.
pub fn suggestion(playthrough: &Playthrough) -> String {
    let flags: Vec<String> =
        Vary::keys(&playthrough.spec).iter().map(|vary| format!("--vary {}", vary.name())).collect();
    if flags.is_empty() { String::new() } else { format!(" Or ask who wins at each size, with {}.", list(flags, "or")) }
}
