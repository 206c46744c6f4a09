//! Reads the hand-ins among the files and folders that a teacher names.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::hand_in::{self, KIND, NotAHandIn};
use super::{disk, units};
use crate::play::class::{Complaint, Submission, in_parallel};

/// Several times that of a child who has played a thousand levels.
const MOST_BYTES: u64 = 16 << 20;

/// A hand-in names its kind within this many, even in UTF-16.
const OPENING_BYTES: u64 = 256;

#[derive(Default)]
pub struct Inbox {
    pub submissions: Vec<Submission>,
    pub complaints: Vec<Complaint>,
}

impl Inbox {
    /// `pack` is passed over, since `*` takes it in too.
    pub fn read(paths: &[PathBuf], pack: &Path) -> Inbox {
        let (mut inbox, mut files, pack) = (Inbox::default(), BTreeSet::new(), pack.canonicalize().ok());
        let (mut folders, mut seen) = (BTreeSet::new(), BTreeSet::new());
        for path in paths {
            if path.is_dir() {
                folders.insert(path.clone());
            } else if pack.is_none() || path.canonicalize().ok() != pack {
                files.insert(path.clone());
            }
        }
        while let Some(folder) = folders.pop_first() {
            let Ok((real, entries)) = folder.canonicalize().and_then(|real| Ok((real, fs::read_dir(&folder)?))) else {
                inbox.leave_out(&folder, "cannot be read");
                continue;
            };
            if !seen.insert(real.clone()) {
                continue;
            }
            for entry in entries.flatten().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
                let path = entry.path();
                if !path.is_dir() {
                    files.extend((is_json(&path) || opens_as_a_hand_in(&path)).then_some(path));
                // A link to a folder further up would bring in all its neighbours.
                } else if !path.canonicalize().is_ok_and(|target| real.starts_with(target)) {
                    folders.insert(path);
                }
            }
        }
        let files = Vec::from_iter(files);
        for (path, read) in files.iter().zip(in_parallel(&files, |path| read_one(path))) {
            match read {
                Ok(submission) => inbox.submissions.push(submission),
                Err(why) => inbox.leave_out(path, &why),
            }
        }
        inbox
    }

    fn leave_out(&mut self, path: &Path, why: &str) {
        self.complaints.push(Complaint::new(&path.to_string_lossy(), format!("{why}, and is left out.")));
    }
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

fn is_json(path: &Path) -> bool {
    has_extension(path, "json")
}

/// A learning platform may rename what it is sent. A named pipe is not opened, since that would hang.
fn opens_as_a_hand_in(path: &Path) -> bool {
    let mut opening = Vec::new();
    path.is_file()
        && File::open(path).and_then(|file| file.take(OPENING_BYTES).read_to_end(&mut opening)).is_ok()
        && units::decode(&opening).contains(&format!("\"{KIND}\""))
}

fn is_broken_json(path: &Path) -> bool {
    let is_broken = |bytes: Vec<u8>| serde_json::from_str::<serde::de::IgnoredAny>(&units::decode(&bytes)).is_err();
    is_json(path) && disk::read(path).ok().flatten().is_some_and(is_broken)
}

/// The reason follows the file's name.
fn read_one(path: &Path) -> Result<Submission, String> {
    if has_extension(path, "zip") && path.is_file() {
        return Err("must be unzipped first".into());
    }
    if path.metadata().is_ok_and(|found| found.len() > MOST_BYTES) {
        return Err("is far too large for a hand-in".into());
    }
    match hand_in::read(path) {
        Ok(work) => Ok(Submission { file: path.to_string_lossy().into(), work }),
        Err(NotAHandIn::OtherKind) if is_broken_json(path) => Err(NotAHandIn::Damaged.to_string()),
        Err(why) => Err(why.to_string()),
    }
}
