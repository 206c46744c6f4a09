//! Rush's three minutes. It is only a deadline, so nothing that covers the screen can pause it.

use crate::play::riddles::Rush;
use crate::ui::time::{Time, Wake};

/// With this many seconds left, the clock turns to a warning.
const HURRY: u64 = 20;

#[derive(Clone, Copy)]
pub struct Countdown {
    end: Time,
    /// When the last life went.
    stopped: Option<Time>,
}

impl Countdown {
    pub fn start(now: Time) -> Countdown {
        Countdown { end: now + Rush::TIME, stopped: None }
    }

    pub fn stop(&mut self, now: Time) {
        self.stopped.get_or_insert(now);
    }

    /// Rounded up.
    pub fn seconds(self, now: Time) -> u64 {
        let left = self.end.saturating_sub(self.stopped.unwrap_or(now));
        left.as_secs() + u64::from(left.subsec_nanos() > 0)
    }

    pub fn has_run_out(self, now: Time) -> bool {
        self.seconds(now) == 0
    }

    pub fn is_low(self, now: Time) -> bool {
        self.seconds(now) <= HURRY
    }

    pub fn face(self, now: Time) -> String {
        format!("{}:{:02}", self.seconds(now) / 60, self.seconds(now) % 60)
    }

    /// When the face next changes.
    pub fn wake(self, now: Time) -> Wake {
        let next = self.seconds(now).checked_sub(1).filter(|_| self.stopped.is_none());
        next.map_or(Wake::Never, |seconds| Wake::At(self.end - Time::from_secs(seconds)))
    }
}
