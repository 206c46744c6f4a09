//! Lines, wrapped at their spaces into the rows of the screen.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use crate::draw::text::cells;

pub struct Row {
    pub bytes: Range<usize>,
    /// The number of its line, from 1, if it is the first row of that.
    pub number: Option<usize>,
    indent: usize,
    ends_its_line: bool,
}

pub struct Letter<'a> {
    pub place: usize,
    pub symbol: &'a str,
    pub columns: Range<usize>,
}

/// Even what is invisible takes a cell, so that it can be found and deleted.
fn shown(letter: &str) -> (&str, usize) {
    cells(letter).next().unwrap_or(("\u{fffd}", 1))
}

/// The bytes that go on one row.
fn fitting(rest: &str, room: usize) -> usize {
    let (mut used, mut after_space) = (0, None);
    for (at, letter) in rest.grapheme_indices(true) {
        used += shown(letter).1;
        if used > room && at > 0 {
            return after_space.unwrap_or(at);
        }
        if letter == " " && !rest[..at].trim_start().is_empty() {
            after_space = Some(at + 1);
        }
    }
    rest.len()
}

/// There is always one. Each leaves a column for the cursor, and a line's later rows stand `hanging` columns in.
pub fn wrap(text: &str, width: usize, hanging: usize) -> Vec<Row> {
    let (mut rows, mut start) = (Vec::new(), 0);
    for (line, number) in text.split('\n').zip(1..) {
        let (end, mut number) = (start + line.len(), Some(number));
        while number.is_some() || start < end {
            let indent = if number.is_some() { 0 } else { hanging };
            let room = width.saturating_sub(1 + indent);
            let bytes = start..start + fitting(&text[start..end], room);
            start = bytes.end;
            rows.push(Row { bytes, number: number.take(), indent, ends_its_line: start == end });
        }
        start += 1;
    }
    rows
}

/// The place of the row that holds a byte.
pub fn row_of(rows: &[Row], place: usize) -> usize {
    rows.partition_point(|row| row.bytes.start <= place) - 1
}

impl Row {
    /// The end of a line counts as a space, since the cursor can stand there.
    pub fn letters<'a>(&self, text: &'a str) -> impl Iterator<Item = Letter<'a>> {
        let (start, mut column) = (self.bytes.start, self.indent);
        let end = self.ends_its_line.then_some((self.bytes.len(), " "));
        text[self.bytes.clone()].grapheme_indices(true).chain(end).map(move |(at, letter)| {
            let (symbol, width) = shown(letter);
            column += width;
            Letter { place: start + at, symbol, columns: column - width..column }
        })
    }

    pub fn column_of(&self, text: &str, place: usize) -> usize {
        self.letters(text).take_while(|letter| letter.place <= place).last().map_or(0, |letter| letter.columns.start)
    }

    pub fn place_at(&self, text: &str, column: usize) -> usize {
        let under = self.letters(text).take_while(|letter| letter.columns.start <= column).last();
        under.map_or(self.bytes.start, |letter| letter.place)
    }
}
