//! Knows a level again after its pack has been edited, if its id is only its place there.
//!
//! Such a level's stars are stored under a key that never changes, beside a description of the level. It is the same
//! level if its pack and rules are the same. Twins, which share both, are told apart by their words.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use strsim::normalized_levenshtein;

use crate::levels::Level;

/// Of a title or a story: enough to tell twins apart.
const MOST_LETTERS: usize = 100;

/// Likening each edited twin to every other would be slow in a pack of thousands.
const MOST_LIKENED: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Description {
    pack: String,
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
    fn of(level: &Level) -> Option<Description> {
        let pack = level.numbered_in.clone()?;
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

/// The numbered levels that are in the menu now.
#[derive(Debug, Default, PartialEq)]
pub struct Roster {
    /// Each set of twins, with their keys. Most sets are of one.
    twins: Vec<Vec<(String, Description)>>,
    /// By id: which set, and which of its twins.
    places: FxHashMap<String, (usize, usize)>,
    /// By id: the key of each built-in level that has a spare id.
    spares: FxHashMap<String, String>,
}

impl Roster {
    /// `known` and `stars` are by key.
    pub fn of(levels: &[Level], known: &BTreeMap<String, Description>, stars: &BTreeMap<String, u8>) -> Roster {
        let mut sets: BTreeMap<_, (Vec<&str>, Vec<Description>, Vec<_>)> = BTreeMap::new();
        for (id, description) in levels.iter().filter_map(|level| level.id.as_deref().zip(Description::of(level))) {
            let (ids, now, _) = sets.entry(description.twinship()).or_default();
            now.push(Description { rank: ids.len(), ..description });
            ids.push(id);
        }
        for (key, description) in known {
            sets.entry(description.twinship()).and_modify(|(.., before)| before.push((key.as_str(), description)));
        }
        let spares = levels.iter().filter_map(|level| level.id.clone().zip(level.spare_id.clone())).collect();
        let mut roster = Roster { spares, ..Roster::default() };
        for (ids, now, before) in sets.into_values() {
            let (found, set) = (recognise(&now, before), roster.twins.len());
            let key_of = |rank: usize| match found[rank] {
                Some(key) => key.to_string(),
                None => first_key(ids[rank], &now[rank], known, stars),
            };
            roster.twins.push((0..now.len()).map(|rank| (key_of(rank), now[rank].clone())).collect());
            roster.places.extend(ids.iter().enumerate().map(|(rank, id)| (id.to_string(), (set, rank))));
        }
        roster
    }

    /// None where the id is the key.
    pub fn key_of(&self, id: &str) -> Option<&str> {
        self.places.get(id).map(|&(set, rank)| &self.twins[set][rank].0).or(self.spares.get(id)).map(String::as_str)
    }

    pub fn id_of(&self, key: &str) -> Option<&str> {
        self.places.keys().chain(self.spares.keys()).map(String::as_str).find(|id| self.key_of(id) == Some(key))
    }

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
