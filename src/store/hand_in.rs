//! The file that a child hands in.

use std::path::Path;

use serde_json::{Map, Value};

use super::trouble::Trouble;
use super::{disk, units};
use crate::play::work::HandIn;

/// Its `kind`, which tells it from any other JSON.
const KIND: &str = "nimcade hand-in";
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
    let text = units::decode(&bytes);
    let Ok(fields) = serde_json::from_str::<Map<String, Value>>(&text) else {
        return Err(if text.trim().is_empty() || text.contains(KIND) {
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
