use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Placement,
    Walkthrough,
    Practice,
    Hardest,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub right: u32,
    pub asked: u32,
}

impl Lesson {
    pub const ALL: [Lesson; 4] = [Lesson::Placement, Lesson::Walkthrough, Lesson::Practice, Lesson::Hardest];

    pub fn title(self) -> &'static str {
        ["Placement test", "Walkthrough", "Practice", "Hardest"][self as usize]
    }

    /// As it is stored.
    pub fn id(self) -> &'static str {
        ["placement", "walkthrough", "practice", "hardest"][self as usize]
    }

    pub fn blurb(self) -> &'static str {
        [
            "Ten questions, to find out where to start.",
            "Find the pairs one by one, and then their pattern.",
            "Is this a P-position? The numbers grow as you succeed.",
            "Find a winning move, and check that it is one.",
        ][self as usize]
    }
}
