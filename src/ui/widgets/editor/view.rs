//! Draws the editor.

use std::ops::Range;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Modifier, Style};

use super::input::Editor;
use super::rows::{Row, row_of};
use crate::draw::{Ink, Rgb};
use crate::ui::look::Look;
use crate::ui::widgets::panel::scrollbar;
use crate::ui::widgets::words::{Label, bold, span};

/// A line's number has this many columns at least, between a place for `!` and a space.
const FEWEST_DIGITS: usize = 2;

/// How the text is coloured. Places are in bytes.
#[derive(Default)]
pub struct Markup {
    /// In order: where each ink begins.
    pub inks: Vec<(usize, Ink)>,
    pub underlined: Option<(Range<usize>, Rgb)>,
}

impl Markup {
    fn ink_at(&self, place: usize) -> Option<Ink> {
        self.inks[..self.inks.partition_point(|&(start, _)| start <= place)].last().map(|&(_, ink)| ink)
    }

    /// If any of these bytes is underlined.
    fn underline(&self, bytes: Range<usize>) -> Option<Rgb> {
        let (marked, colour) = self.underlined.as_ref()?;
        (bytes.start < marked.end.max(marked.start + 1) && marked.start < bytes.end).then_some(*colour)
    }
}

impl Editor {
    /// With the focus, the terminal's own cursor goes there.
    pub fn render(&mut self, frame: &mut Frame, area: Rect, look: Look, markup: &Markup, has_focus: bool) {
        let digits = self.text().split('\n').count().to_string().len().max(FEWEST_DIGITS);
        let margin = if self.is_prose { 0 } else { digits as u16 + 2 };
        let [margin, page, _] = area.layout(&Layout::horizontal([Length(margin), Fill(1), Length(1)]));
        self.page = page;
        let (rows, room, cursor) = (self.rows(), usize::from(page.height), self.text.cursor());
        let cursor_row = row_of(&rows, cursor);
        if self.follows_cursor {
            self.first_row = self.first_row.min(cursor_row).max((cursor_row + 1).saturating_sub(room));
        }
        self.first_row = self.first_row.min(rows.len().saturating_sub(room));
        for (place, (line, margin)) in (self.first_row..rows.len()).zip(page.rows().zip(margin.rows())) {
            let (row, is_current) = (&rows[place], has_focus && place == cursor_row);
            let number = format!("{:>digits$}", row.number.map(|number| number.to_string()).unwrap_or_default());
            let label = match self.render_row(frame, line, row, markup, look) {
                Some(colour) => bold(format!("!{number}"), colour),
                None => span(format!(" {number}"), if is_current { look.theme.gold } else { look.theme.faint }),
            };
            frame.render_widget(Label::new([label]), margin);
            if is_current && !look.is_veiled {
                frame.set_cursor_position((line.x + row.column_of(self.text(), cursor) as u16, line.y));
            }
        }
        scrollbar(look, area, self.first_row, rows.len(), frame.buffer_mut());
    }

    /// Returns the colour of any underline in it.
    fn render_row(&self, frame: &mut Frame, line: Rect, row: &Row, markup: &Markup, look: Look) -> Option<Rgb> {
        let (theme, mut found) = (look.theme, None);
        for letter in row.letters(self.text()).filter(|letter| letter.columns.end <= line.width.into()) {
            let mut style = Style::from(markup.ink_at(letter.place).unwrap_or(theme.text.into()));
            if let Some(colour) = markup.underline(letter.place..letter.place + letter.symbol.len()) {
                let paper = theme.panel.mix(colour, 0.22);
                style = Style::from(Ink::bold(colour)).bg(paper.into()).add_modifier(Modifier::UNDERLINED);
                found = Some(colour);
            }
            if self.text.selection().contains(&letter.place) {
                style = style.fg(theme.page.into()).bg(theme.dim.into());
            }
            frame.buffer_mut().set_string(line.x + letter.columns.start as u16, line.y, letter.symbol, style);
        }
        found
    }
}
