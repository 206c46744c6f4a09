use clap::Args;

use super::{Outcome, Shell, play};
use crate::Error;
use crate::tui::{Opening, parse_position};

#[derive(Args)]
pub struct Wythoff {
    /// Where the cursor starts: two numbers from 0 to 10^18
    #[arg(value_names = ["A", "B"], num_args = 0..=2, allow_negative_numbers = true)]
    at: Vec<String>,
}

impl Wythoff {
    pub fn run(self, shell: Shell) -> Outcome {
        let cursor =
            (!self.at.is_empty()).then(|| parse_position(&self.at.join(" "))).transpose().map_err(Error::new)?;
        play::open(shell.library(), shell, Opening::Explorer(cursor))
    }
}
