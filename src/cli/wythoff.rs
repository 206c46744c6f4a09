use clap::Args;

use super::arcade;
use super::failure::Exit;
use super::shell::Shell;
use crate::error::Error;
use crate::maths::golden;
use crate::play::pairs::{self, Pair, Request};
use crate::ui::Route;

#[derive(Args)]
pub struct WythoffArgs {
    /// Where the cursor starts: two numbers from 0 to 10^18, or n=100 for pair 100
    #[arg(value_names = ["A", "B"], num_args = 0..=2, allow_negative_numbers = true)]
    at: Vec<String>,
    /// Open with the dots hidden, so that a class can mark its own guesses
    #[arg(long)]
    hide_dots: bool,
}

fn square(text: &str) -> Result<Pair, String> {
    match Request::parse(text)? {
        Request::NthPair(n) => Ok(golden::pair(n)),
        Request::Square(_) | Request::Value(_) => pairs::parse(text),
    }
}

impl WythoffArgs {
    pub fn run(self, shell: Shell) -> Exit {
        let cursor = (!self.at.is_empty()).then(|| square(&self.at.join(" "))).transpose().map_err(Error::new)?;
        let route = if self.hide_dots { Route::GuessPairs(cursor) } else { Route::Explorer(cursor) };
        arcade::open(shell.library(), shell, Some(route))
    }
}
