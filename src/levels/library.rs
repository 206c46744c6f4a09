//! All the levels on offer, and finding one by what the user typed.

use std::ops::Range;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::document::Document;
use super::pack::is_pack_name;
use super::values::{ValueReader, last_one_counts};
use super::{Course, Diagnostic, HINTS, Level, Pack, PackFile, built_in};
use crate::catalog::{Entry, GAMES, GameSpec};
use crate::diagnostic::Severity;
use crate::english::{did_you_mean, joined, plain, quoted};
use crate::error::Error;
use crate::params::{Param, Value};

#[derive(Default)]
pub struct Library {
    /// Those of the menu, and then any others of the open courses.
    pub levels: Vec<Level>,
    /// The user's packs: those in the folder, and then any opened from elsewhere.
    pub files: Vec<PackFile>,
    /// Those that have been opened.
    pub courses: Vec<Course>,
    off_the_menu: usize,
    /// The first fault of each of the user's files that has any. Such a file's levels are left out.
    pub broken: Vec<Diagnostic>,
    doubtful: Vec<DoubtfulFile>,
}

/// A file that opens, but with warnings.
struct DoubtfulFile {
    /// Its places in the library.
    levels: Range<usize>,
    warnings: Vec<Diagnostic>,
}

pub struct Found {
    pub level: Level,
    /// About its file, and the keys that were changed.
    pub warnings: Vec<Diagnostic>,
}

/// What stands for a file's name in a warning about `KEY=VALUE`.
const COMMAND_LINE: &str = "the command line";

impl Library {
    pub fn built_in() -> Library {
        Library { levels: built_in::levels().to_vec(), broken: built_in::faults().to_vec(), ..Library::default() }
    }

    /// The levels of the menu and the path, which come first.
    pub fn in_menu(&self) -> &[Level] {
        &self.levels[..self.levels.len() - self.off_the_menu]
    }

    /// Adds a level that earns stars, though the menu does not list it.
    pub fn add_off_the_menu(&mut self, level: Level) {
        self.levels.push(level);
        self.off_the_menu += 1;
    }

    /// The built-in levels, then the packs in this folder by name.
    pub fn with_folder(folder: &Path) -> Library {
        let mut library = Library::built_in();
        let entries = folder.read_dir().into_iter().flatten().flatten();
        let is_pack = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            // Hidden files are editors' and macOS's droppings, and reading a named pipe would hang.
            is_pack_name(&name) && !name.starts_with('.') && path.is_file()
        };
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(is_pack).collect();
        paths.sort();
        let (built_in, games) = (library.levels.len(), GAMES.iter().filter(|entry| !entry.is_invented));
        let ids = library.levels.iter().filter_map(|level| level.spare_id.as_deref().or(level.id.as_deref()));
        let mut taken: FxHashSet<String> = ids.chain(games.map(|entry| entry.name)).map(str::to_lowercase).collect();
        for path in paths {
            let pack = Pack::read(&path);
            if let Some(diagnostic) = pack.diagnostics.first() {
                library.broken.push(diagnostic.clone());
                continue;
            }
            let mut file = PackFile::in_the_folder(&pack, &path);
            if !pack.warnings.is_empty() {
                let levels = library.levels.len()..library.levels.len() + pack.levels.len();
                library.doubtful.push(DoubtfulFile { levels, warnings: pack.warnings });
            }
            for (mut level, filed) in pack.levels.into_iter().zip(&mut file.levels) {
                let id = level.id.take().unwrap_or_default();
                let free = taken.insert(id.to_lowercase());
                filed.id = if free { id } else { plain(&format!("{}#{id}", path.display())) };
                library.levels.push(Level { id: Some(filed.id.clone()), ..level });
            }
            library.files.push(file);
        }
        for level in library.levels[..built_in].iter_mut().filter(|level| level.spare_id.is_some()) {
            if level.id.as_ref().is_some_and(|id| taken.contains(id)) {
                level.id = level.spare_id.clone();
            }
        }
        library
    }

    /// The first warning of each file that opens with any.
    pub fn warnings(&self) -> impl Iterator<Item = &Diagnostic> {
        self.doubtful.iter().filter_map(|file| file.warnings.first())
    }

    /// Lists the warnings of a file from outside the folder, such as the settings, with the others.
    pub fn note(&mut self, warnings: Vec<Diagnostic>) {
        if warnings.first().is_some_and(|first| self.warnings().all(|listed| listed != first)) {
            self.doubtful.push(DoubtfulFile { levels: 0..0, warnings });
        }
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.in_menu().iter().filter_map(|level| level.id.as_deref()).chain(GAMES.iter().map(|entry| entry.name))
    }

    pub fn place_of(&self, id: &str) -> Option<usize> {
        self.levels.iter().position(|level| level.has_id(id))
    }

    /// This very level as the menu has it, and not another that only shares its id.
    pub fn listed(&self, level: &Level) -> Option<&Level> {
        let found = &self.levels[self.place_of(level.id.as_ref()?)?];
        (found.spec == level.spec && found.hints == level.hints).then_some(found)
    }

    /// The level that `LEVEL KEY=VALUE…` names on the command line.
    pub fn find(&self, name: &str, overrides: &[impl AsRef<str>]) -> Result<Level, Error> {
        self.look_up(name, overrides).map(|found| found.level)
    }

    pub fn look_up(&self, name: &str, overrides: &[impl AsRef<str>]) -> Result<Found, Error> {
        let game =
            Entry::named(name).map(|entry| Found { level: Level::bare(GameSpec::new(entry)), warnings: Vec::new() });
        match (self.place_of(name), game) {
            (Some(place), game) => {
                let file = self.doubtful.iter().find(|file| file.levels.contains(&place));
                let warnings = file.map(|file| file.warnings.clone()).unwrap_or_default();
                let found = Found { level: self.levels[place].clone(), warnings }.changed(overrides);
                // A level may have kept the name of a later game. Keys that only that game has are meant for it.
                found.or_else(|why| game.ok().and_then(|game| game.changed(overrides).ok()).ok_or(why))
            }
            (_, Ok(game)) => game.changed(overrides),
            _ => self.in_file(name)?.changed(overrides),
        }
    }

    fn in_file(&self, name: &str) -> Result<Found, Error> {
        let (file, id) = pack_and_id(name).ok_or_else(|| self.unknown(name))?;
        let pack = Pack::read(Path::new(file));
        if let Some(diagnostic) = pack.diagnostics.first() {
            return Err(Error::in_file(diagnostic));
        }
        let level =
            pack.levels.iter().find(|level| id.is_none_or(|id| level.has_id(id))).cloned().ok_or_else(|| {
                let (id, ids) = (id.unwrap_or_default(), || pack.levels.iter().filter_map(|level| level.id.as_deref()));
                let (guess, known) = (did_you_mean(id, ids()), joined(ids().take(12), ", "));
                Error::new(format!("{} has no level {}.{guess} Its ids include {known}.", plain(file), quoted(id)))
            })?;
        Ok(Found { level, warnings: pack.warnings })
    }

    fn unknown(&self, name: &str) -> Error {
        let guess = pack_meant_by(name).unwrap_or_else(|| did_you_mean(name, self.names()));
        let hidden =
            self.broken.iter().map(|diagnostic| format!("\nIt may be in a file that does not load:\n{diagnostic}"));
        let hidden: String = hidden.take(3).collect();
        Error::new(format!(
            "There is no level or game called {}.{guess} `nimcade levels` lists them.{hidden}",
            quoted(name)
        ))
    }
}

