use std::fmt;

/// How well a level has been played, from none to three. It displays as `★★☆`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stars {
    #[default]
    None,
    /// For beating the computer.
    One,
    /// For beating the perfect computer with no help.
    Two,
    /// For doing that several times in a row, at sizes not seen before.
    Three,
}

impl Stars {
    pub fn from_count(count: u8) -> Stars {
        [Stars::None, Stars::One, Stars::Two, Stars::Three][usize::from(count.min(3))]
    }

    pub fn count(self) -> u8 {
        self as u8
    }

    pub fn next_goal(self) -> &'static str {
        match self {
            Stars::None => "Beat the computer for a star.",
            Stars::One => "Now beat perfect, with no hint or undo.",
            Stars::Two => "Now press s, and win on fresh settings.",
            Stars::Three => "You own this game.",
        }
    }
}

impl fmt::Display for Stars {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (1..=3).try_for_each(|star| f.write_str(if star <= self.count() { "★" } else { "☆" }))
    }
}

/// The stars of several levels. It displays as `4/27★`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: usize,
    pub most: usize,
}

impl Tally {
    pub fn of(levels: impl IntoIterator<Item = Stars>) -> Tally {
        levels.into_iter().fold(Tally::default(), |sum, stars| Tally {
            won: sum.won + usize::from(stars.count()),
            most: sum.most + usize::from(Stars::Three.count()),
        })
    }

    /// How much of a bar to fill: some for the first star, and all only for the last.
    pub fn share_of(self, length: usize) -> usize {
        let most_filled = length.saturating_sub((self.won < self.most).into());
        (self.won * length).div_ceil(self.most.max(1)).min(most_filled)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}★", self.won, self.most)
    }
}
