use std::sync::Arc;

use super::table::{ChompTable, shape_count};
use crate::engine::{Outcome, Pick, Prepared, Progress, Rules, Solvable, Square, Theory, TheoryOf, Unsolved};

pub struct Chomp {
    pub rows: u8,
    pub cols: u8,
}

pub fn squares(heights: &[u8]) -> u64 {
    heights.iter().map(|&height| u64::from(height)).sum()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Unreadable,
    OffTheBar(Square),
    Eaten(Square),
}

impl Rules for Chomp {
    /// The height of each column.
    type Position = Vec<u8>;
    type Move = Square;
    type Illegal = Illegal;

    fn start(&self) -> Vec<u8> {
        vec![self.rows; self.cols.into()]
    }

    /// From the right and from the top, so that the first move offered is the smallest.
    fn lanes(&self, heights: &Vec<u8>) -> Vec<u64> {
        heights.iter().rev().map(|&height| height.into()).collect()
    }

    fn move_at(&self, heights: &Vec<u8>, pick: Pick) -> Square {
        let col = self.cols - 1 - pick.lane as u8;
        Square { col, row: heights[usize::from(col)] - 1 - pick.step as u8 }
    }

    fn parse(&self, _: &Vec<u8>, text: &str) -> Result<Square, Illegal> {
        Square::parse(text).ok_or(Illegal::Unreadable)
    }

    fn play(&self, heights: &Vec<u8>, bite: &Square) -> Result<Vec<u8>, Illegal> {
        match heights.get(usize::from(bite.col)).filter(|_| bite.row < self.rows) {
            None => Err(Illegal::OffTheBar(*bite)),
            Some(&height) if height <= bite.row => Err(Illegal::Eaten(*bite)),
            _ => Ok(heights
                .iter()
                .zip(0..)
                .map(|(&height, col)| if col < bite.col { height } else { height.min(bite.row) })
                .collect()),
        }
    }

    fn ending(&self, heights: &Vec<u8>) -> Option<Outcome> {
        (heights[0] == 0).then_some(Outcome::Win)
    }
}

pub type ChompTheory = Prepared<Chomp, ChompTable>;

impl TheoryOf<Chomp> for ChompTheory {
    fn solve(game: Arc<Chomp>, progress: &Progress) -> Result<Arc<ChompTheory>, Unsolved> {
        ChompTable::solve(game.rows.into(), game.cols.into(), progress).map(|table| Prepared::new(game, table))
    }

    fn is_quick(game: &Chomp) -> bool {
        shape_count(game.rows.into(), game.cols.into()) < 200_000
    }
}

impl Theory for ChompTheory {
    fn outcome(&self, heights: &Vec<u8>) -> Outcome {
        Outcome::win_if(self.tables.mover_wins(heights))
    }

    fn left(&self, heights: &Vec<u8>) -> u64 {
        squares(heights)
    }

    fn endgame(&self) -> u64 {
        4
    }
}

impl Solvable for Chomp {
    type Theory = ChompTheory;
}
