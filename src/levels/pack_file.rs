//! What tells one of the user's packs from another, wherever its file is and whatever that is called.

use std::path::Path;

use super::pack::{Pack, stem_of};

/// FNV-1a. Digests are stored, and it is fixed for good, as the standard library's hashers are not.
pub fn digest(text: &str) -> String {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}

/// True of "week3" and "week4", and not of "week3" and "week3-v2".
pub fn are_numbered_apart(one: &str, other: &str) -> bool {
    let numbers = |name| str::split(name, |c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty());
    numbers(one).zip(numbers(other)).any(|(one, other)| one != other)
}

#[derive(Clone)]
pub struct PackFile {
    pub is_in_the_folder: bool,
    /// A digest of where it is.
    pub place: String,
    /// Its name, less `.toml`.
    pub stem: String,
    pub title: Option<String>,
    /// A digest of what it says. Comments and spacing do not count.
    pub content: String,
    pub levels: Vec<FiledLevel>,
}

#[derive(Clone)]
pub struct FiledLevel {
    /// In the library.
    pub id: String,
    /// As the pack has it, in lower case. None if it gives none.
    pub name: Option<String>,
    /// A digest of its game.
    pub rules: String,
}

impl PackFile {
    /// The folder itself may move, so only the file's name is its place.
    pub(super) fn in_the_folder(pack: &Pack, path: &Path) -> PackFile {
        PackFile { is_in_the_folder: true, ..PackFile::at(pack, Path::new(path.file_name().unwrap_or_default())) }
    }

    pub(super) fn elsewhere(pack: &Pack, path: &Path) -> PackFile {
        let whole = path.canonicalize().unwrap_or(path.into());
        PackFile { stem: stem_of(path), ..PackFile::at(pack, &whole) }
    }

    fn at(pack: &Pack, path: &Path) -> PackFile {
        let (mut text, mut levels) = (format!("{}\0{}", pack.title.as_deref().unwrap_or_default(), pack.note), vec![]);
        for level in &pack.levels {
            let (id, rules) = (level.id.clone().unwrap_or_default(), digest(&level.spec.essentials()));
            let name = level.numbered_in.is_none().then(|| id.to_lowercase());
            let [own, question] = [&name, &level.question].map(|text| text.as_deref().unwrap_or_default());
            text += &format!("\0{own}\0{rules}\0{}\0{}\0{question}\0{}", level.title, level.story, level.hints);
            levels.push(FiledLevel { id, name, rules });
        }
        PackFile {
            is_in_the_folder: false,
            place: digest(&path.to_string_lossy()),
            stem: stem_of(path),
            title: pack.title.clone(),
            content: digest(&text),
            levels,
        }
    }
}
