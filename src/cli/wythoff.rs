use clap::Args;

use super::arcade;
use super::failure::Exit;
use super::shell::Shell;
use crate::error::Error;
use crate::play::pairs;
use crate::ui::Route;

#[derive(Args)]
pub struct WythoffArgs {
    /// Where the cursor starts: two numbers from 0 to 10^18
    #[arg(value_names = ["A", "B"], num_args = 0..=2, allow_negative_numbers = true)]
    at: Vec<String>,
}

impl WythoffArgs {
    pub fn run(self, shell: Shell) -> Exit {
        let cursor = (!self.at.is_empty()).then(|| pairs::parse(&self.at.join(" "))).transpose().map_err(Error::new)?;
        arcade::open(shell.library(), shell, Some(Route::Explorer(cursor)))
    }
}
