//! The key that each level's stars and work are stored under.
//!
//! If a level's id is only its place in a pack, they are stored under a key that never changes, beside a description of
//! the level. It is the same level if its pack and rules are the same. Twins, which share both, are told apart by their
//! words.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use strsim::normalized_levenshtein;

use super::lineage::{self, Imprint};
use crate::levels::{Level, LevelCopy, Library};

/// Of a title or a story: enough to tell twins apart.
const MOST_LETTERS: usize = 100;

/// Likening each edited twin to every other would be slow in a pack of thousands.
const MOST_LIKENED: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Description {
    /// Its pack's lineage.
    pub pack: String,
    /// Its spec's essentials.
    rules: String,
    title: String,
    /// Its highest hint, label and story.
    details: String,
    /// Its place among its twins.
    rank: usize,
}

fn start_of(text: &str) -> String {
    text.chars().take(MOST_LETTERS).collect()
}

impl Description {
    fn of(level: &Level, lineage: Option<&str>) -> Option<Description> {
        let pack = level.numbered_in.as_deref().map(|stem| lineage.unwrap_or(stem).to_string())?;
        let details = format!("{} {} {}", level.hints, level.label.as_deref().unwrap_or_default(), level.story);
        let (title, details) = (start_of(&level.title), start_of(details.trim_end()));
        Some(Description { pack, rules: level.spec.essentials(), title, details, rank: 0 })
    }

    /// Whether this is that level, from before it was given an id. With no title of its own, it now shows its id.
    pub fn has_become(&self, level: &Level, id: &str) -> bool {
        let is_named_alike = level.title == id && id.starts_with(&self.pack);
        (is_named_alike || start_of(&level.title) == self.title) && level.spec.essentials() == self.rules
    }

    fn twinship(&self) -> (String, String) {
        (self.pack.clone(), self.rules.clone())
    }

    fn likeness(&self, other: &Description) -> f64 {
        2.0 * normalized_levenshtein(&self.title, &other.title) + normalized_levenshtein(&self.details, &other.details)
    }
}

/// The levels that are in the library now.
#[derive(Debug, Default, PartialEq)]
pub struct Roster {
    /// Each set of numbered twins, with their keys. Most sets are of one.
    twins: Vec<Vec<(String, Description)>>,
    /// By id: which set, and which of its twins.
    places: FxHashMap<String, (usize, usize)>,
    /// By id: the key of any other level, if that is not its id or it is off the menu.
    named: FxHashMap<String, String>,
    /// One for each of the user's files.
    pub imprints: Vec<Imprint>,
    /// By id: which of those it is in.
    files: FxHashMap<String, usize>,
    /// By id.
    pub off_the_menu: FxHashMap<String, LevelCopy>,
}

impl Roster {
    /// `known` and `stars` are by key.
    pub fn of(
        library: &Library,
        packs: &BTreeMap<String, Imprint>,
        known: &BTreeMap<String, Description>,
        stars: &BTreeMap<String, u8>,
    ) -> Roster {
        let mut roster = Roster::of_named(library, lineage::imprints(&library.files, packs));
        let mut sets: BTreeMap<_, (Vec<&str>, Vec<Description>)> = BTreeMap::new();
        for (id, level) in library.levels.iter().filter_map(|level| Some((level.id.as_deref()?, level))) {
            let Some(description) = Description::of(level, roster.lineage_of(id)) else { continue };
            // Two editions of a pack may be open at once, and their levels are no twins.
            let (ids, now) = sets.entry((roster.files.get(id).copied(), description.twinship())).or_default();
            now.push(Description { rank: ids.len(), ..description });
            ids.push(id);
        }
        let mut before: FxHashMap<_, Vec<_>> = FxHashMap::default();
        known.iter().for_each(|(key, old)| before.entry(old.twinship()).or_default().push((key.as_str(), old)));
        for ((_, twinship), (ids, now)) in sets {
            let (found, set) =
                (recognise(&now, before.get(&twinship).cloned().unwrap_or_default()), roster.twins.len());
            let key_of = |rank: usize| match found[rank] {
                Some(key) => key.to_string(),
                None => first_key(ids[rank], &now[rank], known, stars),
            };
            roster.twins.push((0..now.len()).map(|rank| (key_of(rank), now[rank].clone())).collect());
            roster.places.extend(ids.iter().enumerate().map(|(rank, id)| (id.to_string(), (set, rank))));
        }
        roster
    }

