//! Gathers files by child. Nothing here depends on the order in which they came.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::fit::{Counterpart, Fit};
use crate::english::{list, plain, quoted};
use crate::play::player_name::PlayerName;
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
    player: &'a PlayerName,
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

    /// Each file comes with the name that its child now has. Of `ada`, `ADA` and `Ada`, the last is taken.
    fn of(mut files: Vec<(Fit<'a>, &'a PlayerName)>) -> Folder<'a> {
        files.sort_by_key(|(fit, _)| &fit.submission.file);
        let spellings = files.iter().map(|&(_, name)| (name.as_str(), name));
        let best = spellings.min_by_key(|&(name, _)| (name == name.to_lowercase(), name == name.to_uppercase(), name));
        let player = best.expect("a child is known by a file").1;
        Folder { name: player.to_string(), player, fits: files.into_iter().map(|(fit, _)| fit).collect() }
    }

    /// What has been taken for one child's work, and may be two children's.
    pub fn doubts(&self) -> impl Iterator<Item = String> {
        let (name, files) = (&self.name, || self.fits.iter().map(|fit| &fit.submission.work));
        let computers = BTreeSet::from_iter(files().filter(|work| !work.is_blank()).map(|work| work.origin)).len();
        let others = files().map(|work| &work.player).filter(|&other| other != self.player && !other.is_unnamed());
        let others = list(BTreeSet::from_iter(others.map(|other| quoted(other.as_str()))), "and");
        let added_up = (computers > 1).then(|| {
            format!("{name} has work from {computers} computers, and it is added up. Two children need two names.")
        });
        let renamed = (!others.is_empty()).then(|| format!("{name} was called {others} in an earlier file."));
        added_up.into_iter().chain(renamed)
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

/// The file that has the latest name of this one's child. An origin alone shows nothing, since a school may copy one
/// folder to all its computers.
fn as_renamed<'a>(work: &'a HandIn, renamed: &[&'a HandIn]) -> &'a HandIn {
    let (name, steps) = (work.player.as_former(), work.formerly.len());
    let is_later = |other: &&HandIn| other.origin == work.origin && other.formerly.get(steps) == Some(&name);
    let later = renamed.iter().copied().filter(is_later);
    later.max_by_key(|other| (other.formerly.len(), other.player.as_str())).unwrap_or(work)
}

pub fn by_child(fits: Vec<Fit>) -> Vec<Folder> {
    let renamed = Vec::from_iter(fits.iter().map(|fit| &fit.submission.work).filter(|work| !work.formerly.is_empty()));
    let mut children: BTreeMap<Identity, Vec<_>> = BTreeMap::new();
    for fit in fits {
        let latest = as_renamed(&fit.submission.work, &renamed);
        children.entry(Identity::of(latest)).or_default().push((fit, &latest.player));
    }
    let mut folders: Vec<Folder> = children.into_values().map(Folder::of).collect();
    let is_unnamed = |folder: &&mut Folder| folder.player.is_unnamed();
    let mut unnamed: Vec<&mut Folder> = folders.iter_mut().filter(is_unnamed).collect();
    if unnamed.len() > 1 {
        label_by_file(&mut unnamed);
    }
    folders.sort_by_cached_key(|folder| alphabetical(&folder.name));
    folders
}
