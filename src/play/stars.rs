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
            Stars::One => "Next: beat perfect, with no hint or undo.",
            Stars::Two => "Next: press s, and win on fresh settings.",
            Stars::Three => "You own this game.",
        }
    }
}

impl fmt::Display for Stars {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (1..=3).try_for_each(|star| f.write_str(if star <= self.count() { "★" } else { "☆" }))
    }
}
