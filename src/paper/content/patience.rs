//! A key waits for the solver, but not for the whole minute that a search may take.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use crate::engine::Progress;

pub const SECONDS: u32 = 10;
const GLANCES_A_SECOND: u32 = 20;

/// The work is cancelled when it has taken too long, or when `whole` is.
pub fn patiently<T>(whole: &Progress, work: impl FnOnce(&Progress) -> T) -> T {
    let part = &Progress::default();
    std::thread::scope(|scope| {
        // Dropped when the work ends, even by a panic.
        let (_working, ended) = channel::<()>();
        scope.spawn(move || {
            let glance = || ended.recv_timeout(Duration::from_secs(1) / GLANCES_A_SECOND);
            if (0..SECONDS * GLANCES_A_SECOND)
                .all(|_| !whole.is_cancelled() && glance() == Err(RecvTimeoutError::Timeout))
                || whole.is_cancelled()
            {
                part.cancel();
            }
        });
        work(part)
    })
}
