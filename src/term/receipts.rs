//! Keeps count of the questions that the terminal has still to answer. It answers in order, so an answer is a receipt
//! for all that was written before the question.

use std::time::{Duration, Instant};

/// Asks for the device attributes, which nearly every terminal answers.
pub const QUESTION: &str = "\x1b[c";

/// A receipt is asked for once this many bytes have gone without one.
const HEAVY: usize = 2048;
/// One frame may be on its way while the terminal draws another.
const MOST_OWED: usize = 2;
/// A receipt that takes longer is taken as lost.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Receipts {
    owed: usize,
    /// Bytes since the last question.
    unasked: usize,
    /// When the last question was asked or answered. None until the terminal has shown that it answers.
    heard: Option<Instant>,
}

impl Receipts {
    pub fn asked(&mut self, now: Instant) {
        (self.owed, self.unasked, self.heard) = (self.owed + 1, 0, self.heard.and(Some(now)));
    }

    pub fn answered(&mut self, now: Instant) {
        (self.owed, self.heard) = (self.owed.saturating_sub(1), Some(now));
    }

    pub fn are_all_in(&self) -> bool {
        self.owed == 0
    }

    /// Whether a terminal that answers has yet to.
    pub fn is_busy(&self) -> bool {
        self.heard.is_some() && !self.are_all_in()
    }

    /// Whether, with these bytes more, it is time to ask.
    pub fn is_due_after(&mut self, bytes: usize) -> bool {
        self.unasked += bytes;
        self.heard.is_some() && self.unasked >= HEAVY
    }

    /// If the terminal is behind, until when a frame should wait for it.
    pub fn hold(&mut self, now: Instant) -> Option<Instant> {
        let until = self.heard.filter(|_| self.owed >= MOST_OWED)? + PATIENCE;
        if until <= now {
            *self = Receipts::default();
        }
        self.heard.and(Some(until))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_wait_only_for_a_terminal_that_answers_and_not_for_ever() {
        let (mut receipts, now) = (Receipts::default(), Instant::now());
        (0..3).for_each(|_| receipts.asked(now));
        assert!(!receipts.is_due_after(HEAVY) && receipts.hold(now).is_none());
        receipts.answered(now);
        assert_eq!(receipts.hold(now), Some(now + PATIENCE));
        receipts.answered(now);
        assert!(receipts.hold(now).is_none() && receipts.is_due_after(0));
        receipts.asked(now);
        assert!(receipts.hold(now).is_some() && receipts.hold(now + PATIENCE).is_none());
        assert!(!receipts.is_due_after(HEAVY));
    }
}
