//! What keys and the mouse do to the text.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use super::rows::{Row, row_of, wrap};
use super::text::{Stroke, Text};
use crate::draw::{Dir, Point};
use crate::term::{Key, Modifiers, Mouse};

/// In a level's text, a line's later rows stand this far in.
const HANGING_INDENT: usize = 6;

pub struct Editor {
    pub(super) text: Text,
    /// Prose has no line numbers, and is not indented.
    pub(super) is_prose: bool,
    /// Where the text was last drawn, beside its line numbers.
    pub(super) page: Rect,
    pub(super) first_row: usize,
    /// The wheel may leave the cursor out of sight, until the next key.
    pub(super) follows_cursor: bool,
    /// The column that ↑ and ↓ come back to, after a shorter row.
    wanted_column: Option<usize>,
    copied: String,
    is_dragging: bool,
    is_full: bool,
}

impl Editor {
    pub const LONGEST: usize = Text::LONGEST;

    pub fn new(text: &str) -> Editor {
        Editor {
            text: Text::new(text),
            is_prose: false,
            page: Rect::new(0, 0, u16::MAX, 1),
            first_row: 0,
            follows_cursor: true,
            wanted_column: None,
            copied: String::new(),
            is_dragging: false,
            is_full: false,
        }
    }

    /// With the cursor at its end, where the writer left off.
    pub fn for_prose(text: &str) -> Editor {
        let mut editor = Editor { is_prose: true, ..Editor::new(text) };
        editor.go_to(editor.text().len(), false);
        editor
    }

    /// Starts on another text. What has been copied can be pasted into it.
    pub fn open(&mut self, text: &str) {
        *self = Editor {
            page: self.page,
            is_prose: self.is_prose,
            copied: std::mem::take(&mut self.copied),
            ..Editor::new(text)
        };
    }

    pub fn text(&self) -> &str {
        self.text.as_str()
    }

    pub fn has_selection(&self) -> bool {
        !self.text.selection().is_empty()
    }

    /// Whether what was last typed or pasted was refused, for want of room.
    pub fn is_full(&self) -> bool {
        self.is_full
    }

    /// At the width that it was last drawn.
    pub fn row_count(&self) -> usize {
        self.rows().len()
    }

    pub(super) fn rows(&self) -> Vec<Row> {
        wrap(self.text(), self.page.width.into(), if self.is_prose { 0 } else { HANGING_INDENT })
    }

    pub fn is_on_its_first_row(&self) -> bool {
        row_of(&self.rows(), self.text.cursor()) == 0
    }

    pub fn go_to(&mut self, place: usize, is_selecting: bool) {
        self.text.go_to(place, is_selecting);
        (self.wanted_column, self.follows_cursor, self.is_full) = (None, true, false);
    }

    fn replace(&mut self, old: Range<usize>, new: &str, stroke: Stroke) {
        self.is_full = !self.text.replace(old, new, stroke);
        (self.wanted_column, self.follows_cursor) = (None, true);
    }

    /// The selection, or else from the cursor to this place.
    fn erase_to(&mut self, place: usize) {
        match self.text.cursor() {
            _ if self.has_selection() => self.replace(self.text.selection(), "", Stroke::Whole),
            cursor => self.replace(cursor.min(place)..cursor.max(place), "", Stroke::Erasure),
        }
    }

    fn climb(&mut self, by: isize, is_selecting: bool) {
        let (rows, cursor) = (self.rows(), self.text.cursor());
        let from = row_of(&rows, cursor);
        let column = self.wanted_column.unwrap_or_else(|| rows[from].column_of(self.text(), cursor));
        let place = match from.checked_add_signed(by) {
            Some(to) => rows.get(to).map_or(self.text().len(), |row| row.place_at(self.text(), column)),
            None => 0,
        };
        self.go_to(place, is_selecting);
        self.wanted_column = Some(column);
    }

