//! Draws the page.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Modifier, Stylize};

use super::form::{NoteForm, Part, STARTERS};
use super::paper::{Leaves, rule_lines};
use super::remarks::Remarks;
use crate::draw::{Ink, Rgb, text};
use crate::english::grouped;
use crate::play::work::Starter;
use crate::play::{NotebookPage, PlayerName, Playthrough, RuleQuestion, rule_examples};
use crate::ui::look::Look;
use crate::ui::widgets::{BoardPicture, Breadcrumb, Button, Column, Editor, Label, Markup, Prose, Zones, bold, span};

/// On a single leaf, a longer question is cut short. The help page has it whole.
const MOST_QUESTION_ROWS: u16 = 4;
/// These are kept free, so that the page stays still while a rule is typed.
const DETAIL_ROWS: u16 = 2;
/// From this many rows for the three parts, they are spaced out.
const AIRY: u16 = 28;
/// With fewer rows left after the rule, none is spent on a gap.
const ROOM_FOR_A_GAP: u16 = 10;
const LEAST_BOARD_ROWS: u16 = 8;
/// The board is no taller than a square.
const COLUMNS_A_ROW: u16 = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Zone {
    Part(Part),
    Starter(Starter),
    Writing,
}

pub struct Drawing<'a, 'f> {
    pub frame: &'a mut Frame<'f>,
    pub look: Look<'a>,
    pub page: &'a NotebookPage,
    /// The level at its start.
    pub start: &'a Playthrough,
    pub form: &'a mut NoteForm,
    pub zones: &'a mut Zones<Zone>,
    pub leaves: Leaves,
}

impl Drawing<'_, '_> {
    pub fn render(mut self, remarks: &Remarks, owner: &PlayerName) {
        self.zones.clear();
        let name = if owner.is_unnamed() { "Notebook".into() } else { format!("{owner}'s notebook") };
        self.frame.render_widget(Breadcrumb(self.look, &[&self.page.level.family, &name]), self.leaves.header);
        self.leaves.render(self.frame, self.look);
        let mut column = Column(self.leaves.writing());
        match self.leaves.facing() {
            Some(leaf) => self.level_on_its_leaf(leaf),
            None => self.level_in_brief(&mut column),
        }
        let air = u16::from(column.0.height >= AIRY);
        self.rule(&mut column, remarks, air);
        column.rows((column.0.height >= ROOM_FOR_A_GAP).into());
        self.starter(&mut column, air);
        column.rows(1 + air);
        self.why(column, air);
    }

    fn title(&mut self, column: &mut Column) {
        column.label(self.frame, Label::new([bold(&self.page.level.title, self.look.theme.gold)]));
    }

    fn level_in_brief(&mut self, column: &mut Column) {
        let (look, rule) = (self.look, self.start.rule());
        self.title(column);
        let words = match &self.page.level.question {
            Some(question) => Prose::new(look, question, look.theme.text),
            None => Prose::new(look, &rule, look.theme.dim),
        };
        let rows = words.height(column.0.width);
        self.frame.render_widget(words, column.rows(rows.min(MOST_QUESTION_ROWS)));
        column.rows((rows < MOST_QUESTION_ROWS).into());
    }

    fn level_on_its_leaf(&mut self, leaf: Rect) {
        let (look, rule, mut column) = (self.look, self.start.rule(), Column(leaf));
        self.title(&mut column);
        column.rows(1);
        if let Some(question) = &self.page.level.question {
            column.prose(self.frame, Prose::new(look, question, Ink::bold(look.theme.text)));
            column.rows(1);
        }
        let rule = Prose::new(look, &rule, look.theme.text);
        let board_rows = column.0.height.saturating_sub(rule.height(leaf.width) + 1).min(leaf.width / COLUMNS_A_ROW);
        if board_rows >= LEAST_BOARD_ROWS {
            self.frame.render_widget(BoardPicture::still(look, self.start), column.rows(board_rows));
            column.rows(1);
        }
        column.prose(self.frame, rule);
        column.rows(1);
        let story = Prose::new(look, &self.page.level.story, look.theme.dim);
        if story.height(leaf.width) <= column.0.height {
            column.prose(self.frame, story);
        }
    }

