use crate::paper::content::{AnswerKey, Dilemma, Worksheet};

/// What a sheet says of the pack that it is in.
#[derive(Clone, Copy)]
pub struct Masthead<'a> {
    pub title: &'a str,
    /// Empty but on the first sheet.
    pub note: &'a str,
    pub number: usize,
    pub levels: usize,
}

/// All that is on one copy of a level's sheet.
pub struct SheetCopy<'a> {
    pub sheet: &'a Worksheet,
    pub dilemmas: Vec<&'a Dilemma>,
    /// None in the child's version.
    pub key: Option<&'a AnswerKey>,
    pub masthead: Option<Masthead<'a>>,
}
