//! A file as it reached the teacher.

use std::fmt;

use crate::english::plain;
use crate::play::work::HandIn;

pub struct Submission {
    /// Its path, for people to read.
    pub file: String,
    pub work: HandIn,
}

/// What is wrong with one file. It displays as a sentence that is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Complaint {
    pub file: String,
    /// To follow the file's name.
    pub words: String,
}

impl Complaint {
    pub fn new(file: &str, words: impl AsRef<str>) -> Complaint {
        Complaint { file: plain(file), words: plain(words.as_ref()) }
    }
}

impl fmt::Display for Complaint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.file, self.words)
    }
}
