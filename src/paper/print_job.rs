//! From levels to the bytes of a PDF.

use super::content::{AnswerKey, Worksheet};
use super::layout::{self, Masthead, PaperSize, SheetCopy};
use super::missing;
use crate::draw::pdf::{Pdf, PdfPage};
use crate::engine::Progress;
use crate::english::{Noun, grouped, joined, quoted};
use crate::error::Error;
use crate::levels::{Course, Level};

/// Levels times copies.
const MOST_SHEETS: usize = 2000;

/// What is printed: one level, or a pack's.
#[derive(Clone)]
pub struct Handout {
    pub title: String,
    note: String,
    /// Never empty.
    pub levels: Vec<Level>,
    is_a_pack: bool,
}

impl Handout {
    pub fn of_level(level: &Level) -> Handout {
        Handout { title: level.title.clone(), note: String::new(), levels: vec![level.clone()], is_a_pack: false }
    }

    pub fn of_course(course: &Course) -> Handout {
        Handout {
            title: course.title.clone(),
            note: course.note.clone(),
            levels: course.levels.clone(),
            is_a_pack: true,
        }
    }

    fn masthead(&self, place: usize) -> Option<Masthead<'_>> {
        let note = if place == 0 { &self.note } else { "" };
        self.is_a_pack.then_some(Masthead { title: &self.title, note, number: place + 1, levels: self.levels.len() })
    }
}

#[derive(Clone)]
pub struct PrintJob {
    pub handout: Handout,
    pub paper: PaperSize,
    /// From 1 to [`PrintJob::MOST_COPIES`].
    pub copies: usize,
    pub seed: u64,
    pub is_key: bool,
}

pub struct Printed {
    pub bytes: Vec<u8>,
    pub pages: usize,
    /// Whole sentences, safe to print.
    pub warnings: Vec<String>,
}

impl PrintJob {
    pub const MOST_COPIES: usize = 200;
    /// It is fixed, so that a key matches unless another is asked for.
    pub const USUAL_SEED: u64 = 1;

    pub fn of(handout: Handout) -> PrintJob {
        PrintJob { handout, paper: PaperSize::A4, copies: 1, seed: PrintJob::USUAL_SEED, is_key: false }
    }

    /// Each level is solved once, however many copies there are.
    fn prepare(&self, progress: &Progress) -> Result<Vec<(Worksheet, Option<AnswerKey>)>, Error> {
        let levels = &self.handout.levels;
        if levels.len() * self.copies > MOST_SHEETS {
            let (sheets, most) = (grouped((levels.len() * self.copies) as u64), grouped(MOST_SHEETS as u64));
            let why = format!("That is {sheets} sheets, and a file may have {most}. Print fewer levels or copies.");
            return Err(Error::new(why));
        }
        let prepare = |(level, done): (&Level, u64)| {
            progress.report(done, (levels.len() * 2) as u64).map_err(Error::new)?;
            let sheet = Worksheet::of(level, self.seed)
                .map_err(|why| Error::new(format!("{} cannot be printed. {why}", quoted(&level.title))))?;
            let key = self.is_key.then(|| AnswerKey::of(&sheet, progress));
            Ok((sheet, key))
        };
        levels.iter().zip(0..).map(prepare).collect()
    }

    /// Hands over each page in turn, and returns the warnings about what is on them.
    pub(super) fn each_page(&self, progress: &Progress, take: &mut dyn FnMut(PdfPage)) -> Result<Vec<String>, Error> {
        let prepared = self.prepare(progress)?;
        let mut dealers: Vec<_> = prepared.iter().map(|(sheet, _)| sheet.dealer()).collect();
        let mut is_blank = vec![false; prepared.len()];
        for copy in 1..=self.copies {
            progress.report((self.copies + copy) as u64, self.copies as u64 * 2).map_err(Error::new)?;
            let mut pages = Vec::new();
            for (place, ((sheet, key), dealer)) in prepared.iter().zip(&mut dealers).enumerate() {
                let (dilemmas, masthead) = (dealer.deal(), self.handout.masthead(place));
                is_blank[place] = dilemmas.is_empty();
                let own = layout::pages(&SheetCopy { sheet, dilemmas, key: key.as_ref(), masthead }, self.paper);
                pages.extend(own.into_iter().map(|page| (page, &sheet.start.level.title)));
            }
            let count = pages.len();
            for ((mut page, title), number) in pages.into_iter().zip(1..) {
                layout::footer(&mut page, title, &self.imprint(copy, number, count));
                take(page);
            }
        }
        let mut warnings = Vec::new();
        for (((sheet, key), dealer), is_blank) in prepared.iter().zip(&dealers).zip(is_blank) {
            let sameness = match dealer.variety() {
                _ if is_blank && sheet.start.solved.is_none() => {
                    Some("This game is too large to solve at once, so the sheet has no positions to decide.".into())
                }
                _ if is_blank => Some("This game is too small to have positions to decide.".into()),
                variety if variety < self.copies => Some(format!(
                    "This game has few positions to decide, so the copies repeat after {}.",
                    Noun("different sheet", "different sheets").count(variety as u64)
                )),
                _ => None,
            };
            let own = sameness.into_iter().chain(key.as_ref().and_then(|key| key.left_out.clone()));
            warnings.extend(own.map(|words| format!("{}: {words}", quoted(&sheet.start.level.title))));
        }
        Ok(warnings)
    }

    /// What matches a page to its key.
    fn imprint(&self, copy: usize, page: usize, pages: usize) -> String {
        let parts = [
            self.is_key.then(|| "Teacher's key".into()),
            Some(format!("Copy {copy}")),
            Some(format!("Seed {}", self.seed)),
            (pages > 1).then(|| format!("Page {page} of {pages}")),
        ];
        joined(parts.into_iter().flatten(), "  ·  ")
    }

    pub fn print(&self, progress: &Progress) -> Result<Printed, Error> {
        let Handout { title, note, levels, is_a_pack } = &self.handout;
        let (mut pdf, mut pages) =
            (Pdf::new(&if self.is_key { format!("{title}: teacher's key") } else { title.clone() }), 0);
        let mut warnings = self.each_page(progress, &mut |page| {
            pdf.add(&page);
            pages += 1;
        })?;
        let file = pdf.finish();
        let of_the_pack = [("the pack's title".into(), title.as_str()), ("the pack's note".into(), note)];
        let of_levels = levels.iter().flat_map(|level| missing::texts_of(level, self.is_key));
        let texts: Vec<_> = of_the_pack.into_iter().filter(|_| *is_a_pack).chain(of_levels).collect();
        warnings.extend(missing::warnings(&file.missing, &texts));
        Ok(Printed { bytes: file.bytes, pages, warnings })
    }
}
