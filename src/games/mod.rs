//! One file for each game: its keys, rules, theory and words. Nothing here sees the terminal.

pub mod cards;
pub mod chase;
pub mod chocolate;
pub mod chomp;
mod chomp_table;
pub mod coach;
pub mod counting;
pub mod diagonals;
pub mod die;
pub mod digits;
pub mod divisors;
mod erased;
pub mod golden;
pub mod heaps;
pub mod keys;
pub mod minuses;
pub mod multiply;
pub mod nim;
mod notation;
mod octal;
pub mod pile;
pub mod rook;
pub mod shapes;
pub mod slide;
pub mod stacks;
pub mod subtraction;
pub mod sum;
pub mod table;
pub mod two_piles;
pub mod wythoff;
pub mod wythoff_values;

pub use erased::{AnyChart, AnyGame, erase};
pub use notation::{Piles, Square};

use crate::words::Noun;
use keys::{BadValue, Key, Values};

/// A game as players meet it: its theory, and the words for what happens.
pub trait Game: coach::Coach {
    /// How to move and who wins, in at most two lines of 76 columns.
    fn rule(&self) -> String;

    /// What the help page adds to the rule.
    fn small_print(&self) -> String {
        String::new()
    }

    /// The nim-values of this game at every size up to `to`.
    fn table(&self, _to: u64) -> Option<table::Table> {
        None
    }

    /// What a typed move says: "how many you take".
    fn notation(&self) -> &'static str;

    /// A legal move before it is made: "Take 3, leaving 13".
    fn offer(&self, at: &Self::Position, mv: &Self::Move) -> String;

    /// A legal move once it is made, to follow a name: "took 3".
    fn recap(&self, at: &Self::Position, mv: &Self::Move) -> String;

    /// One line on why a finished game ended as it did, where that is not plain to see.
    fn epilogue(&self, _at: &Self::Position) -> String {
        String::new()
    }

    /// In a long game that has been prepared, the way to near its end.
    fn shortcut(&self, _at: &Self::Position) -> Option<Shortcut> {
        None
    }
}

/// With more moves than this left, a game is too long to play out by hand.
const LONG_GAME: u64 = 50;

/// A new value for one key, after which the same moves lead to a position near the end, with the same winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut {
    pub key: &'static str,
    pub value: u64,
}

/// How a level's keys become a game.
pub trait FromKeys: Game + Sized {
    /// The value of a level's `game` key.
    const NAME: &'static str;
    const TITLE: &'static str;
    const KEYS: &'static [Key];

    /// Checks the keys against each other. It runs whenever a level is loaded, so it solves nothing.
    fn from_keys(values: &Values) -> Result<Self, BadValue>;

    /// Replaces any value that is `"random"` by a definite one.
    fn draw_start(_values: &mut Values, _rng: &mut fastrand::Rng) {}
}

/// What the things in a pile are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Penny,
    Match,
    Stone,
    Counter,
    Kitten,
    Puppy,
}

impl Piece {
    pub fn noun(self) -> Noun {
        match self {
            Piece::Penny => Noun("penny", "pennies"),
            Piece::Match => Noun("match", "matches"),
            Piece::Stone => Noun("stone", "stones"),
            Piece::Counter => Noun("counter", "counters"),
            Piece::Kitten => Noun("kitten", "kittens"),
            Piece::Puppy => Noun("puppy", "puppies"),
        }
    }
}
