//! Keeps running copies from writing to one folder at once.

use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::time::Duration;

use super::trouble::Trouble;

pub const LOCK_FILE: &str = ".lock";

/// Together, enough to outlast the saves of many other copies.
const TRIES: usize = 200;
const PAUSE: Duration = Duration::from_millis(15);

/// Held until it is dropped. It is a file of its own, since a rename would defeat a lock on the data.
pub struct Lock(Option<File>);

impl Lock {
    /// Makes the folder if need be. It does not wait.
    pub fn take(folder: &Path) -> Result<Lock, Trouble> {
        fs::create_dir_all(folder)?;
        let path = folder.join(LOCK_FILE);
        // Opening a named pipe could hang.
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return Ok(Lock(None));
        }
        // Windows cannot lock a file that is open only to append. Another user's file can still be locked by reading.
        let opened = File::options().read(true).write(true).create(true).truncate(false).open(&path);
        let Ok(file) = opened.or_else(|_| File::open(&path)) else { return Ok(Lock(None)) };
        Lock::by_answer(file.try_lock(), file)
    }

    /// For a change that cannot be left for later.
    pub fn wait_for(folder: &Path) -> Result<Lock, Trouble> {
        for _ in 1..TRIES {
            match Lock::take(folder) {
                Err(Trouble::Busy) => std::thread::sleep(PAUSE),
                settled => return settled,
            }
        }
        Lock::take(folder)
    }

    fn by_answer(answer: Result<(), TryLockError>, file: File) -> Result<Lock, Trouble> {
        match answer {
            Ok(()) => Ok(Lock(Some(file))),
            Err(TryLockError::WouldBlock) => Err(Trouble::Busy),
            // Some network disks have no locks, and saving without one is better than not saving.
            Err(TryLockError::Error(_)) => Ok(Lock(None)),
        }
    }
}

impl Drop for Lock {
    /// Windows may take its time to free the lock of a file that was only closed.
    fn drop(&mut self) {
        let _ = self.0.as_ref().map(File::unlock);
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_disk_with_no_locks_is_used_without_one() {
        let no_locks = TryLockError::Error(rustix::io::Errno::NOLCK.into());
        assert!(Lock::by_answer(Err(no_locks), tempfile::tempfile().unwrap()).is_ok());
    }
}
