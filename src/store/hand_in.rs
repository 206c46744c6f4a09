//! The file that a child hands in.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use super::trouble::Trouble;
use super::{disk, export, units};
use crate::english::plain;
use crate::play::work::HandIn;

/// Its `kind`, which tells it from any other JSON.
pub(super) const KIND: &str = "nimcade hand-in";
const VERSION: u64 = 1;

/// Why a file is not a hand-in that can be used. It displays to follow the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotAHandIn {
    #[error("is not there")]
    Missing,
    #[error("cannot be read")]
    Unreadable,
    #[error("is not a hand-in")]
    OtherKind,
    #[error("is damaged")]
    Damaged,
    #[error("is from a newer nimcade")]
    Newer,
}

pub fn read(path: &Path) -> Result<HandIn, NotAHandIn> {
    let bytes = disk::read(path).map_err(|_: Trouble| NotAHandIn::Unreadable)?.ok_or(NotAHandIn::Missing)?;
    of_bytes(&bytes)
}

fn of_bytes(bytes: &[u8]) -> Result<HandIn, NotAHandIn> {
    let text = units::decode(bytes);
    let Ok(fields) = serde_json::from_str::<Map<String, Value>>(&text) else {
        return Err(if text.trim().is_empty() || text.contains(&format!("\"{KIND}\"")) {
            NotAHandIn::Damaged
        } else {
            NotAHandIn::OtherKind
        });
    };
    match fields.get("format").and_then(Value::as_u64) {
        _ if fields.get("kind").and_then(Value::as_str) != Some(KIND) => Err(NotAHandIn::OtherKind),
        Some(VERSION) => serde_json::from_value(fields.into()).map_err(|_| NotAHandIn::Damaged),
        Some(version) if version > VERSION => Err(NotAHandIn::Newer),
        _ => Err(NotAHandIn::Damaged),
    }
}

/// The kind comes first, so that a file that was cut short is still known.
pub fn text_of(work: &HandIn) -> String {
    #[derive(serde::Serialize)]
    struct File<'a> {
        kind: &'a str,
        format: u64,
        #[serde(flatten)]
        work: &'a HandIn,
    }
    serde_json::to_string(&File { kind: KIND, format: VERSION, work }).expect("every key of a format is text") + "\n"
}

/// Why a hand-in was not written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotHandedIn {
    #[error("{} is not a hand-in that this nimcade wrote, so it is left alone. Choose another name.", shown(.0))]
    OtherKind(PathBuf),
    #[error("{} holds the work of {}, so it is left alone. Choose another name.", shown(.0), .1)]
    OtherChild(PathBuf, String),
    #[error("{} could not be written: {}.", shown(.0), .1)]
    Disk(PathBuf, Trouble),
}

fn shown(path: &Path) -> String {
    plain(&path.to_string_lossy())
}

/// To this file, or under a name of its own in this folder. Returns where it is.
pub fn write(path: &Path, work: &HandIn) -> Result<PathBuf, NotHandedIn> {
    if path.is_dir() {
        return write_in(path, work);
    }
    let mut refusal = NotHandedIn::OtherKind(path.into());
    let may_replace = |found: &[u8]| match of_bytes(found) {
        Ok(found) if found.origin != work.origin && found.player != work.player => {
            refusal = NotHandedIn::OtherChild(path.into(), found.player.to_string());
            false
        }
        Ok(_) => true,
        // Only one that was cut short: a text that merely quotes a hand-in is somebody's own.
        Err(why) => why == NotAHandIn::Damaged && found.starts_with(format!("{{\"kind\":\"{KIND}\"").as_bytes()),
    };
    match export::write(path, text_of(work).as_bytes(), may_replace) {
        Ok(true) => Ok(path.into()),
        Ok(false) => Err(refusal),
        Err(trouble) => Err(NotHandedIn::Disk(path.into(), trouble)),
    }
}

/// As `week-3-zoe.json`. It replaces only a file that it holds the whole of, and otherwise takes a number.
fn write_in(folder: &Path, work: &HandIn) -> Result<PathBuf, NotHandedIn> {
    // Nameless files from several computers may be copied into one folder.
    let child = if work.player.is_unnamed() { format!("player-{}", work.origin.0) } else { work.player.to_string() };
    let stem = export::safe_stem(&[&work.pack, &child]);
    let is_earlier = |found: &[u8]| of_bytes(found).is_ok_and(|found| work.follows(&found));
    for name in export::numbered(&stem, "json") {
        let path = folder.join(name);
        match export::write(&path, text_of(work).as_bytes(), is_earlier) {
            Ok(true) => return Ok(path),
            Ok(false) | Err(Trouble::NotAFile(_) | Trouble::ReadOnly(_)) => {}
            Err(trouble) => return Err(NotHandedIn::Disk(path, trouble)),
        }
    }
    unreachable!("the names never run out")
}
