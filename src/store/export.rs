//! Files that are made for the user, at a path of their choosing.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::disk;
use super::trouble::Trouble;
use crate::english::joined;

/// In letters.
const LONGEST_PART: usize = 40;
const LONGEST_DEVICE_NAME: usize = 4;

/// Writes a new file, or one in place of a file that `may_replace` knows by its bytes. False if any other is there.
pub fn write(path: &Path, bytes: &[u8], may_replace: impl FnOnce(&[u8]) -> bool) -> Result<bool, Trouble> {
    if !path.exists() && path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(Trouble::Disk(ErrorKind::NotFound));
    }
    // A bare name has an empty parent, which is no folder to put a draft in.
    let path = Path::new(".").join(path);
    match disk::read(&path)? {
        None => disk::create(&disk::target_of(&path)?, bytes, None),
        Some(found) if found.is_empty() || may_replace(&found) => disk::replace(&path, bytes).map(|()| true),
        Some(_) => Ok(false),
    }
}

/// The name of a file that is made from users' words, less its ending. It has only small ASCII letters, digits and
/// hyphens, so it is safe on every system and in every shell.
pub fn safe_stem(parts: &[&str]) -> String {
    let cleaned = |part: &&str| {
        let spelt =
            part.chars().map(|c| deunicode::deunicode_char(c).unwrap_or(" ")).collect::<String>().to_lowercase();
        let words = spelt.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        joined(words, "-").chars().take(LONGEST_PART).collect::<String>().trim_end_matches('-').to_string()
    };
    let stem = joined(parts.iter().map(cleaned).filter(|part| !part.is_empty()), "-");
    // Windows keeps names such as `con` and `com1` for its devices, whatever their ending.
    if stem.len() <= LONGEST_DEVICE_NAME { format!("nimcade-{stem}").trim_end_matches('-').into() } else { stem }
}

/// `stem.ending`, `stem-2.ending`, and so on without end.
pub fn numbered(stem: &str, ending: &str) -> impl Iterator<Item = String> {
    (1u64..).map(move |copy| if copy == 1 { format!("{stem}.{ending}") } else { format!("{stem}-{copy}.{ending}") })
}

/// Where the arcade tries to put such a file, in order: the folder where it was started, and the user's own.
pub fn folders() -> Vec<PathBuf> {
    let own = directories::UserDirs::new().map(|dirs| dirs.home_dir().into());
    std::env::current_dir().into_iter().chain(own).collect()
}

/// None for a shipped course, which is no file.
pub fn beside(pack: &Path) -> Option<PathBuf> {
    Some(std::path::absolute(pack).ok().filter(|pack| pack.is_file())?.parent()?.into())
}

/// A new file in the first of these folders that takes one, under the first numbered name that is free.
pub fn write_new(folders: &[PathBuf], stem: &str, ending: &str, bytes: &[u8]) -> Result<PathBuf, Trouble> {
    let mut refusal = Trouble::Disk(ErrorKind::NotFound);
    for folder in folders {
        for path in numbered(stem, ending).map(|name| folder.join(name)) {
            match disk::create(&path, bytes, None) {
                Ok(true) => return Ok(path),
                Ok(false) => {}
                Err(trouble) => {
                    refusal = trouble;
                    break;
                }
            }
        }
    }
    Err(refusal)
}
