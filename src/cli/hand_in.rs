use std::path::{Path, PathBuf};

use clap::Args;

use super::failure::{Exit, complain};
use super::shell::{Shell, say};
use crate::english::plain;
use crate::error::Error;
use crate::store::hand_in;

#[derive(Args)]
#[command(after_help = "Example:\n  nimcade hand-in week3.toml --player Ada")]
pub struct HandInArgs {
    /// A .toml file of levels, or a course's name
    pack: String,
    /// The file to write, or a folder to write it in [default: the current folder]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl HandInArgs {
    pub fn run(self, shell: &Shell) -> Exit {
        let mut library = shell.library();
        let course = library.open_course(&self.pack)?;
        let mut store = shell.store()?;
        store.recognise(&library);
        let work = store.hand_in(&course);
        store.take_troubles().iter().for_each(|trouble| _ = complain(trouble));
        let path = hand_in::write(self.output.as_deref().unwrap_or(Path::new(".")), &work).map_err(Error::new)?;
        if work.is_blank() {
            complain(&format!(
                "{} has done nothing in this pack yet. `nimcade players` lists who plays here.",
                work.player
            ));
        }
        if work.player.is_unnamed() {
            let mend = format!("nimcade players --rename '{}' YOUR-NAME", work.player);
            complain(&format!("The file does not say who you are. Run `{mend}`, and hand in again."));
        }
        let path = plain(&path.strip_prefix(".").unwrap_or(&path).to_string_lossy());
        say(format!("Wrote {path}, with the work of {} on {}: {}.", work.player, course.title, work.in_words()))
    }
}
