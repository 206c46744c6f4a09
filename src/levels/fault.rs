use std::fmt::{self, Display};
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::words::plain;

/// Something wrong in a file. Every part of it is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub file: String,
    pub place: Option<Place>,
    /// The cause and the mend.
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    /// As much of the line as is worth showing, and carets under the fault.
    pub excerpt: String,
    pub marks: String,
}

impl Place {
    pub fn of(text: &str, span: Range<usize>) -> Place {
        const BEFORE: usize = 36;
        const AFTER: usize = 40;
        let boundary = |at: usize| (0..=at.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let start = boundary(span.start.min(text.trim_end().len()));
        let head = text[..start].rsplit('\n').next().unwrap_or_default();
        let shown_head: String = head.chars().skip(head.chars().count().saturating_sub(BEFORE)).collect();
        let tail: String = text[start..].chars().take_while(|&c| c != '\n').take(AFTER).collect();
        let marked = &text[start..boundary(span.end).clamp(start, start + tail.len())];
        let marks = " ".repeat(plain(&shown_head).width()) + &"^".repeat(plain(marked).width().max(1));
        Place { line: text[..start].matches('\n').count() + 1, excerpt: plain(&(shown_head + &tail)), marks }
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "  | {}\n  | {}", self.excerpt, self.marks)
    }
}

impl Fault {
    pub fn in_file(file: &str, message: impl Display) -> Fault {
        Fault { file: plain(file), place: None, message: plain(&message.to_string()) }
    }

    pub fn at(file: &str, text: &str, span: Range<usize>, message: impl Display) -> Fault {
        Fault { place: Some(Place::of(text, span)), ..Fault::in_file(file, message) }
    }

    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }

    /// `file:line`.
    pub fn whereabouts(&self) -> String {
        self.place.as_ref().map_or(self.file.clone(), |place| format!("{}:{}", self.file, place.line))
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.whereabouts(), self.message)?;
        match &self.place {
            Some(place) if !place.excerpt.trim().is_empty() => {
                write!(f, "\n{place}")
            }
            _ => Ok(()),
        }
    }
}
