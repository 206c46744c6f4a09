//! The learner finds the pairs one by one, outwards from the corner. Help comes only when it is asked for.

use crate::games::wythoff::winning_targets;
use crate::maths::golden;
use crate::play::pairs::{self, Pair};

/// How much has been told about the pair that is being looked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clue {
    #[default]
    None,
    /// The squares that can reach a pair are struck out.
    Struck,
    Recipe,
    Answer,
}

/// Why a square is not the next pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    Found,
    /// One move leads to this pair, which has been found.
    Reaches(Pair),
    TooFar,
}

impl Miss {
    pub fn words(self, from @ (a, b): Pair) -> String {
        match self {
            Miss::Found => format!("{a},{b} has its dot already. Look for a new one."),
            Miss::Reaches(to) => {
                format!("Not {a},{b}. From there I {}. That has a dot, so I win.", pairs::move_and_landing(from, to))
            }
            Miss::TooFar => format!("No move from {a},{b} reaches a dot yet. But there is a nearer square like that."),
        }
    }
}

#[derive(Clone, Default)]
pub struct PairBuilder {
    /// Not counting the corner.
    found: u64,
    clue: Clue,
}

impl PairBuilder {
    /// How many pairs are built.
    pub const PAIRS: u64 = 7;
    /// The largest number in them.
    pub const NUMBERS: u64 = 18;

    /// Which pair is being looked for.
    pub fn n(&self) -> u64 {
        self.found + 1
    }

    pub fn is_done(&self) -> bool {
        self.found == PairBuilder::PAIRS
    }

    /// Those found so far, from 0,0.
    pub fn pairs(&self) -> Vec<Pair> {
        (0..=self.found).map(golden::pair).collect()
    }

    /// Either way round will do.
    pub fn offer(&mut self, (a, b): Pair) -> Result<(), Miss> {
        let is_found = |&(x, y): &Pair| golden::is_p_position(x, y) && x.abs_diff(y) <= self.found;
        if is_found(&(a, b)) {
            return Err(Miss::Found);
        }
        if let Some(to) = winning_targets(a, b).find(is_found) {
            return Err(Miss::Reaches(to));
        }
        if (a.min(b), a.max(b)) != golden::pair(self.n()) {
            return Err(Miss::TooFar);
        }
        *self = PairBuilder { found: self.n(), clue: Clue::None };
        Ok(())
    }

    /// Forgets the newest pair, to ask for it again.
    pub fn step_back(&mut self) {
        *self = PairBuilder { found: self.found.saturating_sub(1), clue: Clue::None };
    }

    pub fn question(&self) -> &'static str {
        match self.found {
            0 => {
                "Take from one pile, or the same from both. At 0,0 the player to move has lost: it is a P-position, \
                 safe to leave. Which is the nearest square with no move to that dot?"
            }
            _ => "Which is the next P-position? Find the square nearest the corner that has no move to any dot.",
        }
    }

    pub fn clue(&self) -> Clue {
        self.clue
    }

    /// The next clue, in words.
    pub fn ask_for_clue(&mut self) -> String {
        let (n, (a, b)) = (self.n(), golden::pair(self.n()));
        self.clue = match self.clue {
            Clue::None => Clue::Struck,
            Clue::Struck => Clue::Recipe,
            Clue::Recipe | Clue::Answer => Clue::Answer,
        };
        match self.clue {
            Clue::None | Clue::Struck => {
                "I have struck out each square that has a move to a dot. Look at what is left.".into()
            }
            Clue::Recipe => {
                "Which is the smallest number in no pair yet? And the smallest difference that no pair has?".into()
            }
            Clue::Answer => {
                format!("{a} is in no pair yet, and no pair differs by {n}. {a} + {n} = {b}, so try {a},{b}.")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::wythoff::is_move;

    #[test]
    fn only_the_next_pair_is_taken_and_each_refusal_is_true() {
        let mut builder = PairBuilder::default();
        for (x, y) in golden::greedy_pairs().skip(1).take(PairBuilder::PAIRS as usize) {
            let dots: Vec<Pair> = builder.pairs().into_iter().flat_map(|(a, b)| [(a, b), (b, a)]).collect();
            for square @ (a, b) in (0..25).flat_map(|a| (0..25).map(move |b| (a, b))) {
                let is_free = !dots.iter().any(|&dot| dot == square || is_move(square, dot));
                let is_true = match builder.clone().offer(square) {
                    Ok(()) => is_free && [(x, y), (y, x)].contains(&square),
                    Err(Miss::Found) => dots.contains(&square),
                    Err(Miss::Reaches(to)) => dots.contains(&to) && is_move(square, to),
                    Err(Miss::TooFar) => is_free && a + b > x + y,
                };
                assert!(is_true, "{square:?} after {dots:?}");
            }
            builder.offer((y, x)).unwrap();
        }
        assert!(builder.is_done() && builder.pairs().last().unwrap().1 == PairBuilder::NUMBERS);
    }

    #[test]
    fn only_the_last_clue_names_the_pair() {
        let mut builder = PairBuilder::default();
        while !builder.is_done() {
            let (a, b) = golden::pair(builder.n());
            let said =
                [builder.question().into(), builder.ask_for_clue(), builder.ask_for_clue(), builder.ask_for_clue()];
            assert_eq!(said.map(|words| words.contains(&b.to_string())), [false, false, false, true]);
            builder.offer((a, b)).unwrap();
        }
    }
}
