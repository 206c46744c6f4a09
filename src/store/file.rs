//! One JSON file with a format version. It is replaced whole or not at all, and never if it cannot be understood.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

/// No file of ours comes near this.
const MOST_BYTES: u64 = 64 << 20;

pub trait Format: Serialize + DeserializeOwned {
    const NAME: &'static str;
    const VERSION: u64;

    /// Whether what was read makes sense, beyond having the right shape.
    fn is_sound(&self) -> bool {
        true
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("{0} is from a newer nimcade, so it is left alone and nothing is saved in it.")]
    Newer(&'static str),
    #[error("{name} was damaged. It has been set aside as {}.", .kept.display())]
    Damaged { name: &'static str, kept: PathBuf },
    #[error("nimcade cannot save: {0}. You can still play.")]
    Disk(#[from] io::Error),
}

/// Writes beside `path`, and then takes its place.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    file.write_all(bytes)?;
    // persist does not sync, and a crash could then leave an empty file under the real name.
    file.as_file().sync_data()?;
    file.persist(path).map(drop).map_err(|failure| failure.error)
}

/// A folder that no other running copy writes to, until this is dropped.
pub struct Locked<'a> {
    folder: &'a Path,
    _lock: Option<File>,
}

impl<'a> Locked<'a> {
    /// The lock is a file of its own, since a rename would defeat one on the data.
    pub fn take(folder: &'a Path) -> io::Result<Locked<'a>> {
        fs::create_dir_all(folder)?;
        let lock = File::options().create(true).append(true).open(folder.join(".lock"))?;
        match lock.lock() {
            Err(failure) if failure.kind() != io::ErrorKind::Unsupported => Err(failure),
            _ => Ok(Locked { folder, _lock: Some(lock) }),
        }
    }

    /// Makes no folder, and does without the lock on a disk that cannot be written.
    pub fn for_reading(folder: &'a Path) -> Locked<'a> {
        folder.is_dir().then(|| Locked::take(folder).ok()).flatten().unwrap_or(Locked { folder, _lock: None })
    }

    pub fn read<T: Format>(&self) -> Result<Option<T>, Trouble> {
        let (path, mut bytes) = (self.folder.join(T::NAME), Vec::new());
        match File::open(&path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes)) {
            Err(failure) if failure.kind() == io::ErrorKind::NotFound => return Ok(None),
            read => read?,
        };
        let json: serde_json::Value = serde_json::from_slice(&bytes).unwrap_or_default();
        let version = json["format"].as_u64();
        if version > Some(T::VERSION) {
            return Err(Trouble::Newer(T::NAME));
        }
        match serde_json::from_value(json).ok().filter(|value: &T| version == Some(T::VERSION) && value.is_sound()) {
            Some(value) => Ok(Some(value)),
            None => {
                let names = (1..).map(|copy| self.folder.join(format!("{}.damaged-{copy}", T::NAME)));
                let kept = names.into_iter().find(|name| !name.exists()).unwrap_or_default();
                fs::rename(&path, &kept)?;
                Err(Trouble::Damaged { name: T::NAME, kept })
            }
        }
    }

    /// None removes the file.
    pub fn write<T: Format>(&self, value: Option<&T>) -> io::Result<()> {
        let path = self.folder.join(T::NAME);
        let Some(value) = value else { return fs::remove_file(path) };
        let mut json = serde_json::to_value(value)?;
        json["format"] = T::VERSION.into();
        replace(&path, format!("{json}\n").as_bytes())
    }
}
