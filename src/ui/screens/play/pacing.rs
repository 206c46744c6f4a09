//! When things happen in a turn: the last move's motion, and then the computer's beat or the celebration.

use crate::engine::AnyMove;
use crate::play::Match;
use crate::ui::context::Context;
use crate::ui::time::{Animation, Time, Wake};

pub const MOVE: Time = Time::from_millis(400);
/// After the last move has come to rest, the computer's own is shown lifted for this long.
const BEAT: Time = Time::from_millis(380);
pub const CELEBRATION: Time = Time::from_millis(2200);

#[derive(Default)]
pub struct Pacing {
    pub motion: Animation,
    pub celebration: Animation,
    /// The computer's move, and when it is made.
    pending: Option<(AnyMove, Time)>,
}

impl Pacing {
    /// For a turn that begins now, with this long a motion.
    pub fn begin(game: &Match, motion: Time, cx: &mut Context) -> Pacing {
        let motion = cx.animate(motion);
        let celebration = motion.then(cx.paced(if game.is_over() { CELEBRATION } else { Time::ZERO }));
        let mut pacing = Pacing { motion, celebration, pending: None };
        pacing.let_computer_think(game, cx);
        pacing
    }

    /// For a demonstration, whose next move is already known.
    pub fn showing(motion: Time, next: Option<AnyMove>, cx: &Context) -> Pacing {
        let motion = cx.animate(motion);
        Pacing { motion, celebration: motion.then(Time::ZERO), pending: next.map(|mv| (mv, motion.end + BEAT)) }
    }

    pub fn let_computer_think(&mut self, game: &Match, cx: &mut Context) {
        self.pending = game.computers_move(&mut cx.rng).map(|mv| (mv, self.motion.end.max(cx.now) + BEAT));
    }

    pub fn computers_move(&self) -> Option<&AnyMove> {
        self.pending.as_ref().map(|(mv, _)| mv)
    }

    pub fn is_computer_due(&self, now: Time) -> bool {
        self.pending.as_ref().is_some_and(|&(_, due)| due <= now)
    }

    /// A key finishes the animation, and still counts.
    pub fn finish_motion(&mut self, now: Time) {
        if now < self.motion.end {
            self.motion.end = now;
            self.celebration = self.motion.then(self.celebration.end - self.celebration.start);
        }
    }

    pub fn wake(&self, now: Time) -> Wake {
        self.celebration.wake(now).min(self.pending.as_ref().map_or(Wake::Never, |&(_, due)| Wake::At(due)))
    }
}
