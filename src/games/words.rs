//! The English of a game, and the phrases that several games share.

use crate::engine::notation::BadPiles;
use crate::engine::{Piles, Rules};
use crate::english::{Noun, grouped, list};

/// The words for a game's moves. None of them needs the game to be solved.
pub trait Words: Rules {
    /// How to move and who wins, in at most two lines of 76 columns.
    fn rule(&self) -> String;

    /// For where there is room and no help page: all that [`Words::rule`] would say if it could.
    fn whole_rule(&self) -> String {
        self.rule()
    }

    /// What the help page adds to the rule.
    fn small_print(&self) -> String {
        String::new()
    }

    /// All that two players need to know, with no screen to refuse a move.
    fn rule_on_paper(&self) -> String {
        self.whole_rule()
    }

    /// What a typed move says: "how many you take".
    fn notation(&self) -> &'static str {
        "your move"
    }

    /// A legal move before it is made: "Take 3, leaving 13".
    fn offer(&self, _at: &Self::Position, mv: &Self::Move) -> String {
        format!("Play {mv}")
    }

    /// A legal move once it is made, to follow a name: "took 3".
    fn recap(&self, _at: &Self::Position, mv: &Self::Move) -> String {
        format!("played {mv}")
    }

    /// Why a move is refused, as a sentence that a child can read.
    fn refusal(&self, at: &Self::Position, _why: Self::Illegal) -> String {
        format!("That is not a move here. Try {}.", list(self.moves(at).take(4), "or"))
    }

    /// A position in a few words, for a board of a sum that is too small to be counted by eye: "13 left".
    fn standing(&self, at: &Self::Position) -> String {
        match self.move_count(at) {
            moves if moves > 0 && self.ending(at).is_none() => Noun("choice", "choices").count(moves),
            _ => "no moves".into(),
        }
    }

    /// One line on why a finished game ended as it did, where that is not plain to see.
    fn epilogue(&self, _at: &Self::Position) -> String {
        String::new()
    }

    /// Whether the result can depend on the moves, and not only on who starts.
    fn moves_matter(&self) -> bool {
        true
    }
}

pub const NOT_A_SQUARE: &str = "Write a square as a letter and a number, like c3.";

pub fn piles_in_words(piles: &Piles) -> String {
    list(piles.0.iter().map(|&size| grouped(size)), "and")
}

pub fn piles_refusal(now: &Piles, why: BadPiles) -> String {
    match why {
        BadPiles::Unreadable => format!("Write what you leave in every pile. Now they are {now}."),
        BadPiles::Grown => format!("A pile cannot grow. Now they are {now}."),
        BadPiles::Unchanged => "You must take something.".into(),
    }
}
