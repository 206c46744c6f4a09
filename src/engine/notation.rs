//! The pieces of notation that several games share.

use std::fmt::{self, Display};

use crate::english::joined;

/// A move that is one number.
pub fn number(text: &str) -> Option<u64> {
    text.trim().parse().ok()
}

/// A move that is two numbers with a sign between them.
pub fn pair(text: &str, between: &[char]) -> Option<(u64, u64)> {
    let (first, second) = text.split_once(between)?;
    number(first).zip(number(second))
}

/// A square, counted from 0 at the bottom left and written as in chess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Square {
    pub col: u8,
    pub row: u8,
}

impl Square {
    /// `a1`.
    pub const HOME: Square = Square { col: 0, row: 0 };

    pub fn parse(text: &str) -> Option<Square> {
        let col = text.bytes().next().filter(u8::is_ascii_lowercase)? - b'a';
        Some(Square { col, row: text[1..].trim().parse::<u8>().ok()?.checked_sub(1)? })
    }

    pub fn letter(self) -> char {
        char::from(b'a' + self.col)
    }
}

impl Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.letter(), u16::from(self.row) + 1)
    }
}

/// The sizes of several piles. As a move, the piles that it leaves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Piles(pub Vec<u64>);

/// Why some piles cannot be what a move leaves, in any game of taking away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadPiles {
    Unreadable,
    Grown,
    Unchanged,
}

impl Piles {
    pub fn parse(text: &str, now: &Piles) -> Result<Piles, BadPiles> {
        let text = text.trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
        let sizes = text.split([',', ' ']).filter(|size| !size.is_empty()).map(|size| size.parse().ok());
        match sizes.collect::<Option<Vec<u64>>>() {
            Some(sizes) if sizes.len() == now.0.len() => Ok(Piles(sizes)),
            _ => Err(BadPiles::Unreadable),
        }
    }

    /// How many go from each pile if `left` is what remains.
    pub fn taken(&self, left: &Piles) -> Result<Vec<u64>, BadPiles> {
        let amounts = self.0.iter().zip(&left.0).map(|(now, left)| now.checked_sub(*left));
        match amounts.collect::<Option<Vec<u64>>>() {
            None => Err(BadPiles::Grown),
            Some(amounts) if amounts.iter().all(|&amount| amount == 0) => Err(BadPiles::Unchanged),
            Some(amounts) => Ok(amounts),
        }
    }

    /// The first pile that is smaller in `left`, and by how much.
    pub fn first_taken(&self, left: &Piles) -> Option<(usize, u64)> {
        self.0.iter().zip(&left.0).map(|(now, left)| now.saturating_sub(*left)).enumerate().find(|&(_, gone)| gone > 0)
    }

    /// The first two.
    pub fn pair(&self) -> (u64, u64) {
        (self.0[0], self.0[1])
    }

    pub fn with(&self, pile: usize, size: u64) -> Piles {
        let mut piles = self.clone();
        piles.0[pile] = size;
        piles
    }

    pub fn total(&self) -> u64 {
        self.0.iter().fold(0, |total, &size| total.saturating_add(size))
    }
}

impl Display for Piles {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&joined(&self.0, ","))
    }
}
