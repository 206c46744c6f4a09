//! The packs and the courses that are built into the program.

use std::sync::LazyLock;

use super::document::Document;
use super::level_reader::LevelReader;
use super::{Diagnostic, Level, pack_reader};

macro_rules! packs {
    ($folder:literal: $($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../../", $folder, $name, ".toml")))),*] };
}

/// In the order of the menu, which is a climb.
const PACKS: &[(&str, &str)] = packs![
    "levels/":
    "counting",
    "pennies",
    "matches",
    "chocolate",
    "boards",
    "numbers",
    "rows",
    "nim",
    "wythoff",
    "beyond",
    "invented"
];

/// Their ids came after the first release, so a user's level may have had one first.
const LATER_PACKS: &[&str] = &["invented"];

/// Each name and text, in the order in which they are best taken.
pub const COURSES: &[(&str, &str)] = packs!["levels/courses/": "first-steps", "mirrors", "road-to-nim"];

static READ: LazyLock<(Vec<Level>, Vec<Diagnostic>)> = LazyLock::new(|| {
    let (mut levels, mut faults) = (Vec::new(), Vec::new());
    for (name, text) in PACKS {
        let document = Document::new(name, text);
        let mut reader = LevelReader::new(&document, name, || &[]);
        levels.extend(pack_reader::read(&mut reader).levels.into_iter().map(|level| {
            let spare_id = level.id.as_ref().filter(|_| LATER_PACKS.contains(name)).map(|id| format!("built-in:{id}"));
            Level { is_built_in: true, spare_id, ..level }
        }));
        faults.extend(reader.diagnostics.into_iter().chain(reader.values.warnings));
    }
    (levels, faults)
});

pub fn levels() -> &'static [Level] {
    &READ.0
}

pub fn faults() -> &'static [Diagnostic] {
    &READ.1
}
