//! Saves a level as a pack of its own.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{Level, Library};
use crate::games::keys::Value;
use crate::words::joined;

fn as_toml(level: &Level, id: &str) -> String {
    let text = |text: &str| toml::Value::String(text.into()).to_string();
    let mut lines = vec![
        format!("title = \"My levels\"\n\n[[level]]\nid = {}", text(id)),
        format!("title = {}", text(&level.title)),
        format!("game = {}", text(level.setting.entry.name)),
    ];
    lines.extend(level.setting.values.iter().map(|(key, value)| match value {
        Value::Word(word) => format!("{key} = {}", text(word)),
        Value::Numbers(numbers) => format!("{key} = [{}]", joined(numbers, ", ")),
        bare => format!("{key} = {bare}"),
    }));
    lines.extend((level.hints < Level::ALL_HINTS).then(|| format!("hints = {}", level.hints)));
    lines.join("\n") + "\n"
}

impl Library {
    /// Writes a new file into `folder`, under a name that no file and no level has. Returns the level's id and file.
    pub fn save(&self, level: &Level, folder: &Path) -> io::Result<(String, PathBuf)> {
        let title = level.title.to_lowercase();
        let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let stem = joined(["my"].into_iter().chain(words), "-");
        std::fs::create_dir_all(folder)?;
        let ids = (1..).map(|copy| if copy == 1 { stem.clone() } else { format!("{stem}-{copy}") });
        for id in ids.filter(|id| self.place_of(id).is_none()) {
            let (mut file, path) = (tempfile::NamedTempFile::new_in(folder)?, folder.join(format!("{id}.toml")));
            file.write_all(as_toml(level, &id).as_bytes())?;
            file.as_file().sync_all()?;
            match file.persist_noclobber(&path) {
                Err(clash) if clash.error.kind() == io::ErrorKind::AlreadyExists => {}
                written => return written.map(|_| (id, path)).map_err(|failure| failure.error),
            }
        }
        unreachable!("the names never run out")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::levels::Pack;

    #[test]
    fn every_setting_is_saved_whole_and_overwrites_nothing() {
        let (folder, library) = (tempfile::tempdir().unwrap(), Library::built_in());
        std::fs::write(folder.path().join("my-ève-s.toml"), "precious").unwrap();
        let levels = library.levels.iter().cloned().chain(crate::conformance::extreme().map(|puzzle| puzzle.level));
        for level in levels.map(|level| Level { title: "\"Ève's\" ../\\".into(), hints: 2, ..level }) {
            let (id, path) = library.save(&level, folder.path()).unwrap();
            let read = &Pack::read(&path).levels[0];
            assert!(read.setting == level.setting, "{}", level.setting);
            assert_eq!((&read.id, &read.title, read.hints), (&Some(id), &level.title, 2));
            std::fs::remove_file(path).unwrap();
        }
        assert_eq!(std::fs::read_to_string(folder.path().join("my-ève-s.toml")).unwrap(), "precious");
    }
}
