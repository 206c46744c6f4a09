//! The sparse-space method's split of the positions into common and rare.
//!
//! A position is common when its value has an odd number of bits under a mask. Two common heaps then always sum to
//! an even number, so an odd value can be reached only by a split with a rare heap in it, and those are few.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SparseMask {
    bits: usize,
    /// In some games, what is common alternates with the heap's size.
    alternates: bool,
}

impl SparseMask {
    /// Whether two common heaps whose sizes add up to `total` could have this nim-sum.
    #[inline(always)]
    pub fn common_pair_can_make(self, value: usize, total: usize) -> bool {
        ((value & self.bits).count_ones() as usize + (total & usize::from(self.alternates))).is_multiple_of(2)
    }

    /// The mask that leaves the fewest rare, and how many that is. `counts` is by value, for heaps that leave an even
    /// and an odd total when split. A Walsh–Hadamard transform scores every mask at once.
    pub fn best(counts: &[[u32; 2]], may_alternate: bool) -> (SparseMask, usize) {
        let all: i64 = counts.iter().flatten().map(|&count| i64::from(count)).sum();
        let scored = [false, may_alternate].into_iter().flat_map(|alternates| {
            let signed =
                |&[even, odd]: &[u32; 2]| i64::from(even) + if alternates { -i64::from(odd) } else { odd.into() };
            let mut excess: Vec<i64> = counts.iter().map(signed).collect();
            for half in (0..excess.len().ilog2()).map(|power| 1 << power) {
                for (low, high) in excess.chunks_mut(2 * half).map(|block| block.split_at_mut(half)) {
                    low.iter_mut().zip(high).for_each(|(a, b)| (*a, *b) = (*a + *b, *a - *b));
                }
            }
            excess
                .into_iter()
                .enumerate()
                .map(move |(bits, excess)| (SparseMask { bits, alternates }, ((all + excess) / 2) as usize))
        });
        scored.min_by_key(|&(_, rare)| rare).expect("there is always the empty mask")
    }
}