    /// With its number in the margin, where a pointer marks the part that has the pen.
    fn heading(&mut self, column: &mut Column, part: Part, number: u8, [name, aside]: [&str; 2]) {
        let (theme, row, focus) = (self.look.theme, column.rows(1), self.form.focus);
        let has_focus = focus == part || (focus, part) == (Part::Offer, Part::Rule);
        let (pointer, colour) = if has_focus { ('›', theme.gold) } else { (' ', theme.text) };
        self.frame.render_widget(bold(format!("{pointer}{number}"), colour), self.leaves.margin_of(row));
        self.frame.render_widget(Label::new([bold(name, colour), span(format!("  {aside}"), theme.dim)]), row);
        self.zones.add(row, Zone::Part(part));
    }

    fn rule(&mut self, column: &mut Column, remarks: &Remarks, air: u16) {
        let (look, question) = (self.look, self.page.question.as_ref());
        self.heading(column, Part::Rule, 1, ["My rule", ""]);
        let asked = question.map_or("How do you know which move to make?".into(), RuleQuestion::words);
        column.prose(self.frame, Prose::new(look, &asked, look.theme.text));
        column.rows(air);
        let line = column.rows(1);
        let examples = rule_examples(question.map_or(&[], RuleQuestion::letters), line.width.saturating_sub(2).into());
        self.form.rule.render(self.frame, line, look, &examples, self.form.focus == Part::Rule);
        if look.output.is_mono() {
            self.frame.buffer_mut().set_style(line, Modifier::UNDERLINED);
        }
        self.zones.add(line, Zone::Part(Part::Rule));
        let reading = Prose::new(look, &remarks.reading, look.theme.dim);
        let reading_rows = reading.height(line.width).max(1 + air);
        self.frame.render_widget(reading, column.rows(reading_rows));
        self.mark(column.rows(1), remarks);
        let detail =
            Prose::new(look, &remarks.detail, if remarks.mark.is_some() { look.theme.text } else { look.theme.dim });
        let detail_rows = detail.height(line.width).max(DETAIL_ROWS + air);
        self.frame.render_widget(detail, column.rows(detail_rows));
    }

    fn mark(&mut self, row: Rect, remarks: &Remarks) {
        let look = self.look;
        let stamp = Label::new(remarks.mark.as_ref().map(|(words, colour)| {
            let ground = if look.output.is_mono() { Rgb::WHITE } else { *colour };
            bold(format!(" {words} "), look.theme.page).bg(ground)
        }));
        let label = remarks.offer.map_or("", |offer| offer.label());
        let widths = [stamp.width() + 2 * u16::from(remarks.mark.is_some()), text::width(label) as u16 + 4];
        let [left, button] = row.layout(&Layout::horizontal(widths.map(Length)));
        self.frame.render_widget(stamp, left);
        if remarks.offer.is_some() {
            let chosen = (self.form.focus == Part::Offer).then_some(look.theme.gold);
            self.frame.render_widget(Button { look, label, chosen }, button);
            self.zones.add(button, Zone::Part(Part::Offer));
        }
    }

    fn starter(&mut self, column: &mut Column, air: u16) {
        let theme = self.look.theme;
        self.heading(column, Part::Starter, 2, ["Who should start, if I want to win?", ""]);
        column.rows(air);
        let labels = STARTERS.map(|(starter, words)| match self.form.starter == Some(starter) {
            true => Label::new([bold("(●) ", theme.gold), bold(words, theme.text)]),
            false => Label::new([span(format!("( ) {words}"), theme.dim)]),
        });
        let places: [Rect; 3] =
            column.rows(1).layout(&Layout::horizontal(labels.each_ref().map(|label| Length(label.width()))).spacing(4));
        for ((label, place), (starter, _)) in labels.into_iter().zip(places).zip(STARTERS) {
            self.frame.render_widget(label, place);
            self.zones.add(place, Zone::Starter(starter));
        }
    }

    fn why(&mut self, mut column: Column, air: u16) {
        let (look, has_focus) = (self.look, self.form.focus == Part::Why);
        self.heading(
            &mut column,
            Part::Why,
            3,
            ["Why it works", "In your own words. The computer does not mark this."],
        );
        column.rows(air);
        let is_full = self.form.why.is_full();
        let [lines, foot] = column.0.layout(&Layout::vertical([Fill(1), Length(is_full.into())]));
        let refusal = format!("! That did not fit: there is room for {} letters.", grouped(Editor::LONGEST as u64));
        self.frame.render_widget(Label::new([bold(refusal, look.theme.warn)]), foot);
        self.form.why.render(self.frame, lines, look, &Markup::default(), has_focus);
        let written_rows = if self.form.why.text().is_empty() { 0 } else { self.form.why.row_count() };
        rule_lines(self.frame, lines, written_rows, look);
        self.zones.add(lines, Zone::Writing);
    }
}
