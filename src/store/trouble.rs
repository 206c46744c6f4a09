//! What can go wrong on the disk, in words for a player.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::english::plain;

/// It displays as the cause, to end a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("another program is using nimcade's folder")]
    Busy,
    #[error("there is no home folder, and NIMCADE_HOME is not set")]
    NoHome,
    #[error("{} is from a newer nimcade, so it is left alone", name(.0))]
    Newer(PathBuf),
    #[error("{} is read-only, so it is left alone", name(.0))]
    ReadOnly(PathBuf),
    #[error("{} is not an ordinary file, so it is left alone", name(.0))]
    NotAFile(PathBuf),
    #[error("{} cannot be read, so it is left alone", name(.0))]
    Unreadable(PathBuf),
    #[error("{} has a mistake in it, so it is left alone", name(.0))]
    Faulty(PathBuf),
    #[error("{} is a link that goes round in a circle", name(.0))]
    LinkLoops(PathBuf),
    #[error("{} is a link into a folder that is not there", name(.0))]
    LinkDangles(PathBuf),
    #[error("{} was damaged. It has been set aside as {}", name(.file), plain(&.kept.to_string_lossy()))]
    SetAside { file: PathBuf, kept: PathBuf },
    /// Only the kind, since the full error names a temporary file and would be new each time.
    #[error("{}", cause(*.0))]
    Disk(ErrorKind),
}

fn name(path: &Path) -> String {
    plain(&path.file_name().unwrap_or_default().to_string_lossy())
}

fn cause(kind: ErrorKind) -> String {
    match kind {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => "the disk is full".into(),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "the folder is read-only".into(),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => "something else is where the folder should be".into(),
        ErrorKind::NotFound => "the folder is not there".into(),
        other => format!("the disk gave an error ({other})"),
    }
}

impl From<io::Error> for Trouble {
    fn from(failure: io::Error) -> Trouble {
        Trouble::Disk(failure.kind())
    }
}

/// Each trouble is told once.
#[derive(Default)]
pub struct Troubles {
    met: Vec<Trouble>,
    told: usize,
}

impl Troubles {
    pub fn add(&mut self, trouble: Trouble) {
        if !self.met.contains(&trouble) {
            self.met.push(trouble);
        }
    }

    pub fn has_untold(&self) -> bool {
        self.told < self.met.len()
    }

    pub fn take_untold(&mut self) -> Vec<String> {
        let untold = &self.met[std::mem::replace(&mut self.told, self.met.len())..];
        let note = |trouble: &Trouble| match trouble {
            Trouble::Busy => format!("Saving has to wait: {trouble}. Play on, and nimcade will save when it can."),
            Trouble::SetAside { .. } => format!("{trouble}."),
            _ => format!("nimcade cannot save: {trouble}. You can still play."),
        };
        untold.iter().map(note).collect()
    }
}
