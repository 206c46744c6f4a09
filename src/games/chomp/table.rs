//! Who wins every shape that a bar of Chomp can be eaten to, at one bit a shape.
//!
//! Shapes are ranked so that a bite always lowers the rank. In that order, a shape that nothing has marked is a loss,
//! and every shape that one bite turns into it is marked as a win. Few are losses, and a shape has few winning bites,
//! so this does far less than trying each shape's bites.

use crate::engine::{Progress, Unsolved};

pub struct ChompTable {
    rows: usize,
    /// What a column of each height adds to the rank. It is the combinatorial number system.
    terms: Vec<[usize; 32]>,
    wins: Vec<u64>,
}

fn choose(n: usize, k: usize) -> usize {
    if k > n { 0 } else { (0..k).fold(1u64, |ways, taken| ways * (n - taken) as u64 / (taken as u64 + 1)) as usize }
}

pub fn shape_count(rows: usize, cols: usize) -> usize {
    choose(rows + cols, cols)
}

impl ChompTable {
    pub fn solve(rows: usize, cols: usize, progress: &Progress) -> Result<ChompTable, Unsolved> {
        let count = shape_count(rows, cols);
        let terms =
            (0..cols).map(|col| std::array::from_fn(|height| choose(height.min(rows) + cols - col - 1, cols - col)));
        let mut table = ChompTable { rows, terms: terms.collect(), wins: vec![0; count.div_ceil(64)] };
        // With nothing left, the other player has eaten the poison.
        table.mark(0);
        for word in 0..table.wins.len() {
            if word % 1024 == 0 {
                progress.report(word as u64, table.wins.len() as u64)?;
            }
            let mut losses = 0;
            while table.wins[word] | losses != u64::MAX {
                let bit = (table.wins[word] | losses).trailing_ones() as usize;
                losses |= 1 << bit;
                if word * 64 + bit < count {
                    table.mark_all_that_reach(word * 64 + bit);
                }
            }
        }
        Ok(table)
    }

    pub fn mover_wins(&self, heights: &[u8]) -> bool {
        let rank: usize = self.terms.iter().zip(heights).map(|(terms, &height)| terms[usize::from(height)]).sum();
        self.wins[rank / 64] >> (rank % 64) & 1 == 1
    }

    fn mark(&mut self, rank: usize) {
        self.wins[rank / 64] |= 1 << (rank % 64);
    }

    /// A bite leaves a level run of columns. Before it, they can have stood at any heights up to their left neighbour's.
    fn mark_all_that_reach(&mut self, rank: usize) {
        let (mut heights, mut rest, mut height) = ([0; 32], rank, self.rows);
        for (col, terms) in self.terms.iter().enumerate() {
            while terms[height] > rest {
                height -= 1;
            }
            (heights[col], rest) = (height, rest - terms[height]);
        }
        let (mut col, mut ceiling) = (0, self.rows);
        for run in heights[..self.terms.len()].chunk_by(|a, b| a == b) {
            self.raise(col, col + run.len(), run[0], ceiling, rank);
            (col, ceiling) = (col + run.len(), run[0]);
        }
    }

    /// Marks every way to raise this column above the floor, and any of those after it up to `end`.
    fn raise(&mut self, col: usize, end: usize, floor: usize, ceiling: usize, rank: usize) {
        let without = rank - self.terms[col][floor];
        for height in floor + 1..ceiling + 1 {
            let rank = without + self.terms[col][height];
            self.mark(rank);
            if col + 1 < end {
                self.raise(col + 1, end, floor, height, rank);
            }
        }
    }
}
