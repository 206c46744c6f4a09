//! Random choices that are the same on every platform and in every release, which no crate's generator promises.

use std::ops::RangeInclusive;

/// SplitMix64.
pub struct Dice(u64);

impl Dice {
    pub fn seeded(seed: u64) -> Dice {
        Dice(seed)
    }

    /// Seeded by the FNV-1a hash of the text.
    pub fn named(name: &str) -> Dice {
        Dice(
            name.bytes()
                .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)),
        )
    }

    pub fn roll(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    pub fn within(&mut self, range: RangeInclusive<u64>) -> u64 {
        range.start() + self.roll() % (range.end() - range.start() + 1)
    }

    pub fn one_in(&mut self, times: u64) -> bool {
        self.within(1..=times) == 1
    }

    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        let last = items.len().checked_sub(1)?;
        items.get(self.within(0..=last as u64) as usize)
    }

    /// Each item's place depends only on its own name, so a new item leaves the others in their order.
    pub fn shuffle<T>(&mut self, items: &mut [T], name: impl Fn(&T) -> String) {
        let salt = self.roll();
        items.sort_by_cached_key(|item| Dice::named(&format!("{salt} {}", name(item))).roll());
    }
}
