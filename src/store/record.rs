//! What a player has achieved and chosen: `progress.json`.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::file::Format;
use super::lineage::Imprint;
use super::roster::{Description, Roster};
use crate::engine::Skill;
use crate::games::coach::Coords;
use crate::levels::{Level, Library, misreadings};
use crate::play::lessons::{Lesson, Score};
use crate::play::riddles::Logbook;
use crate::play::{Maps, Seats, Side, Stars, Tally};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// By a level's key, which is its id unless the roster gives it another.
    pub(super) stars: BTreeMap<String, u8>,
    /// By key: the levels whose ids are only their places in a pack.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) numbered: BTreeMap<String, Description>,
    /// By slot: the user's packs that have been worked at.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) packs: BTreeMap<String, Imprint>,
    /// By the game and its keys.
    pub maps: Maps,
    /// The best result of each Wythoff lesson.
    pub lessons: BTreeMap<String, Score>,
    pub players: Option<Players>,
    #[serde(skip_serializing_if = "Logbook::is_empty")]
    pub puzzles: Logbook,
    /// What a later version has added to the same format.
    #[serde(flatten)]
    unknown: BTreeMap<String, serde_json::Value>,
    #[serde(skip)]
    pub(super) roster: Arc<Roster>,
}

/// What one copy of the program has to add to the stored record.
#[derive(Default)]
pub struct RecordChanges {
    pub ours: Record,
    pub has_new_players: bool,
    /// By map: each position that has been circled, or cleared.
    pub circles: BTreeMap<String, BTreeMap<Coords, bool>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Players {
    pub vs_computer: bool,
    pub skill: Skill,
    pub swapped: bool,
    pub names: [String; 2],
    /// The player's own choice, where `skill` is only for this level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    usual_skill: Option<Skill>,
}

impl Format for Record {
    const NAME: &str = "progress.json";
}

impl Record {
    pub(super) fn key_of<'a>(&'a self, id: &'a str) -> &'a str {
        self.roster.key_of(id).unwrap_or(id)
    }

    pub fn stars_of(&self, id: Option<&str>) -> Stars {
        id.and_then(|id| self.stars.get(self.key_of(id))).map_or(Stars::None, |&count| Stars::from_count(count))
    }

    /// With those of courses and packs that are not open.
    pub fn all_stars(&self) -> u64 {
        Tally::of(self.stars.values().map(|&count| Stars::from_count(count))).won as u64
    }

    pub fn award(&mut self, id: &str, stars: Stars) {
        self.describe(id);
        self.keep_stars(self.key_of(id).into(), stars.count());
    }

    /// Stars are never taken away.
    fn keep_stars(&mut self, key: String, count: u8) {
        let most = self.stars.entry(key).or_default();
        *most = count.max(*most);
    }

    pub fn score(&mut self, lesson: Lesson, score: Score) {
        self.keep_score(lesson.id().into(), score);
    }

    /// Keeps the best result.
    fn keep_score(&mut self, lesson: String, score: Score) {
        let best = self.lessons.entry(lesson).or_insert(score);
        *best = if score.right > best.right { score } else { *best };
    }

    pub(super) fn circle(&mut self, map: &str, strokes: impl IntoIterator<Item = (Coords, bool)>) {
        let marks = self.maps.entry(map.into()).or_default();
        for (at, is_circled) in strokes {
            _ = if is_circled { marks.insert(at) } else { marks.remove(&at) };
        }
    }

    /// Gives the levels their keys, and brings what is stored of them and their packs up to date.
    pub(super) fn recognise(&mut self, library: &Library) {
        let roster = Roster::of(library, &self.packs, &self.numbered, &self.stars);
        let is_used = |key: &str| self.stars.contains_key(key) || self.numbered.contains_key(key);
        let described: Vec<_> = roster.in_use(is_used).cloned().collect();
        self.numbered.extend(described);
        self.roster = Arc::new(roster);
        self.pass_stars_to_named(library);
        self.pass_stars_from_misread(library.in_menu());
        let (roster, ids) = (self.roster.clone(), library.levels.iter().filter_map(|level| level.id.as_deref()));
        let starred = ids.filter(|id| self.stars.contains_key(self.key_of(id))).filter_map(|id| roster.lineage_of(id));
        let in_use: BTreeSet<String> =
            starred.chain(self.packs.values().map(|pack| &*pack.lineage)).map(String::from).collect();
        self.imprint(|lineage| in_use.contains(lineage));
    }

