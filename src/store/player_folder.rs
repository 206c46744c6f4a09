//! One player's folder: the name that it keeps beside their work, and how it is set aside.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::file::{Content, Format, JsonFile};
use super::home::{DRAFTS_FOLDER, Home, PlayerNumber};
use super::lock::{LOCK_FILE, Lock};
use super::record::Record;
use super::saved_game::GameFile;
use super::trouble::{Trouble, Troubles};
use super::work::WorkFile;
use crate::play::{FormerName, PlayerName};

/// Whose folder it is, so that work never depends on the list for its owner.
#[derive(Serialize, Deserialize)]
struct NameTag {
    name: PlayerName,
    /// Oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    formerly: Vec<FormerName>,
}

impl Format for NameTag {
    const NAME: &str = "player.json";
}

const OWN_FILES: [&str; 4] = [Record::NAME, WorkFile::NAME, GameFile::NAME, NameTag::NAME];

pub fn is_in_use(home: &Home) -> bool {
    let has_drafts = || home.drafts().read_dir().is_ok_and(|mut drafts| drafts.next().is_some());
    OWN_FILES.iter().any(|name| home.data().join(name).symlink_metadata().is_ok()) || has_drafts()
}

fn tag_in(home: &Home) -> Option<NameTag> {
    match JsonFile::<NameTag>::read(home.data(), |_| true).ok()?.content {
        Content::Sound(tag) => Some(tag),
        Content::Missing | Content::Damaged => None,
    }
}

pub fn name_in(home: &Home) -> Option<PlayerName> {
    tag_in(home).map(|tag| tag.name)
}

pub fn former_names_in(home: &Home) -> Vec<FormerName> {
    tag_in(home).map(|tag| tag.formerly).unwrap_or_default()
}

/// Only under the list's lock.
pub fn write_name(home: &Home, name: &PlayerName, before: Option<&PlayerName>) -> Result<(), Trouble> {
    fs::create_dir_all(home.data())?;
    let mut file = JsonFile::read(home.data(), |_| true)?;
    let mut formerly = file.take(&mut Troubles::default())?.map(|tag: NameTag| tag.formerly).unwrap_or_default();
    formerly.extend(before.filter(|&before| before != name).map(PlayerName::as_former));
    file.write(Some(&NameTag { name: name.clone(), formerly }))
}

/// Those that the folders in this one are named by.
pub fn numbers_in(folder: &Path) -> impl Iterator<Item = PlayerNumber> + use<> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok().map(PlayerNumber))
}

/// Moves a player's files to a new folder, or else leaves them all. Only under the list's lock.
pub fn set_aside(home: &Home, kept: &Path) -> Result<(), Trouble> {
    let is_shared = home.player() == PlayerNumber::FIRST;
    let lock = (!is_shared).then(|| Lock::wait_for(home.data())).transpose()?;
    // By how a name begins, so that damaged and outdated copies go too.
    let is_theirs = |name: &str| match is_shared {
        true => name == DRAFTS_FOLDER || OWN_FILES.iter().any(|own| name.starts_with(own)),
        false => name != LOCK_FILE,
    };
    let names = home.data().read_dir()?.flatten().map(|entry| entry.file_name());
    let mut moves: Vec<(PathBuf, PathBuf)> = names
        .filter(|name| is_theirs(&name.to_string_lossy()))
        .map(|name| (home.data().join(&name), kept.join(&name)))
        .collect();
    // If the power fails half way, what is left still has its name.
    moves.sort_by_key(|(from, _)| from.ends_with(NameTag::NAME));
    fs::create_dir_all(kept)?;
    for (done, (from, to)) in moves.iter().enumerate() {
        if let Err(failure) = fs::rename(from, to) {
            moves[..done].iter().for_each(|(from, to)| _ = fs::rename(to, from));
            let _ = fs::remove_dir(kept);
            return Err(failure.into());
        }
    }
    if let Some(lock) = lock {
        drop(lock);
        let _ = fs::remove_file(home.data().join(LOCK_FILE)).and_then(|()| fs::remove_dir(home.data()));
    }
    Ok(())
}
