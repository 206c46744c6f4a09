//! The rules of a take-and-break game, as an octal code.

use std::fmt::{self, Display};

/// The digit at place k says what may be left when k are taken from a heap: 1 nothing, 2 one heap, 4 two heaps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    digits: Vec<u8>,
    /// Grundy's game is `4.0`, but for this.
    pub parts_must_differ: bool,
}

impl Code {
    pub const MOST_DIGITS: usize = 16;

    /// The error finishes a sentence that begins with the text.
    pub fn parse(text: &str) -> Result<Code, &'static str> {
        if text == "grundy" {
            return Ok(Code { digits: vec![4], parts_must_differ: true });
        }
        let (whole, places) = text.split_once(['.', '·']).unwrap_or((text, ""));
        if !format!("{whole}{places}").bytes().all(|digit| (b'0'..=b'7').contains(&digit)) {
            return Err("may have only the digits 0 to 7");
        }
        let first = match whole {
            "" | "0" => 0,
            "4" => 4,
            _ => return Err("must have 0 or 4 before its point"),
        };
        let digits: Vec<u8> =
            [first].into_iter().chain(places.trim_end_matches('0').bytes().map(|digit| digit - b'0')).collect();
        match digits.len() - 1 {
            0 if first == 0 => Err("allows no move"),
            ..=Code::MOST_DIGITS => Ok(Code { digits, parts_must_differ: false }),
            _ => Err("has more than 16 digits"),
        }
    }

    pub fn most_taken(&self) -> usize {
        self.digits.len() - 1
    }

    pub fn allows(&self, taken: usize, heaps_left: usize) -> bool {
        self.digits.get(taken).is_some_and(|digit| digit >> heaps_left & 1 == 1)
    }

    /// The amounts that may be taken so as to leave this many heaps.
    pub fn amounts(&self, heaps_left: usize) -> impl Iterator<Item = usize> + Clone + '_ {
        (0..self.digits.len()).filter(move |&taken| self.allows(taken, heaps_left))
    }
}

impl Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.digits[..] {
            _ if self.parts_must_differ => f.write_str("grundy"),
            [only] => write!(f, "{only}.0"),
            digits => digits
                .iter()
                .enumerate()
                .try_for_each(|(place, digit)| write!(f, "{}{digit}", if place == 1 { "." } else { "" })),
        }
    }
}
