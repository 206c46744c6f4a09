//! The shapes of chocolate for which a rule is known. A shape is the height of each column.

use crate::engine::Square;
use crate::english::Noun;

/// How many squares of a row are left.
pub fn width(heights: &[u8], row: u8) -> u8 {
    heights.iter().filter(|&&height| height > row).count() as u8
}

/// How many squares are above the poison, and how many to its right.
pub fn arms(heights: &[u8]) -> [u8; 2] {
    [heights[0], width(heights, 0)].map(|side| side.saturating_sub(1))
}

/// The poison alone is one.
pub fn is_even_l(heights: &[u8]) -> bool {
    heights[0] == width(heights, 0) && heights[0] > 0 && width(heights, 1) <= 1
}

pub fn is_rectangle(heights: &[u8]) -> bool {
    heights.iter().all(|&height| height == heights[0] || height == 0)
}

pub fn holds(outer: &[u8], inner: &[u8]) -> bool {
    outer.iter().zip(inner).all(|(outer, inner)| outer >= inner)
}

/// Every shape of so many squares that fits in another.
pub fn all_within(outer: &[u8], squares: u8) -> Vec<Vec<u8>> {
    fn under(ceiling: u8, outer: &[u8], squares: u8) -> Vec<Vec<u8>> {
        let Some((&first, rest)) = outer.split_first().filter(|_| squares > 0) else {
            return if squares == 0 { vec![vec![0; outer.len()]] } else { Vec::new() };
        };
        let starting = |height: u8| {
            under(height, rest, squares - height).into_iter().map(move |rest| [vec![height], rest].concat())
        };
        (1..=first.min(ceiling).min(squares)).flat_map(starting).collect()
    }
    under(u8::MAX, outer, squares)
}

/// The two ways to see a shape as lines, counted from the poison's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lines {
    Rows,
    Columns,
}

impl Lines {
    pub fn noun(self) -> Noun {
        match self {
            Lines::Rows => Noun("row", "rows"),
            Lines::Columns => Noun("column", "columns"),
        }
    }

    fn length(self, heights: &[u8], line: u8) -> u8 {
        match self {
            Lines::Rows => width(heights, line),
            Lines::Columns => heights.get(usize::from(line)).copied().unwrap_or(0),
        }
    }

    /// Of the first two.
    pub fn lengths(self, heights: &[u8]) -> [u8; 2] {
        [0, 1].map(|line| self.length(heights, line))
    }

    pub fn square(self, line: u8, along: u8) -> Square {
        match self {
            Lines::Rows => Square { col: along, row: line },
            Lines::Columns => Square { col: line, row: along },
        }
    }

    /// Whether there are at most two, and the poison's is one square longer.
    pub fn make_a_step(self, heights: &[u8]) -> bool {
        let [long, short] = self.lengths(heights);
        long == short + 1 && self.length(heights, 2) == 0
    }
}