    fn of_named(library: &Library, imprints: Vec<Imprint>) -> Roster {
        let (in_menu, others) = library.levels.split_at(library.in_menu().len());
        let spares = in_menu.iter().filter_map(|level| level.id.clone().zip(level.spare_id.clone()));
        let off_the_menu = others.iter().filter_map(|level| Some((level.id.clone()?, LevelCopy::of(level)))).collect();
        let others = others.iter().filter(|level| level.numbered_in.is_none()).flat_map(|level| &level.id);
        let mut roster =
            Roster { named: spares.chain(others.map(|id| (id.clone(), id.clone()))).collect(), ..Roster::default() };
        for (at, (file, imprint)) in library.files.iter().zip(&imprints).enumerate() {
            for (place, level) in file.levels.iter().enumerate() {
                roster.files.insert(level.id.clone(), at);
                let key = imprint.key_at(place).filter(|&key| key != level.id);
                roster.named.extend(key.map(|key| (level.id.clone(), key.to_string())));
            }
        }
        Roster { imprints, off_the_menu, ..roster }
    }

    /// None where the id is the key.
    pub fn key_of(&self, id: &str) -> Option<&str> {
        self.places.get(id).map(|&(set, rank)| &self.twins[set][rank].0).or(self.named.get(id)).map(String::as_str)
    }

    /// Two editions of a pack share their keys, and then `likeliest` is taken if it is one of them.
    pub fn id_of<'a>(&'a self, key: &str, likeliest: Option<&'a str>) -> Option<&'a str> {
        let ids = self.places.keys().chain(self.named.keys()).chain(self.files.keys()).map(String::as_str);
        let is_listed = |id: &&str| self.key_of(id).is_some() || self.files.contains_key(*id);
        likeliest.filter(is_listed).into_iter().chain(ids).find(|&id| self.key_of(id).unwrap_or(id) == key)
    }

    /// None unless the level is in one of the user's files.
    pub fn lineage_of(&self, id: &str) -> Option<&str> {
        self.files.get(id).map(|&at| &*self.imprints[at].lineage)
    }

    /// Those of the numbered levels.
    pub fn keys(&self) -> BTreeSet<&str> {
        self.twins.iter().flatten().map(|(key, _)| key.as_str()).collect()
    }

    /// What must be stored to know this level again: it and its twins.
    pub fn twins_of(&self, id: &str) -> &[(String, Description)] {
        self.places.get(id).map_or(&[], |&(set, _)| &self.twins[set])
    }

    /// Each set of twins in which some key is in use.
    pub fn in_use(&self, is_used: impl Fn(&str) -> bool) -> impl Iterator<Item = &(String, Description)> {
        self.twins.iter().filter(move |set| set.iter().any(|(key, _)| is_used(key))).flatten()
    }
}

/// Version 0.1 stored stars under the id, which then stays the key. Any other is made from the level itself, so that
/// two running copies agree on it.
fn first_key(
    id: &str,
    Description { pack, rules, title, rank, .. }: &Description,
    known: &BTreeMap<String, Description>,
    stars: &BTreeMap<String, u8>,
) -> String {
    let mut keys = (1..).map(|copy| format!("{pack}: {title}: {rules} ({rank}.{copy})"));
    let key = keys.find(|key| !known.contains_key(key)).expect("the keys never run out");
    if !known.contains_key(id) && stars.get(id) > stars.get(&key) { id.into() } else { key }
}

/// The key that each twin had, if any. Those that are unchanged are paired first, and then the most alike.
fn recognise<'a>(now: &[Description], mut before: Vec<(&'a str, &Description)>) -> Vec<Option<&'a str>> {
    before.sort_by_key(|(_, description)| description.rank);
    let mut by_words: FxHashMap<_, VecDeque<&str>> = FxHashMap::default();
    before.iter().for_each(|&(key, old)| by_words.entry((&old.title, &old.details)).or_default().push_back(key));
    let mut keys: Vec<_> = now.iter().map(|new| by_words.get_mut(&(&new.title, &new.details))?.pop_front()).collect();

    let mut spare: BTreeSet<&str> = by_words.into_values().flatten().collect();
    before.retain(|(key, _)| spare.contains(key));
    let edited: Vec<&Description> = now.iter().filter(|new| keys[new.rank].is_none()).collect();
    for (news, olds) in edited.chunks(MOST_LIKENED).zip(before.chunks(MOST_LIKENED)) {
        let pairs = news.iter().flat_map(|new| olds.iter().map(|&(key, old)| (new.likeness(old), new.rank, key)));
        let mut pairs: Vec<_> = pairs.collect();
        pairs.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (_, rank, key) in pairs {
            if keys[rank].is_none() && spare.remove(key) {
                keys[rank] = Some(key);
            }
        }
    }
    keys
}
