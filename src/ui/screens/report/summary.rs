//! Under the children: the chosen tile in words, the conclusions, and the files that were named.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::Span;

use super::marks::{self, RuleMark};
use super::reader::{Reader, Tone};
use crate::draw::text;
use crate::english::{Noun, capitalised, plain};
use crate::play::class::{Attainment, Conclusion, Gradebook, Pupil};
use crate::ui::look::Look;
use crate::ui::widgets::{Column, Label, Panel, Prose, bold, fill, span};

/// From this size, each part is a card.
const ROOMY: Size = Size::new(110, 31);
const CHOSEN_ROWS: u16 = 2;
/// A longer conclusion is cut short here, and whole on the page of findings.
const MOST_LINES: usize = 3;
const MOST_CARD_LINES: u16 = 6;
const MOST_FILE_ROWS: usize = 3;

pub struct Summary {
    pub hardest: Conclusion,
    wrong_rule: Conclusion,
}

fn is_roomy(window: Rect) -> bool {
    window.width >= ROOMY.width && window.height >= ROOMY.height
}

fn cards(area: Rect) -> [Rect; 3] {
    area.layout(&Layout::horizontal([Fill(1); 3]).spacing(2).horizontal_margin(1))
}

fn lines_of(conclusion: &Conclusion, width: u16) -> Vec<String> {
    text::wrapped_into(&conclusion.to_string(), width.saturating_sub(2).into(), MOST_LINES)
}

fn file_rows(book: &Gradebook, window: Rect) -> u16 {
    book.complaints.len().min(if is_roomy(window) { MOST_FILE_ROWS } else { 1 }) as u16
}

fn rule_line(work: &Attainment, look: Look) -> Vec<Span<'static>> {
    let Some(mark) = RuleMark::of(work) else {
        return vec![span(
            if work.notes.is_empty() { "Nothing written." } else { "Words, but no rule." },
            look.theme.dim,
        )];
    };
    let verdict = bold(format!("{} Rule {}: ", mark.sign(), mark.meaning()), mark.colour(look.theme));
    vec![verdict, span(plain(work.rule().trim()), look.theme.text)]
}

impl Summary {
    pub fn of(book: &Gradebook) -> Summary {
        Summary { hardest: book.hardest_level(), wrong_rule: book.commonest_wrong_rule() }
    }

    fn both(&self) -> [&Conclusion; 2] {
        [&self.hardest, &self.wrong_rule]
    }

    /// All of it, however long.
    pub fn in_full(&self, book: &Gradebook) -> Reader {
        let mut reader = Reader::default();
        for conclusion in self.both() {
            reader.heading(conclusion.heading);
            reader.add(Tone::Plain, &capitalised(&conclusion.words));
        }
        reader.heading("Files");
        book.complaints.iter().for_each(|complaint| reader.add(Tone::Plain, &format!("! {complaint}")));
        if book.complaints.is_empty() {
            reader.add(Tone::Plain, "Every hand-in was read, and every game in them played through.");
        }
        book.mergers.iter().for_each(|merger| reader.add(Tone::Plain, merger));
        reader
    }

    pub fn height(&self, book: &Gradebook, window: Rect, look: Look) -> u16 {
        let rows = if is_roomy(window) {
            let width = cards(window)[1].width.saturating_sub(5);
            let lines =
                self.both().map(|conclusion| Prose::new(look, &conclusion.words, look.theme.text).height(width));
            3 + lines[0].max(lines[1]).clamp(3, MOST_CARD_LINES)
        } else {
            CHOSEN_ROWS + self.both().iter().map(|one| lines_of(one, window.width).len() as u16).sum::<u16>()
        };
        rows + file_rows(book, window)
    }

    /// Returns where the chosen tile is told of.
    pub fn render(
        &self,
        frame: &mut Frame,
        [area, window]: [Rect; 2],
        book: &Gradebook,
        (pupil, level): (&Pupil, usize),
        look: Look,
    ) -> Rect {
        let (theme, work) = (look.theme, &pupil.levels[level]);
        let [above, files] = area.layout(&Layout::vertical([Fill(1), Length(file_rows(book, window))]));
        render_files(frame, files.inner(Margin::new(1, 0)), book, look);
        let who =
            vec![bold(&*pupil.name, theme.gold), span(format!(" · {}", book.course.levels[level].title), theme.text)];
        if is_roomy(window) {
            let places = cards(above);
            let mut columns = places.map(|card| {
                frame.render_widget(Panel(look), card);
                Column(card.inner(Margin::new(2, 1)))
            });
            for line in [who, marks::standing(work, theme), rule_line(work, look)] {
                columns[0].label(frame, Label::new(line));
            }
            columns[0].prose(frame, Prose::new(look, &opening_of_why(work), theme.dim));
            for (conclusion, column) in self.both().into_iter().zip(&mut columns[1..]) {
                column.label(frame, Label::new([bold(conclusion.heading, theme.gold)]));
                column.prose(frame, Prose::new(look, &capitalised(&conclusion.words), theme.text));
            }
            return places[0];
        }
        let chosen = Rect { height: CHOSEN_ROWS, ..above };
        fill(frame.buffer_mut(), chosen, theme.panel);
        let (mut column, standing) = (Column(above.inner(Margin::new(1, 0))), Label::new(marks::standing(work, theme)));
        let [left, right] = column.rows(1).layout(&Layout::horizontal([Fill(1), Length(standing.width())]).spacing(1));
        frame.render_widget(Label::new(who), left);
        frame.render_widget(standing, right);
        column.label(frame, Label::new(rule_line(work, look)));
        for conclusion in self.both() {
            for (number, line) in lines_of(conclusion, window.width).iter().enumerate() {
                let (heading, words) = line.split_at(if number == 0 { conclusion.heading.len() + 1 } else { 0 });
                column.label(frame, Label::new([bold(heading, theme.gold), span(words, theme.text)]));
            }
        }
        chosen
    }
}

fn opening_of_why(work: &Attainment) -> String {
    const MOST_LETTERS: usize = 600;
    plain(&String::from_iter(work.note().into_iter().flat_map(|kept| kept.note.why.chars().take(MOST_LETTERS))))
}

fn render_files(frame: &mut Frame, area: Rect, book: &Gradebook, look: Look) {
    let unseen = book.complaints.len() - usize::from(area.height);
    for (complaint, row) in book.complaints.iter().zip(area.rows()) {
        let is_last = unseen > 0 && row.bottom() == area.bottom();
        let more = is_last.then(|| format!(" f: {}", Noun("more", "more").count(unseen as u64)));
        let more = Label::new(more.map(|words| bold(words, look.theme.warn)));
        let [left, right] = row.layout(&Layout::horizontal([Fill(1), Length(more.width())]));
        // The reason matters more than the folder.
        let mut file = complaint.file.as_str();
        while let Some((_, rest)) = file.split_once(['/', '\\'])
            && text::width(file) + text::width(&complaint.words) + 3 > left.width.into()
        {
            file = rest;
        }
        let words = [bold(format!("! {file} "), look.theme.warn), span(&*complaint.words, look.theme.warn)];
        frame.render_widget(Label::new(words), left);
        frame.render_widget(more, right);
    }
}
