//! Knows a pack again after it has been moved, renamed or edited, and tells it from another with the same ids.
//!
//! All the copies and editions of one pack have one lineage, which is a name. An imprint of each that has been worked
//! at is stored, and a file that is enough like an imprint takes its lineage and the keys of its levels.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use crate::levels::{FiledLevel, PackFile, are_numbered_apart};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Imprint {
    pub lineage: String,
    place: String,
    stem: String,
    title: Option<String>,
    content: String,
    levels: Vec<ImprintedLevel>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct ImprintedLevel {
    /// Both are None for a level with no id, whose key is the roster's to give.
    name: Option<String>,
    key: Option<String>,
    rules: String,
}

/// In lower case, and without the "(1)" that a browser gives to a second download.
fn bare_stem(stem: &str) -> String {
    let is_count = |(_, count): &(&str, &str)| count.parse::<u32>().is_ok();
    let copied = stem.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')).filter(is_count);
    copied.map_or(stem, |(before, _)| before).trim().to_lowercase()
}

impl Imprint {
    /// What it is stored under, so that a later edition in the same place replaces it.
    pub fn slot(&self) -> String {
        format!("{} at {}", self.lineage, self.place)
    }

    /// Of the level at this place, if it has an id.
    pub fn key_at(&self, place: usize) -> Option<&str> {
        self.levels[place].key.as_deref()
    }

    /// None if the file is another pack. Of two imprints, the file is of the one with the greater result.
    fn kinship(&self, file: &PackFile) -> Option<(bool, bool, bool, usize)> {
        let (is_copy, is_in_place, has_title) =
            (self.content == file.content, self.place == file.place, self.title == file.title);
        if !(is_copy || is_in_place || has_title) {
            return None;
        }
        let own: FxHashSet<_> = self.levels.iter().map(|level| (&level.name, &level.rules)).collect();
        let shared = file.levels.iter().filter(|level| own.contains(&(&level.name, &level.rules))).count();
        let (fewer, more) = (self.levels.len().min(file.levels.len()), self.levels.len().max(file.levels.len()));
        let is_mostly_the_same = 2 * shared > more;
        let is_kin = match (is_copy, is_in_place) {
            (true, _) => true,
            // In the folder, stars have always followed the id, whatever else is edited.
            (_, true) => file.is_in_the_folder || is_mostly_the_same || (has_title && self.has_a_trace_in(file)),
            _ => {
                let stems = [&self.stem, &file.stem].map(|stem| bare_stem(stem));
                let is_namesake = stems[0].starts_with(&stems[1]) || stems[1].starts_with(&stems[0]);
                !are_numbered_apart(&stems[0], &stems[1])
                    && (is_mostly_the_same || (is_namesake && 2 * shared >= fewer))
            }
        };
        is_kin.then_some((is_copy, is_in_place, has_title, shared))
    }

    /// Whether any id or any game is still there.
    fn has_a_trace_in(&self, file: &PackFile) -> bool {
        let own: FxHashSet<_> = self.levels.iter().flat_map(|level| level.name.iter().chain([&level.rules])).collect();
        file.levels.iter().flat_map(|level| level.name.iter().chain([&level.rules])).any(|trace| own.contains(trace))
    }

    /// With the keys that its lineage has given out so far.
    fn of<'a>(file: &PackFile, lineage: String, earlier: impl Iterator<Item = &'a Imprint>) -> Imprint {
        let kin = earlier.filter(|imprint| imprint.lineage == lineage).flat_map(|imprint| &imprint.levels);
        let keys: FxHashMap<_, _> = kin.filter_map(|level| level.name.as_ref().zip(level.key.as_ref())).collect();
        let imprinted = |FiledLevel { name, rules, .. }: &FiledLevel| {
            let key = name.as_ref().and_then(|name| keys.get(name)).map(|key| key.to_string());
            ImprintedLevel { name: name.clone(), key, rules: rules.clone() }
        };
        let PackFile { place, stem, title, content, .. } = file.clone();
        Imprint { levels: file.levels.iter().map(imprinted).collect(), lineage, place, stem, title, content }
    }
}

/// An imprint for each file. Those in the folder come first, and no two of them are one pack.
pub fn imprints(files: &[PackFile], known: &BTreeMap<String, Imprint>) -> Vec<Imprint> {
    let (folder, elsewhere) = files.split_at(files.partition_point(|file| file.is_in_the_folder));
    let mut imprints = in_the_folder(folder, known);
    for file in elsewhere {
        let earlier = || known.values().chain(&imprints);
        let closest = earlier().filter_map(|imprint| Some((imprint.kinship(file)?, &imprint.lineage))).max();
        let lineage = closest.map_or_else(|| new_lineage(file), |(_, lineage)| lineage.clone());
        let mut imprint = Imprint::of(file, lineage, earlier());
        give_keys(&mut imprint, file, |_| false);
        imprints.push(imprint);
    }
    imprints
}

fn in_the_folder(files: &[PackFile], known: &BTreeMap<String, Imprint>) -> Vec<Imprint> {
    let mut claims = Vec::new();
    for (at, file) in files.iter().enumerate() {
        claims.extend(known.values().filter_map(|imprint| Some((imprint.kinship(file)?, at, &imprint.lineage))));
    }
    claims.sort_by_key(|&(kinship, ..)| std::cmp::Reverse(kinship));
    let (mut lineages, mut taken) = (vec![None; files.len()], FxHashSet::default());
    for (_, at, lineage) in claims {
        if lineages[at].is_none() && taken.insert(lineage) {
            lineages[at] = Some(lineage.clone());
        }
    }
    taken.extend(known.values().map(|imprint| &imprint.lineage));
    let mut imprints = Vec::new();
    for (file, lineage) in files.iter().zip(lineages) {
        // The first release knew a level with no id by its file's name.
        let first = || if taken.insert(&file.stem) { file.stem.clone() } else { new_lineage(file) };
        imprints.push(Imprint::of(file, lineage.unwrap_or_else(first), known.values()));
    }
    // It stored other stars under the id. That stays the key, unless it is known to be another level's.
    let held: FxHashSet<String> = imprints.iter().flat_map(|now| &now.levels).flat_map(|now| now.key.clone()).collect();
    let earlier = known.values().flat_map(|imprint| &imprint.levels);
    let played: FxHashMap<_, _> = earlier.filter_map(|level| Some((level.key.as_ref()?, &level.rules))).collect();
    for (imprint, file) in imprints.iter_mut().zip(files) {
        give_keys(imprint, file, |level| {
            !held.contains(&level.id) && played.get(&level.id).is_none_or(|&rules| *rules == level.rules)
        });
    }
    imprints
}

/// It is made from the file itself, so that two running copies agree on it.
fn new_lineage(file: &PackFile) -> String {
    format!("{} {}", file.stem, file.content)
}

/// To the levels with ids that have none yet.
fn give_keys(imprint: &mut Imprint, file: &PackFile, is_id_the_key: impl Fn(&FiledLevel) -> bool) {
    for (level, filed) in imprint.levels.iter_mut().zip(&file.levels).filter(|(level, _)| level.key.is_none()) {
        let key = |name| if is_id_the_key(filed) { filed.id.clone() } else { format!("{}#{name}", imprint.lineage) };
        level.key = filed.name.as_ref().map(key);
    }
}
