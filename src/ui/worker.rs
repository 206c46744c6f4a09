//! One thread for slow solving. The newest request wins: the one before it is cancelled, and its answer dropped.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

use super::time::{Time, Wake};
use crate::engine::{Progress, Unsolved};

type Job = Box<dyn FnOnce() + Send>;

#[derive(Default)]
pub struct Worker {
    /// The thread starts with the first request.
    jobs: Option<Sender<Job>>,
    newest: Arc<Progress>,
}

/// Work that was asked for. Dropping it cancels the work.
pub struct Task<T> {
    progress: Arc<Progress>,
    answer: Receiver<Result<T, Unsolved>>,
}

impl Worker {
    pub fn start<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Progress) -> Result<T, Unsolved> + Send + 'static,
    ) -> Task<T> {
        std::mem::take(&mut self.newest).cancel();
        let (progress, (reply, answer)) = (self.newest.clone(), channel());
        let jobs = self.jobs.get_or_insert_with(|| {
            let (jobs, queue) = channel::<Job>();
            std::thread::spawn(move || queue.into_iter().for_each(|job| job()));
            jobs
        });
        let _ = jobs.send(Box::new(move || drop(reply.send(work(&progress)))));
        Task { progress: self.newest.clone(), answer }
    }
}

impl<T> Task<T> {
    pub fn fraction(&self) -> f32 {
        self.progress.fraction()
    }

    /// The answer, once.
    pub fn poll(&self) -> Option<Result<T, Unsolved>> {
        match self.answer.try_recv() {
            Ok(answer) => Some(answer),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(Unsolved::Cancelled)),
        }
    }

    /// When to look again.
    pub fn wake(&self, now: Time) -> Wake {
        Wake::At(now + Time::from_millis(40))
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_request_cancels_the_one_before() {
        let mut worker = Worker::default();
        let endless: Task<u8> = worker.start(|progress| {
            loop {
                progress.report(0, 1)?;
            }
        });
        let quick = worker.start(|_| Ok(7));
        assert_eq!(quick.answer.recv(), Ok(Ok(7)));
        assert_eq!(endless.poll(), Some(Err(Unsolved::Cancelled)));
    }
}
