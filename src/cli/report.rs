use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;

use super::failure::{Exit, complain, show};
use super::shell::Shell;
use super::{arcade, meter, report_rows};
use crate::english::{list, quoted};
use crate::error::Error;
use crate::play::class::Gradebook;
use crate::store::Inbox;
use crate::ui::Route;

const EXAMPLES: &str = "\
Examples:
  nimcade report week3.toml handed-in/
  nimcade report week3.toml ada.json ben.json --csv > week3.csv";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct ReportArgs {
    /// Your own copy of the pack, or a course's name
    pack: String,
    /// The children's hand-ins, or folders that hold them
    #[arg(value_name = "FILE_OR_FOLDER", required = true)]
    files: Vec<PathBuf>,
    /// Print a row for each child and level, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print those rows as a JSON list
    #[arg(long)]
    json: bool,
}

impl ReportArgs {
    pub fn run(self, shell: Shell) -> Exit {
        let mut library = shell.library();
        let course = library.open_course(&self.pack)?;
        course.warnings.iter().for_each(show);
        let book = meter::watch("Replaying the games", |progress| {
            let Inbox { submissions, complaints } = Inbox::read(&self.files, Path::new(&self.pack));
            Gradebook::of(course, &submissions, complaints, progress)
        });
        book.complaints.iter().for_each(|complaint| _ = complain(&complaint.to_string()));
        book.mergers.iter().for_each(|merger| _ = complain(merger));
        if book.pupils.is_empty() {
            let places = match &self.files[..] {
                few @ ([_] | [_, _]) => list(few.iter().map(|path| quoted(&path.to_string_lossy())), "or"),
                _ => "those files".into(),
            };
            return Err(Error::new(format!("There is no hand-in for {} in {places}.", quoted(&self.pack))).into());
        }
        let printed = if self.csv {
            report_rows::unchecked(&book).for_each(|line| _ = complain(&line));
            report_rows::as_csv(&book)?
        } else if self.json {
            report_rows::as_json(&book)?.into()
        } else if arcade::has_a_terminal() {
            return arcade::open_for_nobody(library, shell, Route::Report(book));
        } else {
            report_rows::as_table(&book).into()
        };
        io::stdout().lock().write_all(&printed)?;
        Ok(ExitCode::SUCCESS)
    }
}
