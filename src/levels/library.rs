//! All the levels on offer, and finding one by what the user typed.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::document::Document;
use super::{Fault, HINTS, Level, Pack};
use crate::Error;
use crate::catalog::{Entry, GAMES, Setting};
use crate::games::keys::Value;
use crate::store::Home;
use crate::words::{did_you_mean, joined, plain, quoted};

macro_rules! packs {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../../levels/", $name, ".toml")))),*] };
}

/// In the order of the menu, which is a climb.
const BUILT_IN: &[(&str, &str)] =
    packs!["counting", "pennies", "matches", "chocolate", "boards", "numbers", "rows", "nim", "wythoff", "beyond"];

pub struct Library {
    pub levels: Vec<Level>,
    /// The first fault of each of the user's files that has any. Such a file's levels are left out.
    pub broken: Vec<Fault>,
}

fn is_pack_name(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name.ends_with(".toml") || name.ends_with(".toml.txt")
}

impl Library {
    pub fn built_in() -> Library {
        let packs = BUILT_IN.iter().map(|(name, text)| Pack::of(&Document::new(name, text), name));
        let mut library = Library { levels: Vec::new(), broken: Vec::new() };
        for pack in packs {
            library.levels.extend(pack.levels.into_iter().map(|level| Level { is_built_in: true, ..level }));
            library.broken.extend(pack.faults);
        }
        library
    }

    /// The built-in levels, then the packs in the user's folder by name.
    pub fn load(home: Option<&Home>) -> Library {
        let mut library = Library::built_in();
        let entries = home.and_then(|home| home.levels().read_dir().ok()).into_iter().flatten().flatten();
        let is_pack = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            // Hidden files are editors' and macOS's droppings, and reading a named pipe would hang.
            is_pack_name(&name) && !name.starts_with('.') && path.is_file()
        };
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(is_pack).collect();
        paths.sort();
        let mut taken: FxHashSet<String> = library.names().map(str::to_lowercase).collect();
        for path in paths {
            let pack = Pack::read(&path);
            if let Some(fault) = pack.faults.into_iter().next() {
                library.broken.push(fault);
                continue;
            }
            for mut level in pack.levels {
                // A later release may ship a level with the same id, and the user's must still open.
                let id = level.id.take().unwrap_or_default();
                let free = taken.insert(id.to_lowercase());
                level.id = Some(if free { id } else { plain(&format!("{}#{id}", path.display())) });
                library.levels.push(level);
            }
        }
        library
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.levels.iter().filter_map(|level| level.id.as_deref()).chain(GAMES.iter().map(|entry| entry.name))
    }

    pub fn place_of(&self, id: &str) -> Option<usize> {
        self.levels.iter().position(|level| has_id(level, id))
    }

    /// This very level as the menu has it, and not another that only shares its id.
    pub fn listed(&self, level: &Level) -> Option<&Level> {
        let found = &self.levels[self.place_of(level.id.as_ref()?)?];
        (found.setting == level.setting && found.hints == level.hints).then_some(found)
    }

    /// The level that `LEVEL KEY=VALUE…` names on the command line.
    pub fn find(&self, name: &str, overrides: &[impl AsRef<str>]) -> Result<Level, Error> {
        let level = match (self.place_of(name), Entry::named(name)) {
            (Some(place), _) => self.levels[place].clone(),
            (_, Ok(entry)) => Level::bare(Setting::new(entry)),
            _ => self.in_file(name)?,
        };
        let (mut setting, mut hints) = (level.setting.clone(), level.hints);
        for pair in overrides.iter().map(AsRef::as_ref) {
            let Some((key, text)) = pair.split_once('=') else {
                return Err(Error::new(format!(
                    "{} is not KEY=VALUE. Write it like piles=3,4,5, with no spaces.",
                    quoted(pair)
                )));
            };
            let text = unquoted(text);
            if key.eq_ignore_ascii_case(HINTS.name) {
                if let Value::Number(cap) = HINTS.parse(&text).map_err(Error::new)? {
                    hints = cap as u8;
                }
            } else {
                setting.set(setting.entry.key(key, &[HINTS.name]).map_err(Error::new)?, &text).map_err(Error::new)?;
            }
        }
        setting.check().map_err(Error::new)?;
        Ok(Level { hints, ..level.with(setting) })
    }

    fn in_file(&self, name: &str) -> Result<Level, Error> {
        let is_file = |name: &str| is_pack_name(name) || Path::new(name).is_file();
        let split =
            name.match_indices('#').map(|(at, _)| (&name[..at], &name[at + 1..])).find(|(file, _)| is_file(file));
        let (file, id) = match split {
            Some((file, id)) if !Path::new(name).is_file() => (file, Some(id)),
            _ if is_file(name) => (name, None),
            _ => return Err(self.unknown(name)),
        };
        let pack = Pack::read(Path::new(file));
        if let Some(fault) = pack.faults.first() {
            return Err(Error::new(fault));
        }
        pack.levels.iter().find(|level| id.is_none_or(|id| has_id(level, id))).cloned().ok_or_else(|| {
            let (id, ids) = (id.unwrap_or_default(), || pack.levels.iter().filter_map(|level| level.id.as_deref()));
            let (guess, known) = (did_you_mean(id, ids()), joined(ids().take(12), ", "));
            Error::new(format!("{} has no level {}.{guess} Its ids include {known}.", plain(file), quoted(id)))
        })
    }

    fn unknown(&self, name: &str) -> Error {
        let guess = did_you_mean(name, self.names());
        let hidden = self.broken.iter().map(|fault| format!("\nIt may be in a file that does not load:\n{fault}"));
        let hidden: String = hidden.take(3).collect();
        Error::new(format!(
            "There is no level or game called {}.{guess} `nimcade levels` lists them.{hidden}",
            quoted(name)
        ))
    }
}

fn has_id(level: &Level, id: &str) -> bool {
    level.id.as_ref().is_some_and(|own| own.to_lowercase() == id.trim().to_lowercase())
}

/// A value on the command line may be written as TOML, with quotes and brackets, or bare.
fn unquoted(text: &str) -> String {
    let document = Document::new("", &format!("value = {text}"));
    let as_toml = || {
        Some(document.text_of(document.parse().ok().filter(|top| top.get_ref().len() == 1)?.get_ref().values().next()?))
    };
    text.trim_start().starts_with(['"', '\'', '[']).then(as_toml).flatten().unwrap_or_else(|| text.to_string())
}