    /// Notes how to know the packs of some lineages again.
    fn imprint(&mut self, is_wanted: impl Fn(&str) -> bool) {
        let wanted = self.roster.imprints.iter().filter(|imprint| is_wanted(&imprint.lineage));
        self.packs.extend(wanted.map(|imprint| (imprint.slot(), imprint.clone())));
    }

    /// Stars that were stored under a garbled id go to the level that now reads rightly.
    fn pass_stars_from_misread(&mut self, levels: &[Level]) {
        for id in levels.iter().filter_map(|level| level.id.as_ref()).filter(|id| !id.is_ascii()) {
            if !self.stars.contains_key(id)
                && let Some(&count) = misreadings(id).find_map(|garbled| self.stars.get(&garbled))
            {
                self.stars.insert(id.clone(), count);
            }
        }
    }

    fn pass_stars_to_named(&mut self, library: &Library) {
        for (id, count) in self.bequests(library, |key| self.stars.get(key).copied()) {
            self.stars.entry(self.key_of(id).into()).or_insert(count);
        }
    }

    /// By id: what is stored for each numbered level that has since been given that id.
    pub(super) fn bequests<'a, T: Clone>(
        &self,
        library: &'a Library,
        stored_under: impl Fn(&str) -> Option<T>,
    ) -> Vec<(&'a str, T)> {
        let (listed, mut bequests) = (self.roster.keys(), Vec::new());
        let gone = self.numbered.iter().filter(|(key, _)| !listed.contains(key.as_str()));
        let gone: Vec<_> = gone.filter_map(|(key, old)| Some((old, stored_under(key)?))).collect();
        let lineages: BTreeSet<&str> = self.packs.values().map(|pack| &*pack.lineage).collect();
        for (place, level) in library.levels.iter().enumerate() {
            let Some(id) = level.id.as_ref().filter(|_| !level.is_built_in && level.numbered_in.is_none()) else {
                continue;
            };
            // A level of another pack is not gone just because that pack is not open.
            let is_of_its_pack = |old: &Description| {
                self.roster.lineage_of(id) == Some(&old.pack)
                    || (place < library.in_menu().len() && !lineages.contains(&*old.pack))
            };
            let found = gone.iter().find(|(old, _)| is_of_its_pack(old) && old.has_become(level, id));
            bequests.extend(found.map(|(_, stored)| (id.as_str(), stored.clone())));
        }
        bequests
    }

    /// Notes how to know a level and its pack again. Returns whether that is news.
    pub(super) fn describe(&mut self, id: &str) -> bool {
        let (known, roster) = (self.numbered.len() + self.packs.len(), self.roster.clone());
        self.numbered.extend(roster.twins_of(id).iter().cloned());
        self.imprint(|lineage| roster.lineage_of(id) == Some(lineage));
        self.numbered.len() + self.packs.len() > known
    }
}

impl RecordChanges {
    /// With no stored record, ours is the whole of it.
    pub fn onto(&self, stored: Option<Record>) -> Record {
        let ours = self.ours.clone();
        let Some(mut merged) = stored else { return ours };
        ours.stars.into_iter().for_each(|(key, count)| merged.keep_stars(key, count));
        ours.lessons.into_iter().for_each(|(lesson, score)| merged.keep_score(lesson, score));
        self.circles.iter().for_each(|(map, strokes)| merged.circle(map, strokes.clone()));
        merged.puzzles.absorb(ours.puzzles);
        merged.numbered.extend(ours.numbered);
        merged.packs.extend(ours.packs);
        if self.has_new_players {
            merged.players = ours.players;
        }
        Record { roster: ours.roster, ..merged }
    }
}

impl Players {
    pub fn of(seats: &Seats) -> Players {
        let names = Side::BOTH.map(|side| seats.given_name(side).into());
        let usual_skill = Some(seats.usual().skill).filter(|&usual| usual != seats.skill);
        Players { vs_computer: seats.vs_computer, skill: seats.skill, swapped: seats.swapped, names, usual_skill }
    }

    pub fn seats(&self) -> Seats {
        let mut seats = Seats::default();
        (seats.vs_computer, seats.skill, seats.swapped) = (self.vs_computer, self.skill, self.swapped);
        if let Some(usual) = self.usual_skill {
            seats.skill = usual;
            seats.borrow_skill(self.skill);
        }
        Side::BOTH.into_iter().zip(&self.names).for_each(|(side, name)| seats.rename(side, name));
        seats
    }
}
