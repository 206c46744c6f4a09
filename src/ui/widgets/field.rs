//! A line of text that is being typed.

use std::cell::Cell;

use ratatui::Frame;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Stylize;
use ratatui::widgets::Paragraph;
use tui_input::{Input, InputRequest};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::panel::fill;
use super::words::{Label, bold, span};
use crate::draw::{Dir, Point};
use crate::english::plain;
use crate::term::Key;
use crate::ui::look::Look;

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Insert(String),
    Backspace,
    Delete,
    Left,
    Right,
    Start,
    End,
}

impl Edit {
    pub fn of(key: Key) -> Option<Edit> {
        Some(match key {
            Key::Char(c) => Edit::Insert(c.into()),
            Key::Backspace => Edit::Backspace,
            Key::Delete => Edit::Delete,
            Key::Arrow(Dir::Left) => Edit::Left,
            Key::Arrow(Dir::Right) => Edit::Right,
            Key::Home => Edit::Start,
            Key::End => Edit::End,
            _ => return None,
        })
    }
}

/// Round the text.
const PADDING: Margin = Margin::new(1, 0);

#[derive(Clone, Debug)]
pub struct TextField {
    input: Input,
    longest: usize,
    /// Whether typing replaces the text.
    is_selected: bool,
    is_cut: bool,
    /// Where it was last drawn, and how many columns of its text were then out of sight on the left.
    drawn: Cell<(Rect, usize)>,
}

impl TextField {
    pub fn new(text: &str, longest: usize) -> TextField {
        TextField { input: text.into(), longest, is_selected: false, is_cut: false, drawn: Cell::default() }
    }

    pub fn selected(text: &str, longest: usize) -> TextField {
        TextField { is_selected: true, ..TextField::new(text, longest) }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn is_blank(&self) -> bool {
        self.text().trim().is_empty()
    }

    /// Whether someone is in the middle of typing here, so that ← and → should move the cursor and do nothing else.
    pub fn is_in_use(&self) -> bool {
        !self.is_selected && !self.text().is_empty()
    }

    /// Whether some of what was last typed or pasted did not fit.
    pub fn is_cut(&self) -> bool {
        self.is_cut
    }

    /// Whether the text has changed.
    pub fn edit(&mut self, edit: Edit) -> bool {
        let (before, was_selected) = (self.text().to_string(), std::mem::take(&mut self.is_selected));
        if was_selected && matches!(edit, Edit::Insert(_) | Edit::Delete) {
            self.input.reset();
        }
        let room = self.longest.saturating_sub(self.text().chars().count());
        self.is_cut = matches!(&edit, Edit::Insert(text) if text.chars().count() > room);
        let requests = match edit {
            Edit::Insert(text) => {
                plain(&text.chars().take(room).collect::<String>()).chars().map(InputRequest::InsertChar).collect()
            }
            Edit::Backspace => vec![InputRequest::DeletePrevChar],
            Edit::Delete => vec![InputRequest::DeleteNextChar],
            Edit::Left => vec![InputRequest::GoToPrevChar],
            Edit::Right => vec![InputRequest::GoToNextChar],
            Edit::Start => vec![InputRequest::GoToStart],
            Edit::End => vec![InputRequest::GoToEnd],
        };
        requests.into_iter().for_each(|request| _ = self.input.handle(request));
        self.text() != before
    }

    /// Puts the cursor on the letter under the point. False if the point is outside the field.
    pub fn click(&mut self, point: Point) -> bool {
        let ((area, scroll), cell) = (self.drawn.get(), Position::from(point));
        if !area.contains(cell) {
            return false;
        }
        let column = (scroll + usize::from(cell.x)).saturating_sub(area.inner(PADDING).x.into());
        let cursor = self.stops().take_while(|&(_, start)| start <= column).last().map_or(0, |(cursor, _)| cursor);
        self.input.handle(InputRequest::SetCursor(cursor));
        self.is_selected = false;
        true
    }

    /// Each place where the cursor may stand: the characters before it, and their width.
    fn stops(&self) -> impl Iterator<Item = (usize, usize)> {
        let ends = self.text().graphemes(true).scan((0, 0), |stop, letter| {
            *stop = (stop.0 + letter.chars().count(), stop.1 + letter.width());
            Some(*stop)
        });
        std::iter::once((0, 0)).chain(ends)
    }

    /// The text stays still while the cursor is in view, so that it does not slide from under a click.
    fn scroll(&self, last_column: usize) -> usize {
        let (_, before) = self.drawn.get();
        let kept = before.min(self.input.visual_cursor()).min(self.text().width().saturating_sub(last_column));
        let least = kept.max(self.input.visual_scroll(last_column));
        self.stops().map(|(_, start)| start).find(|&start| start >= least).unwrap_or(least)
    }

    /// Long text scrolls after the cursor. With the focus, the terminal's own cursor goes there.
    pub fn render(&self, frame: &mut Frame, area: Rect, look: Look, placeholder: &str, has_focus: bool) {
        let (theme, inside) = (look.theme, area.inner(PADDING));
        let ground = if has_focus { theme.raised.mix(theme.gold, 0.16) } else { theme.raised };
        fill(frame.buffer_mut(), area, ground);
        let last_column = usize::from(inside.width.saturating_sub(1));
        let scroll = if has_focus && !self.is_selected { self.scroll(last_column) } else { 0 };
        self.drawn.set((area, scroll));
        let paper = if has_focus && self.is_selected { ground.mix(theme.gold, 0.3) } else { ground };
        let words = bold(self.text(), theme.text).bg(paper);
        match self.text() {
            "" => frame.render_widget(Label::new([span(placeholder, theme.dim)]), inside),
            _ if !has_focus || self.is_selected => frame.render_widget(Label::new([words]), inside),
            _ => frame.render_widget(Paragraph::new(words).scroll((0, scroll as u16)), inside),
        }
        if has_focus && !look.is_veiled && !inside.is_empty() {
            let column = self.input.visual_cursor().saturating_sub(scroll).min(last_column);
            frame.set_cursor_position((inside.x + column as u16, inside.y));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(mut field: TextField, edits: impl IntoIterator<Item = Edit>) -> String {
        edits.into_iter().for_each(|edit| _ = field.edit(edit));
        field.text().into()
    }

    #[test]
    fn typing_replaces_a_selection_and_otherwise_goes_in_at_the_cursor() {
        let insert = |text: &str| Edit::Insert(text.into());
        assert_eq!(after(TextField::selected("3,5", 9), [insert("7")]), "7");
        assert_eq!(after(TextField::selected("3,5", 9), [Edit::Left, insert("1")]), "3,15");
        assert_eq!(after(TextField::selected("3,5", 9), [Edit::Backspace]), "3,");
        assert_eq!(after(TextField::new("Zoe\u{301}!", 9), [Edit::Left, Edit::Backspace]), "Zo!");
        assert_eq!(after(TextField::new("abc", 4), [Edit::Start, Edit::Delete, insert("123")]), "12bc");
        assert!(!after(TextField::new("", 9), [insert("\x1b[2J")]).contains('\x1b'));
    }
}
