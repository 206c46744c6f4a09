//! Clears away the half-written files of a copy that was killed.

use std::fs::{self, DirEntry, File};
use std::io::Read;
use std::path::Path;

use super::disk::{self, DRAFT_NAME};

/// Version 0.1 named its drafts `.tmpAbC123`, as many programs do, so those are known by how they begin.
const OLD_BEGINNINGS: [&str; 4] = ["{\"drawn_keys\":", "{\"format\":1,", "format = 1\n", "title = \"My levels\""];

fn is_old_draft(name: &str, path: &Path) -> bool {
    let is_random = |rest: &str| rest.len() == 6 && rest.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let mut start = Vec::new();
    name.strip_prefix(".tmp").is_some_and(is_random)
        && File::open(path).and_then(|file| file.take(32).read_to_end(&mut start)).is_ok()
        && OLD_BEGINNINGS.iter().any(|beginning| start.starts_with(beginning.as_bytes()))
}

fn is_draft(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy().into_owned();
    entry.file_type().is_ok_and(|kind| kind.is_file())
        && ((name.starts_with(DRAFT_NAME.0) && name.ends_with(DRAFT_NAME.1)) || is_old_draft(&name, &entry.path()))
}

/// Only under the lock, when no draft is in use.
pub fn clear_in(folder: &Path) {
    for draft in folder.read_dir().into_iter().flatten().flatten().filter(is_draft) {
        let _ = fs::remove_file(draft.path());
    }
}

/// The drafts of a link lie beside the file that it leads to.
pub fn clear_behind(link: &Path) {
    if let Some(target) = disk::target_of(link).ok().filter(|target| target != link) {
        clear_in(disk::folder_of(&target));
    }
}
