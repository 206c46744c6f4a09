//! Time as a value.

/// How long the program has been running.
pub type Time = std::time::Duration;

/// When a screen needs drawing again though nothing is pressed. The earlier compares less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wake {
    /// The last frame was sent early, with a part left out of date.
    AtOnce,
    NextFrame,
    At(Time),
    Never,
}

/// The time that something takes to move, which may be none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Animation {
    pub start: Time,
    pub end: Time,
}

impl Animation {
    /// From 0 to 1.
    pub fn t(self, now: Time) -> f32 {
        if now >= self.end {
            1.0
        } else {
            now.saturating_sub(self.start).div_duration_f32(self.end - self.start).max(0.0)
        }
    }

    pub fn wake(self, now: Time) -> Wake {
        if now < self.end { Wake::NextFrame } else { Wake::Never }
    }

    /// The one of this length that comes next.
    pub fn then(self, length: Time) -> Animation {
        Animation { start: self.end, end: self.end + length }
    }
}
