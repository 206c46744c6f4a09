//! Files that are made for the user, at a path of their choosing.

use std::path::Path;

use super::disk;
use super::trouble::Trouble;

/// Writes a new file, or one in place of a file that `may_replace` knows by its bytes. False if any other is there.
pub fn write(path: &Path, bytes: &[u8], may_replace: impl FnOnce(&[u8]) -> bool) -> Result<bool, Trouble> {
    // A bare name has an empty parent, which is no folder to put a draft in.
    let path = Path::new(".").join(path);
    match disk::read(&path)? {
        None => disk::create(&disk::target_of(&path)?, bytes, None),
        Some(found) if found.is_empty() || may_replace(&found) => disk::replace(&path, bytes).map(|()| true),
        Some(_) => Ok(false),
    }
}
