//! Which blocks hold a P-position. The cost follows the blocks in view, never the range.

use std::ops::Range;

use super::viewport::Viewport;
use crate::draw::{LINE, Point, at};
use crate::maths::golden;
use crate::params::HUGE;
use crate::play::pairs::Pair;

/// By n: the pairs with their smaller pile in a range, and those with their larger pile there.
fn pairs_within(sizes: Range<u64>) -> [Range<u64>; 2] {
    // The pair (0, 0) is below every size but 0, and each other size is in just one pair.
    let below = |size: u64| {
        size.checked_sub(1).map_or((0, 0), |last| {
            let smaller = golden::lowers_up_to(last);
            (smaller + 1, last - smaller + 1)
        })
    };
    let (from, to) = (below(sizes.start), below(sizes.end));
    [from.0..to.0, from.1..to.1]
}

fn first_shared(x: &Range<u64>, y: &Range<u64>) -> Option<u64> {
    Some(x.start.max(y.start)).filter(|&n| n < x.end.min(y.end))
}

/// The first square of each block in view that holds a P-position, column by column.
pub fn blocks(view: &Viewport) -> Vec<Pair> {
    let rows: Vec<_> = view.rows().map(|row| (row.start, pairs_within(row))).collect();
    let mut lit = Vec::new();
    for column in view.columns() {
        let (a, pairs) = (column.start, pairs_within(column));
        // The lower ray first. A pair's other pile is in the row.
        for (own, other) in [(&pairs[1], 0), (&pairs[0], 1)] {
            let first = rows.partition_point(|(_, row)| row[other].end <= own.start);
            let near = rows[first..].iter().take_while(|(_, row)| row[other].start < own.end);
            lit.extend(near.filter(|(_, row)| first_shared(own, &row[other]).is_some()).map(|&(b, _)| (a, b)));
        }
    }
    // Near the corner, both rays cross the same blocks.
    lit.sort_unstable();
    lit.dedup();
    lit
}

/// How many P-positions the whole blocks in view hold.
pub fn count(view: &Viewport) -> u64 {
    let within = |first: u64, blocks: u64| {
        pairs_within(first..first.saturating_add(blocks.saturating_mul(view.zoom.span)).min(HUGE + 1))
    };
    let (columns, rows) = (within(view.origin.0, view.blocks().0), within(view.origin.1, view.blocks().1));
    let shared = |x: &Range<u64>, y: &Range<u64>| x.end.min(y.end).saturating_sub(x.start.max(y.start));
    // The corner is on both rays.
    shared(&columns[0], &rows[1]) + shared(&columns[1], &rows[0]) - u64::from(view.origin == (0, 0))
}

/// The mouse points at a whole cell: a P-position in that, so that a dot can be picked; or else the square there.
pub fn pointed_at(view: &Viewport, middle: Point) -> Pair {
    // A block belongs to each cell that its middle is in, or on the edge of.
    let reach = |cell: f32, block: f32| if block < cell { (cell - block) / 2.0 + 0.02 } else { 0.0 };
    let reach = at(reach(1.0, view.size().x), -reach(LINE, view.size().y));
    let (first, last) = (view.place_at(middle - reach), view.place_at(middle + reach));
    let within = |first: u64, last: u64| pairs_within(first..(last + view.zoom.span).min(HUGE + 1));
    let (columns, rows) = (within(first.0, last.0), within(first.1, last.1));
    let above = first_shared(&columns[0], &rows[1]).map(golden::pair);
    let below = || first_shared(&columns[1], &rows[0]).map(golden::pair).map(|(smaller, larger)| (larger, smaller));
    above.or_else(below).unwrap_or_else(|| view.place_at(middle))
}
