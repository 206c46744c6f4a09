//! The runs as the parts of a game, for the reasons that such games share. A whole ring has none.

use super::rules::{Flip, Minuses, run_value};
use crate::engine::{Moves, Nimber};
use crate::english::{Noun, list};
use crate::games::reason::{Aside, Parted, Specimen, Twinned, unmatched};

impl Flip {
    /// "tile 3", "tiles 3 and 4".
    pub fn in_words(self) -> String {
        let noun = if self.second.is_some() { "tiles" } else { "tile" };
        format!("{noun} {}", list(self.tiles().map(|tile| tile + 1), "and"))
    }
}

impl Minuses {
    /// The run that a move is in, and how far along it.
    fn place_of(&self, is_minus: &[bool], flip: &Flip) -> (usize, usize) {
        let along = |first: usize| (flip.first + self.count - first) % self.count;
        let mut runs = self.runs(is_minus).into_iter().enumerate();
        let found = runs.find_map(|(run, (first, length))| (along(first) < length).then(|| (run, along(first))));
        found.expect("a move is in some run")
    }

    /// What a move leaves of its run, shorter first.
    fn pieces(&self, is_minus: &[bool], flip: &Flip) -> impl Iterator<Item = usize> + use<> {
        let (run, before) = self.place_of(is_minus, flip);
        let after = self.runs(is_minus)[run].1 - before - flip.tiles().count();
        [before.min(after), before.max(after)].into_iter().filter(|&length| length > 0)
    }

    /// One tile or two, from this far along a run.
    fn flip_in(&self, first: usize, along: usize, tiles: usize) -> Flip {
        let first = (first + along) % self.count;
        Flip { first, second: self.next(first).filter(|_| tiles == 2) }
    }
}

impl Parted for Minuses {
    const PART: Noun = Noun("run", "runs");

    fn worths(&self, is_minus: &Vec<bool>) -> Vec<Nimber> {
        self.runs(is_minus).into_iter().map(|(_, length)| run_value(length)).collect()
    }

    fn name(&self, is_minus: &Vec<bool>, run: usize) -> String {
        format!("the run of {}", self.runs(is_minus)[run].1)
    }

    fn moves_in<'a>(&'a self, is_minus: &'a Vec<bool>, run: usize) -> Moves<'a, Flip> {
        let (first, length) = self.runs(is_minus)[run];
        let flips = move |tiles: usize| (0..length + 1 - tiles).map(move |along| self.flip_in(first, along, tiles));
        Box::new(flips(1).chain(flips(2)))
    }

    fn part_moved(&self, is_minus: &Vec<bool>, flip: &Flip) -> usize {
        self.place_of(is_minus, flip).0
    }

    fn remains(&self, is_minus: &Vec<bool>, flip: &Flip) -> String {
        Some(list(self.pieces(is_minus, flip), "and")).filter(|words| !words.is_empty()).unwrap_or("nothing".into())
    }

    fn worths_left(&self, is_minus: &Vec<bool>, flip: &Flip) -> Vec<Nimber> {
        self.pieces(is_minus, flip).map(run_value).collect()
    }

    fn said(&self, _: &Vec<bool>, flip: &Flip) -> String {
        format!("turn {}", flip.in_words())
    }

    fn simplest(&self, is_minus: &Vec<bool>, _: usize) -> Vec<Specimen<Vec<bool>>> {
        let longest = self.runs(is_minus).into_iter().map(|(_, length)| length).max().unwrap_or(0);
        let lone = |length: usize| (0..self.count).map(|tile| tile < length).collect();
        let lengths = (1..=longest).take(Aside::MOST_ROWS);
        lengths.map(|length| Specimen { label: format!("run of {length}"), at: lone(length), part: 0 }).collect()
    }
}

impl Twinned for Minuses {
    fn lengths(&self, is_minus: &Vec<bool>) -> Vec<Option<u64>> {
        self.runs(is_minus).into_iter().map(|(_, length)| Some(length as u64)).collect()
    }

    /// The longest odd run must leave the other odd ones, or else two halves.
    fn twinning(&self, is_minus: &Vec<bool>) -> Option<Flip> {
        let odd = unmatched(self.lengths(is_minus).into_iter().flatten());
        let (longest, before, after) = match odd[..] {
            [only] => (only, (only - 1) / 2, (only - 1) / 2),
            [other, longest] => (longest, other, 0),
            [shorter, longer, longest] => (longest, longer, shorter),
            _ => return None,
        };
        let tiles = longest.checked_sub(before + after).filter(|tiles| (1..=2).contains(tiles))?;
        let (first, _) = self.runs(is_minus).into_iter().rfind(|&(_, length)| length as u64 == longest)?;
        Some(self.flip_in(first, before as usize, tiles as usize))
    }
}