    pub fn press(&mut self, key: Key, Modifiers { shift, word }: Modifiers) {
        let (text, drops_selection) = (&self.text, self.has_selection() && !shift && !word);
        let before = if word { text.word_before() } else { text.letter_before() };
        let after = if word { text.word_after() } else { text.letter_after() };
        match key {
            Key::Arrow(Dir::Left) if drops_selection => self.go_to(text.selection().start, false),
            Key::Arrow(Dir::Right) if drops_selection => self.go_to(text.selection().end, false),
            Key::Arrow(Dir::Left) => self.go_to(before, shift),
            Key::Arrow(Dir::Right) => self.go_to(after, shift),
            // A Mac sends these for Option and an arrow.
            Key::Char('b') if word => self.go_to(before, false),
            Key::Char('f') if word => self.go_to(after, false),
            Key::Arrow(Dir::Up) => self.climb(-1, shift),
            Key::Arrow(Dir::Down) => self.climb(1, shift),
            Key::Home => self.go_to(if word { 0 } else { text.line_start() }, shift),
            Key::End => self.go_to(if word { text.as_str().len() } else { text.line_end() }, shift),
            Key::Backspace => self.erase_to(before),
            Key::Delete => self.erase_to(after),
            Key::Enter if self.is_prose => self.replace(text.selection(), "\n", Stroke::Gap),
            Key::Enter => self.replace(text.selection(), &format!("\n{}", text.indent()), Stroke::Gap),
            Key::Char(' ') => self.replace(text.selection(), " ", Stroke::Gap),
            Key::Char(letter) => self.replace(text.selection(), &letter.to_string(), Stroke::Letter),
            _ => {}
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.replace(self.text.selection(), text, Stroke::Whole);
    }

    pub fn paste_copied(&mut self) {
        if !self.copied.is_empty() {
            self.paste(&self.copied.clone());
        }
    }

    pub fn copy(&mut self) {
        self.copied = self.text()[self.text.selection()].into();
        self.go_to(self.text.cursor(), false);
    }

    /// With no selection, the cursor's line.
    pub fn cut(&mut self) {
        let line = self.text.line_start()..self.text().len().min(self.text.line_end() + 1);
        let bytes = if self.has_selection() { self.text.selection() } else { line };
        if !bytes.is_empty() {
            self.copied = self.text()[bytes.clone()].into();
            self.replace(bytes, "", Stroke::Whole);
        }
    }

    pub fn select_all(&mut self) {
        self.go_to(0, false);
        self.go_to(self.text().len(), true);
    }

    pub fn undo(&mut self) {
        self.text.undo();
        self.go_to(self.text.cursor(), true);
    }

    pub fn redo(&mut self) {
        self.text.redo();
        self.go_to(self.text.cursor(), true);
    }

    /// A point above or below the page means the next row out of sight, so that a drag scrolls.
    fn place_under(&self, point: Point) -> usize {
        let (Position { x, y }, page) = (point.into(), self.page);
        let down = y.clamp(page.y.saturating_sub(1), page.bottom());
        let row = (self.first_row + usize::from(down)).saturating_sub(page.y.into());
        self.rows().get(row).map_or(self.text().len(), |row| row.place_at(self.text(), x.saturating_sub(page.x).into()))
    }

    /// For a click or the wheel over the editor, and a drag or a release anywhere.
    pub fn on_mouse(&mut self, mouse: Mouse, point: Point) {
        match mouse {
            Mouse::Click => {
                self.go_to(self.place_under(point), false);
                self.is_dragging = true;
            }
            Mouse::Drag if self.is_dragging => self.go_to(self.place_under(point), true),
            Mouse::Wheel(dir) => {
                self.first_row = self.first_row.saturating_add_signed(if dir == Dir::Up { -1 } else { 1 });
                self.follows_cursor = false;
            }
            Mouse::Drag | Mouse::Release | Mouse::Hover => self.is_dragging = false,
        }
    }
}