/// As `did_you_mean`, for a file that was named without its ending.
pub(super) fn pack_meant_by(name: &str) -> Option<String> {
    let file = format!("{name}.toml");
    Path::new(&file).is_file().then(|| format!(" Did you mean {}?", quoted(&file)))
}

impl Found {
    fn changed(self, overrides: &[impl AsRef<str>]) -> Result<Found, Error> {
        let Found { level, mut warnings } = self;
        let (mut spec, mut hints, mut seen) = (level.spec.clone(), level.hints, FxHashSet::default());
        let mut pairs = overrides.iter().map(|pair| key_and_value(pair.as_ref())).collect::<Result<Vec<_>, _>>()?;
        spec.prepare(&mut pairs, |(key, _)| key);
        for (key, text) in pairs {
            if !seen.insert(key.trim().to_lowercase()) {
                warnings.push(Diagnostic::in_file(COMMAND_LINE, last_one_counts(key)).rated(Severity::Doubt));
            }
            if key.eq_ignore_ascii_case(HINTS.name) {
                if let Value::Number(cap) = HINTS.parse(&unquoted(&HINTS, text, &mut warnings)).map_err(Error::new)? {
                    hints = cap as u8;
                }
            } else {
                let param = spec.param(key, &[HINTS.name]).map_err(Error::new)?;
                spec.set(&param, &unquoted(&param, text, &mut warnings)).map_err(Error::new)?;
            }
        }
        spec.check().map_err(Error::new)?;
        Ok(Found { level: Level { hints, ..level.with(spec) }, warnings })
    }
}

/// The parts of `PACK#id`, or of `PACK` alone.
pub(super) fn pack_and_id(name: &str) -> Option<(&str, Option<&str>)> {
    let mut splits = name.match_indices('#').map(|(at, _)| (&name[..at], Some(&name[at + 1..])));
    let split = splits.find(|(file, _)| Pack::is_named_by(file)).filter(|_| !Path::new(name).is_file());
    split.or(Pack::is_named_by(name).then_some((name, None)))
}

fn key_and_value(pair: &str) -> Result<(&str, &str), Error> {
    let why = || format!("{} is not KEY=VALUE. Write it like piles=3,4,5, with no spaces.", quoted(pair));
    pair.split_once('=').ok_or_else(|| Error::new(why()))
}

/// A value on the command line may be written as TOML, with quotes and brackets, or bare.
fn unquoted(param: &Param, text: &str, warnings: &mut Vec<Diagnostic>) -> String {
    let document =
        Document::new(COMMAND_LINE, &format!("{}={text}", if param.name.is_ascii() { param.name } else { "name" }));
    let mut reader = ValueReader::new(&document);
    let as_toml = || {
        let top = document.parse().ok().filter(|top| top.get_ref().len() == 1)?;
        Some(reader.text_for(param, top.get_ref().values().next()?))
    };
    let read = text.trim_start().starts_with(['"', '\'', '[']).then(as_toml).flatten();
    warnings.append(&mut reader.warnings);
    read.unwrap_or_else(|| text.to_string())
}
