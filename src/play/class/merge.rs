//! Gathers files by child. Nothing here depends on the order in which they came.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::fit::{Counterpart, Fit};
use crate::english::plain;
use crate::play::work::{HandIn, Origin};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Identity {
    Named(String),
    Unnamed(Origin),
    /// With only stars from the first release there may be no origin, and then only a copy is the same child's.
    Unknown(String),
}

fn as_text(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

impl Identity {
    fn of(work: &HandIn) -> Identity {
        match work.player.is_unnamed() {
            false => Identity::Named(work.player.folded()),
            true if work.origin == Origin::default() => Identity::Unknown(as_text(work)),
            true => Identity::Unnamed(work.origin),
        }
    }
}

/// All the files of one child.
pub struct Folder<'a> {
    pub name: String,
    /// By the name of the file.
    pub fits: Vec<Fit<'a>>,
}

/// What one computer knows of one level.
pub struct Latest<'a> {
    pub words: Counterpart<'a>,
    /// The same, unless that is under other rules than the teacher's.
    pub games: Option<Counterpart<'a>>,
}

fn latest_of<'a>(pairs: impl Iterator<Item = Counterpart<'a>>) -> Option<Counterpart<'a>> {
    let rank = |pair: &Counterpart| (pair.level.work.revision, pair.has_same_rules, pair.level.unchecked_stars);
    pairs.reduce(|best, next| {
        let by_content = || as_text(next.level).cmp(&as_text(best.level));
        if next.level != best.level && rank(&next).cmp(&rank(&best)).then_with(by_content).is_gt() {
            next
        } else {
            best
        }
    })
}

impl<'a> Folder<'a> {
    /// For each computer on which the child had this level.
    pub fn latest_at(&self, place: usize) -> Vec<Latest<'a>> {
        let mut origins: BTreeMap<Origin, Vec<Counterpart>> = BTreeMap::new();
        for pair in self.fits.iter().filter_map(|fit| fit.levels[place]) {
            origins.entry(pair.from.work.origin).or_default().push(pair);
        }
        let latest = |pairs: Vec<Counterpart<'a>>| {
            let games = latest_of(pairs.iter().copied().filter(|pair| pair.has_same_rules));
            Some(Latest { words: latest_of(pairs.into_iter())?, games })
        };
        origins.into_values().filter_map(latest).collect()
    }

    /// Of `ada`, `ADA` and `Ada`, the last.
    fn of(mut fits: Vec<Fit<'a>>) -> Folder<'a> {
        fits.sort_by_key(|fit| &fit.submission.file);
        let spellings = fits.iter().map(|fit| fit.submission.work.player.as_str());
        let best = spellings.min_by_key(|&name| (name == name.to_lowercase(), name == name.to_uppercase(), name));
        Folder { name: best.unwrap_or_default().into(), fits }
    }

    /// The last few steps of its first file's path.
    fn file(&self, steps: usize) -> String {
        let path = Path::new(&self.fits[0].submission.file);
        let tail = path.iter().skip(path.iter().count().saturating_sub(steps));
        plain(&PathBuf::from_iter(tail).to_string_lossy())
    }
}

/// By as much of their paths as tells them apart.
fn label_by_file(folders: &mut [&mut Folder]) {
    let are_distinct = |steps: &usize| {
        let files = BTreeSet::from_iter(folders.iter().map(|folder| folder.file(*steps)));
        files.len() == folders.len()
    };
    let deepest = folders.iter().map(|folder| Path::new(&folder.fits[0].submission.file).iter().count()).max();
    let steps = (1..=deepest.unwrap_or(1)).find(are_distinct).unwrap_or(usize::MAX);
    folders.iter_mut().for_each(|folder| folder.name = format!("{} ({})", folder.file(steps), folder.name));
}

/// As in a register: whatever the accents and capitals, and with 2 before 10.
fn alphabetical(name: &str) -> Vec<(usize, String)> {
    let latin = name.chars().flat_map(|letter| deunicode::deunicode_char(letter).unwrap_or("~").chars());
    let letters: Vec<char> = latin.map(|letter| letter.to_ascii_lowercase()).collect();
    let runs = letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run.iter().collect())).collect()
}

pub fn by_child(fits: Vec<Fit>) -> Vec<Folder> {
    let mut children: BTreeMap<Identity, Vec<Fit>> = BTreeMap::new();
    fits.into_iter().for_each(|fit| children.entry(Identity::of(&fit.submission.work)).or_default().push(fit));
    let mut folders: Vec<Folder> = children.into_values().map(Folder::of).collect();
    let is_unnamed = |folder: &&mut Folder| folder.fits[0].submission.work.player.is_unnamed();
    let mut unnamed: Vec<&mut Folder> = folders.iter_mut().filter(is_unnamed).collect();
    if unnamed.len() > 1 {
        label_by_file(&mut unnamed);
    }
    folders.sort_by_cached_key(|folder| alphabetical(&folder.name));
    folders
}
