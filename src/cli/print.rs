use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use super::failure::{Exit, show};
use super::meter::watch;
use super::shell::{MOST_WARNINGS, Shell, say};
use crate::catalog::Entry;
use crate::draw::pdf;
use crate::english::{Noun, plain, quoted};
use crate::error::Error;
use crate::levels::{Found, Library};
use crate::paper::{Handout, PaperSize, PrintJob};
use crate::store::export;

#[derive(Args)]
#[command(after_help = "Examples:
  nimcade print pennies-16 -o pennies.pdf
  nimcade print week3.toml -o week3.pdf --copies 30
  nimcade print week3.toml -o week3-key.pdf --copies 30 --key")]
pub struct PrintArgs {
    /// A level's id, a game's name or FILE#id; or a .toml file or a course's name, for all its levels
    #[arg(value_name = "LEVEL_OR_PACK")]
    name: String,
    /// Keys to change, such as piles=17,11,8 or last=loses
    #[arg(value_name = "KEY=VALUE")]
    overrides: Vec<String>,
    /// The file to write
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,
    /// Make the teacher's version, with the circles, the answers and the reason
    #[arg(long)]
    key: bool,
    /// The size of the paper
    #[arg(long, value_name = "a4|letter", value_parser = paper, default_value = "a4")]
    paper: PaperSize,
    /// How many numbered copies, each with its own positions to decide
    #[arg(long, value_name = "N", value_parser = copies, default_value = "1", allow_negative_numbers = true)]
    copies: usize,
}

fn paper(text: &str) -> Result<PaperSize, &'static str> {
    PaperSize::ALL.into_iter().find(|paper| paper.name().eq_ignore_ascii_case(text)).ok_or("use a4 or letter")
}

fn copies(text: &str) -> Result<usize, String> {
    let copies = text.parse().ok().filter(|copies| (1..=PrintJob::MOST_COPIES).contains(copies));
    copies.ok_or_else(|| format!("use a whole number from 1 to {}", PrintJob::MOST_COPIES))
}

impl PrintArgs {
    fn handout(&self, library: &mut Library) -> Result<Handout, Error> {
        let name = &self.name;
        let is_a_level = library.place_of(name).is_some() || Entry::named(name).is_ok();
        let is_a_course = Library::course_names().any(|course| course.eq_ignore_ascii_case(name));
        if !is_a_level && (is_a_course || Path::new(name).is_file()) {
            let course = library.open_course(name)?;
            if self.overrides.is_empty() {
                course.warnings.iter().take(MOST_WARNINGS).for_each(show);
                return Ok(Handout::of_course(&course));
            } else if course.levels.len() > 1 {
                let one = quoted(&format!("{name}#{}", course.written_id(0)));
                let why = format!("KEY=VALUE changes one level, and this pack has several. Name one, like {one}.");
                return Err(Error::new(why));
            }
        }
        let Found { level, warnings } = library.look_up(name, &self.overrides)?;
        warnings.iter().take(MOST_WARNINGS).for_each(show);
        Ok(Handout::of_level(&level))
    }

    pub fn run(self, shell: &Shell, seed: Option<u64>) -> Exit {
        let (handout, seed) = (self.handout(&mut shell.library())?, seed.unwrap_or(PrintJob::USUAL_SEED));
        let job = PrintJob { handout, paper: self.paper, copies: self.copies, seed, is_key: self.key };
        let (printed, file) =
            (watch("Printing", |progress| job.print(progress))?, plain(&self.output.to_string_lossy()));
        let is_written = export::write(&self.output, &printed.bytes, pdf::is_ours)
            .map_err(|trouble| Error::new(format!("{file} cannot be written: {trouble}.")))?;
        if !is_written {
            let why = format!("{file} is not a PDF that nimcade made, so it is left alone. Give -o another name.");
            return Err(Error::new(why).into());
        }
        for warning in &printed.warnings {
            let _ = writeln!(std::io::stderr(), "nimcade: warning: {warning}");
        }
        let (pages, paper) = (Noun("page", "pages").count(printed.pages as u64), job.paper.name());
        let copies = if job.copies > 1 { format!("{} copies of ", job.copies) } else { String::new() };
        let what = if job.is_key { "the teacher's key to " } else { "" };
        say(format!(
            "Wrote {file}: {what}{copies}{}, on {pages} of {paper}, with seed {seed}.",
            quoted(&job.handout.title)
        ))
    }
}
