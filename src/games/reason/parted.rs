//! A game that falls into parts, of which a move changes one: rows of skittles, runs of minuses, or boards.

use super::argument::{Argument, Turn};
use crate::engine::{Moves, Nimber, Theory};
use crate::english::{Noun, grouped};

/// A part is named by its place among those of one position.
pub trait Parted: Theory {
    const PART: Noun;

    fn worths(&self, at: &Self::Position) -> Vec<Nimber>;

    /// In a sentence: "the row of 14", "board 2".
    fn name(&self, at: &Self::Position, part: usize) -> String;

    fn moves_in<'a>(&'a self, at: &'a Self::Position, part: usize) -> Moves<'a, Self::Move>;

    fn part_moved(&self, at: &Self::Position, mv: &Self::Move) -> usize;

    /// What a move leaves of its part, in a few words. Moves that leave the same have the same words.
    fn remains(&self, at: &Self::Position, mv: &Self::Move) -> String;

    /// The worth of each piece of that.
    fn worths_left(&self, at: &Self::Position, mv: &Self::Move) -> Vec<Nimber>;

    /// A move in words, to follow "you" or "they".
    fn said(&self, at: &Self::Position, mv: &Self::Move) -> String;

    /// What this part might come to near the end, simplest first.
    fn simplest(&self, at: &Self::Position, part: usize) -> Vec<Specimen<Self::Position>>;

    /// What those are called, over a table.
    fn family(&self, _part: usize) -> String {
        format!("Each {}", Self::PART.0)
    }

    fn worth_left(&self, at: &Self::Position, mv: &Self::Move) -> Nimber {
        self.worths_left(at, mv).into_iter().sum()
    }

    /// Games with very many moves must not search for it as this does.
    fn move_to(&self, at: &Self::Position, part: usize, worth: Nimber) -> Option<Self::Move> {
        self.moves_in(at, part).find(|mv| self.worth_left(at, mv) == worth)
    }

    fn total(&self, at: &Self::Position) -> Nimber {
        self.worths(at).into_iter().sum()
    }
}

/// One part of a position, with a few words for it.
pub struct Specimen<P> {
    pub label: String,
    pub at: P,
    pub part: usize,
}

/// What a board writes over a part, at length and in brief.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag {
    pub words: String,
    pub brief: String,
    /// Whether it is what keeps the position from being safe.
    pub is_odd: bool,
}

impl Tag {
    pub fn of_worth(Nimber(worth): Nimber) -> Tag {
        Tag { words: format!("worth {}", grouped(worth)), brief: worth.to_string(), is_odd: false }
    }

    /// The longer form that fits in so many letters, or else the brief one.
    pub fn within(&self, letters: f32) -> &str {
        if self.words.len() as f32 <= letters { &self.words } else { &self.brief }
    }
}

impl<'a, T: Parted + ?Sized> Argument<'a, T> {
    /// The start of a sentence that supposes the moves up to this one, which is made from the nearest safe position.
    pub(super) fn supposition(&self) -> impl FnOnce(&Turn<T>) -> String + use<'a, T> {
        let first = self.best().map(|best| format!("{}, and they ", self.theory.said(&best.before, &best.mv)));
        let theory = self.theory;
        move |tried| format!("Suppose you {}{}", first.unwrap_or_default(), theory.said(&tried.before, &tried.mv))
    }
}
