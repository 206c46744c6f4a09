//! A class's guesses at the P-positions of Wythoff's game, made while the explorer hides them.

use std::collections::BTreeSet;

use super::pairs::Pair;
use crate::maths::golden;

/// What a square shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Not yet judged.
    Guess,
    Right,
    Wrong,
    /// A P-position that was not guessed.
    Missed,
}

#[derive(Default)]
pub struct PairGuesses {
    are_dots_hidden: bool,
    squares: BTreeSet<Pair>,
    /// What was last cleared, until the next guess.
    cleared: BTreeSet<Pair>,
}

impl PairGuesses {
    /// While they are, nothing may be shown that depends on where they lie.
    pub fn are_dots_hidden(&self) -> bool {
        self.are_dots_hidden
    }

    pub fn hide_or_reveal(&mut self) {
        self.are_dots_hidden ^= true;
    }

    pub fn count(&self) -> u64 {
        self.squares.len() as u64
    }

    pub fn are_judged(&self) -> bool {
        !self.are_dots_hidden && !self.squares.is_empty()
    }

    /// Makes a guess, or takes it back. It is too late while the dots show.
    pub fn toggle(&mut self, square: Pair) {
        if self.are_dots_hidden && !self.squares.remove(&square) {
            self.squares.insert(square);
            self.cleared.clear();
        }
    }

    pub fn can_restore(&self) -> bool {
        !self.cleared.is_empty()
    }

    /// Done twice, it changes nothing, so that a slip does not lose a lesson's work.
    pub fn clear_or_restore(&mut self) {
        std::mem::swap(&mut self.squares, &mut self.cleared);
    }

    pub fn mark(&self, (a, b): Pair) -> Option<Mark> {
        match (self.squares.contains(&(a, b)), golden::is_p_position(a, b)) {
            (is_guessed, _) if !self.are_judged() => is_guessed.then_some(Mark::Guess),
            (true, true) => Some(Mark::Right),
            (true, false) => Some(Mark::Wrong),
            (false, is_p_position) => is_p_position.then_some(Mark::Missed),
        }
    }

    /// Of the squares that were guessed.
    pub fn marks(&self) -> impl Iterator<Item = (Pair, Mark)> {
        self.squares.iter().filter_map(|&square| Some((square, self.mark(square)?)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn guesses_are_judged_only_once_the_dots_show() {
        let (mut guesses, squares) = (PairGuesses::default(), [(1, 2), (2, 2), (2, 1), (3, 3)]);
        guesses.toggle((3, 3));
        assert_eq!(squares.map(|square| guesses.mark(square)), [None; 4]);
        guesses.hide_or_reveal();
        [(1, 2), (2, 2), (2, 1), (2, 1)].into_iter().for_each(|square| guesses.toggle(square));
        assert_eq!(squares.map(|square| guesses.mark(square)), [Some(Mark::Guess), Some(Mark::Guess), None, None]);
        guesses.hide_or_reveal();
        let judged = [Some(Mark::Right), Some(Mark::Wrong), Some(Mark::Missed), None];
        assert_eq!(squares.map(|square| guesses.mark(square)), judged);
        guesses.clear_or_restore();
        assert_eq!(squares.map(|square| guesses.mark(square)), [None; 4]);
        guesses.clear_or_restore();
        assert_eq!(squares.map(|square| guesses.mark(square)), judged);
    }
}
