//! What has been chosen for printing.

use crate::draw::Dir;
use crate::english::{joined, plain};
use crate::levels::{Course, Level};
use crate::paper::{Handout, PaperSize, PrintJob};
use crate::params::shell_quoted;
use crate::play::Playthrough;

const COPIES: [&str; 10] = ["1", "2", "5", "10", "15", "20", "25", "30", "35", "40"];

#[derive(Clone, Copy, PartialEq)]
pub enum FormLine {
    What,
    Paper,
    Copies,
}

impl FormLine {
    pub fn name(self) -> &'static str {
        ["Print", "Paper", "Copies"][self as usize]
    }

    pub fn options(self) -> &'static [&'static str] {
        match self {
            FormLine::What => &["this level", "the whole course"],
            FormLine::Paper => &["A4", "letter"],
            FormLine::Copies => &COPIES,
        }
    }
}

pub struct PrintForm {
    /// Its level is the one to print.
    pub sample: Playthrough,
    course: Option<Course>,
    /// Whether a command would know the level by its id.
    is_in_menu: bool,
    /// The place of each line's choice among its options.
    chosen: [usize; 3],
}

impl PrintForm {
    pub fn new(sample: Playthrough, course: Option<Course>, is_in_menu: bool) -> PrintForm {
        PrintForm { sample, course, is_in_menu, chosen: [0; 3] }
    }

    pub fn lines(&self) -> &'static [FormLine] {
        &[FormLine::What, FormLine::Paper, FormLine::Copies][usize::from(self.course.is_none())..]
    }

    pub fn option(&self, line: FormLine) -> usize {
        self.chosen[line as usize]
    }

    pub fn choose(&mut self, line: FormLine, option: usize) {
        self.chosen[line as usize] = option;
    }

    pub fn change(&mut self, line: FormLine, dir: Dir) {
        self.choose(line, dir.cycle(self.option(line), line.options().len()));
    }

    fn level(&self) -> &Level {
        &self.sample.level
    }

    fn whole_course(&self) -> Option<&Course> {
        self.course.as_ref().filter(|_| self.option(FormLine::What) == 1)
    }

    pub fn title(&self) -> &str {
        self.whole_course().map_or(&self.level().title, |course| &course.title)
    }

    /// Never the key, which would give a child the answers.
    pub fn job(&self) -> PrintJob {
        let handout = self.whole_course().map_or_else(|| Handout::of_level(self.level()), Handout::of_course);
        let copies = COPIES[self.option(FormLine::Copies)].parse().unwrap_or(1);
        PrintJob { paper: PaperSize::ALL[self.option(FormLine::Paper)], copies, ..PrintJob::of(handout) }
    }

    /// What the command line calls the same sheets.
    fn address(&self) -> Vec<String> {
        let level = self.level();
        let place =
            self.course.as_ref().zip(level.id.as_ref()).and_then(|(course, id)| Some((course, course.place_of(id)?)));
        match (self.whole_course(), place, &level.id) {
            (Some(course), ..) => vec![course.name.clone()],
            (_, Some((course, place)), _) => vec![format!("{}#{}", course.name, course.written_id(place))],
            (.., Some(id)) if self.is_in_menu => vec![id.clone()],
            _ => [level.spec.entry.name.to_string()].into_iter().chain(level.spec.pairs(None)).collect(),
        }
    }

    /// What the file is named after.
    pub fn name(&self) -> String {
        let address = self.address().swap_remove(0);
        let last = address.rsplit(['#', '/', '\\']).next().unwrap_or_default();
        last.trim_end_matches(".toml").into()
    }

    /// The command that makes the matching key.
    pub fn key_command(&self) -> String {
        let PrintJob { paper, copies, .. } = self.job();
        let flags = [
            (paper != PaperSize::A4).then(|| format!("--paper {}", paper.name())),
            (copies > 1).then(|| format!("--copies {copies}")),
        ];
        let quoted = |word: &String| match word.split_once('=') {
            Some((key, value)) if key.chars().all(|c| c.is_alphanumeric() || c == '_') => {
                format!("{key}={}", shell_quoted(value))
            }
            _ => shell_quoted(word),
        };
        let words: Vec<String> = self.address().iter().map(quoted).chain(flags.into_iter().flatten()).collect();
        plain(&format!("nimcade print {} --key -o key.pdf", joined(words, " ")))
    }
}
