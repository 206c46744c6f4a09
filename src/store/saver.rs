//! Writes a change at once if it can. If it cannot, a thread keeps trying, so that nobody waits.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::backlog::Backlog;
use super::home::Home;
use super::trouble::Trouble;

/// The pause between tries doubles from the first to the longest.
const FIRST_PAUSE: Duration = Duration::from_millis(30);
const LONGEST_PAUSE: Duration = Duration::from_secs(1);

/// On the way out, enough to outlast another copy's save.
const LAST_TRIES: usize = 10;

#[derive(Default)]
struct Shared {
    backlog: Backlog,
    /// Whether a thread is trying again. It ends when this is false.
    is_retrying: bool,
}

/// With no home, it writes nothing.
#[derive(Default)]
pub struct Saver {
    home: Option<Home>,
    shared: Arc<Mutex<Shared>>,
    thread: Option<JoinHandle<()>>,
}

fn locked(shared: &Mutex<Shared>) -> MutexGuard<'_, Shared> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Saver {
    pub fn new(home: Option<Home>) -> Saver {
        Saver { home, shared: Arc::default(), thread: None }
    }

    pub fn home(&self) -> Option<&Home> {
        self.home.as_ref()
    }

    /// Writes nothing.
    pub fn with<T>(&self, look: impl FnOnce(&mut Backlog) -> T) -> T {
        look(&mut locked(&self.shared).backlog)
    }

    pub fn save(&mut self, add: impl FnOnce(&mut Backlog)) {
        let Some(home) = &self.home else { return };
        let mut shared = locked(&self.shared);
        add(&mut shared.backlog);
        shared.backlog.write(home);
        if !shared.backlog.is_empty() && !shared.is_retrying {
            let (theirs, home) = (self.shared.clone(), home.clone());
            // With no thread to be had, the next change and the way out still try again.
            self.thread = thread::Builder::new().spawn(move || retry(&theirs, &home)).ok();
            shared.is_retrying = self.thread.is_some();
        }
    }

    /// The last try. Returns why something stays unsaved.
    pub fn close(&mut self) -> Option<Trouble> {
        let home = self.home.take()?;
        locked(&self.shared).is_retrying = false;
        if let Some(thread) = self.thread.take() {
            thread.thread().unpark();
            let _ = thread.join();
        }
        let write = || self.with(|backlog| backlog.write(&home));
        for _ in 1..LAST_TRIES {
            match write() {
                Some(Trouble::Busy) => thread::sleep(FIRST_PAUSE),
                settled => return settled,
            }
        }
        write()
    }
}

fn retry(shared: &Mutex<Shared>, home: &Home) {
    let mut pause = FIRST_PAUSE;
    loop {
        thread::park_timeout(pause);
        let mut shared = locked(shared);
        shared.is_retrying = shared.is_retrying && shared.backlog.write(home).is_some();
        if !shared.is_retrying {
            return;
        }
        pause = (pause * 2).min(LONGEST_PAUSE);
    }
}
