//! One JSON file with a format version. An older one is migrated, and a newer one is never written to.

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::trouble::{Trouble, Troubles};
use super::{disk, units};

/// Turns the fields of one format into those of the next. None if they make no sense.
pub type Migration = fn(Map<String, Value>) -> Option<Map<String, Value>>;

pub trait Format: Serialize + DeserializeOwned {
    const NAME: &'static str;
    /// From format 1 to 2, from 2 to 3, and so on. A new optional field needs none.
    const MIGRATIONS: &'static [Migration] = &[];
    const VERSION: u64 = Self::MIGRATIONS.len() as u64 + 1;
}

pub enum Content<T> {
    Missing,
    Damaged,
    Sound(T),
}

/// A file as it was found. It may be changed only if the lock has been held since.
pub struct JsonFile<T> {
    path: PathBuf,
    pub content: Content<T>,
    /// The format and bytes of a file that had to be migrated.
    outdated: Option<(u64, Vec<u8>)>,
}

impl<T: Format> JsonFile<T> {
    /// Needs no lock, since files are replaced whole. `is_sound` judges what has the right shape.
    pub fn read(folder: &Path, is_sound: impl Fn(&T) -> bool) -> Result<JsonFile<T>, Trouble> {
        let path = folder.join(T::NAME);
        let Some(bytes) = disk::read(&path)? else {
            return Ok(JsonFile { path, content: Content::Missing, outdated: None });
        };
        let mut fields: Map<String, Value> = serde_json::from_str(&units::decode(&bytes)).unwrap_or_default();
        let version = fields.remove("format").and_then(|format| format.as_u64()).unwrap_or(0);
        if version > T::VERSION {
            return Err(Trouble::Newer(path));
        }
        Ok(match migrated(fields, version).filter(is_sound) {
            Some(value) => {
                let outdated = (version < T::VERSION).then_some((version, bytes));
                JsonFile { path, content: Content::Sound(value), outdated }
            }
            None => JsonFile { path, content: Content::Damaged, outdated: None },
        })
    }

    /// What it holds. A damaged file is set aside, and then holds nothing.
    pub fn take(&mut self, troubles: &mut Troubles) -> Result<Option<T>, Trouble> {
        match std::mem::replace(&mut self.content, Content::Missing) {
            Content::Sound(value) => return Ok(Some(value)),
            Content::Damaged => {
                troubles.add(Trouble::SetAside { kept: disk::set_aside(&self.path)?, file: self.path.clone() })
            }
            Content::Missing => {}
        }
        Ok(None)
    }

    /// None removes the file.
    pub fn write(&self, value: Option<&T>) -> Result<(), Trouble> {
        self.keep_outdated()?;
        let Some(value) = value else { return disk::remove(&self.path) };
        let mut json = serde_json::to_value(value).expect("every key of a format is text");
        json["format"] = T::VERSION.into();
        disk::replace(&self.path, format!("{json}\n").as_bytes())
    }

    /// As `NAME.format-1`, for the older version to go back to. An earlier copy that differs stays too.
    fn keep_outdated(&self) -> Result<(), Trouble> {
        let Some((version, bytes)) = &self.outdated else { return Ok(()) };
        for number in std::iter::once(String::new()).chain((2..).map(|copy| format!("-{copy}"))) {
            let copy = disk::suffixed(&self.path, &format!(".format-{version}{number}"));
            if disk::create(&copy, bytes, Some(&self.path))? || disk::read(&copy).ok().flatten().as_ref() == Some(bytes)
            {
                break;
            }
        }
        Ok(())
    }
}

fn migrated<T: Format>(fields: Map<String, Value>, version: u64) -> Option<T> {
    let still_to_do = T::MIGRATIONS.get(version.checked_sub(1)? as usize..)?;
    let fields = still_to_do.iter().try_fold(fields, |fields, migrate| migrate(fields))?;
    serde_json::from_value(fields.into()).ok()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// Format 1 had `wins`, format 2 called it `total`, and format 3 made that a list.
    #[derive(Debug, PartialEq, Serialize, serde::Deserialize)]
    struct Tally {
        totals: Vec<u64>,
    }

    impl Format for Tally {
        const NAME: &str = "tally.json";
        const MIGRATIONS: &[Migration] = &[
            |mut old| Some(Map::from_iter([("total".into(), old.remove("wins")?)])),
            |mut old| Some(Map::from_iter([("totals".into(), vec![old.remove("total")?].into())])),
        ];
    }

    fn rewrite(folder: &Path, text: &str) -> Option<Tally> {
        fs::write(folder.join(Tally::NAME), text).unwrap();
        let mut file = JsonFile::read(folder, |_: &Tally| true).unwrap();
        assert_eq!(fs::read_to_string(folder.join(Tally::NAME)).unwrap(), text, "reading changes nothing");
        let tally = file.take(&mut Troubles::default()).unwrap()?;
        file.write(Some(&tally)).unwrap();
        Some(tally)
    }

    #[test]
    fn each_older_format_is_migrated_and_a_copy_of_it_kept() {
        let folder = tempfile::tempdir().unwrap();
        let text = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
        let olds = [
            ("tally.json.format-1", r#"{"format": 1, "wins": 7}"#),
            ("tally.json.format-1", r#"{"format": 1, "wins": 7}"#),
            ("tally.json.format-1-2", r#"{"wins": 7, "format": 1}"#),
            ("tally.json.format-2", r#"{"format": 2, "total": 7}"#),
        ];
        for (_, old) in olds.into_iter().chain([("", r#"{"format": 3, "totals": [7]}"#)]) {
            assert_eq!(rewrite(folder.path(), old), Some(Tally { totals: vec![7] }));
            assert_eq!(text("tally.json"), "{\"format\":3,\"totals\":[7]}\n");
        }
        olds.into_iter().for_each(|(name, old)| assert_eq!(text(name), old));
        assert_eq!(folder.path().read_dir().unwrap().count(), 4);
    }

    #[test]
    fn a_file_that_cannot_be_migrated_is_set_aside_whole() {
        let (folder, old) = (tempfile::tempdir().unwrap(), r#"{"format": 1, "losses": 7}"#);
        assert_eq!(rewrite(folder.path(), old), None);
        assert_eq!(fs::read_to_string(folder.path().join("tally.json.damaged-1")).unwrap(), old);
    }
}
