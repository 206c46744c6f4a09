//! Gets a game solved, on the worker thread if that is slow.

use crate::catalog::Solved;
use crate::engine::Unsolved;
use crate::play::Playthrough;
use crate::ui::time::{Time, Wake};
use crate::ui::worker::{Task, Worker};

pub enum Solving {
    Done,
    Working(Task<Solved>),
    Refused(Unsolved),
}

impl Solving {
    pub fn start(playthrough: &mut Playthrough, worker: &mut Worker) -> Solving {
        if playthrough.solved.is_some() || playthrough.game.is_quick() {
            return playthrough.solve().map_or_else(Solving::Refused, |_| Solving::Done);
        }
        let game = playthrough.game.clone();
        Solving::Working(worker.start(move |progress| game.solve(progress)))
    }

    /// Whether the game has just been solved.
    pub fn poll(&mut self, playthrough: &mut Playthrough, worker: &mut Worker) -> bool {
        let Solving::Working(task) = self else { return false };
        *self = match task.poll() {
            None => return false,
            Some(Ok(solved)) => {
                playthrough.solved = Some(solved);
                Solving::Done
            }
            // Another screen took the worker for a while.
            Some(Err(Unsolved::Cancelled)) => Solving::start(playthrough, worker),
            Some(Err(why)) => Solving::Refused(why),
        };
        matches!(self, Solving::Done)
    }

    pub fn refusal(&self) -> Option<&Unsolved> {
        if let Solving::Refused(why) = self { Some(why) } else { None }
    }

    pub fn progress(&self) -> Option<f32> {
        if let Solving::Working(task) = self { Some(task.fraction()) } else { None }
    }

    pub fn wake(&self, now: Time) -> Wake {
        if let Solving::Working(task) = self { task.wake(now) } else { Wake::Never }
    }
}
