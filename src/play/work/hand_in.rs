//! What a child gives the teacher: their work on one pack, and nothing else.

use serde::{Deserialize, Serialize};

use super::edition::Edition;
use super::level_work::LevelWork;
use crate::english::Noun;
use crate::levels::{Course, Level};
use crate::play::player_name::{FormerName, PlayerName};
use crate::play::stars::{Stars, Tally};

/// Where work was done: one player on one computer. It is a random number, and tells nothing about either.
/// A later file from the same origin holds all that an earlier one did. Work from different origins adds up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Origin(pub u32);

impl Origin {
    pub fn random() -> Origin {
        Origin(fastrand::u32(1..))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandIn {
    pub player: PlayerName,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub formerly: Vec<FormerName>,
    pub origin: Origin,
    /// Its title.
    pub pack: String,
    pub edition: Edition,
    /// Every level of the pack, in order, worked at or not.
    pub levels: Vec<HandedLevel>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandedLevel {
    /// As the pack writes it. None if the pack gives it none.
    pub id: Option<String>,
    pub title: String,
    pub rules: Edition,
    /// Stars that no game was kept for: those from the first release, or from before the level was edited.
    /// All others are worked out from the games.
    pub unchecked_stars: u8,
    pub work: LevelWork,
}

impl HandIn {
    pub fn of(
        course: &Course,
        player: PlayerName,
        origin: Origin,
        done_at: impl Fn(&Level) -> (Stars, LevelWork),
    ) -> HandIn {
        let handed = |(place, level): (usize, &Level)| {
            let (rules, (stars, work)) = (Edition::of_rules(level), done_at(level));
            HandedLevel {
                id: level.numbered_in.is_none().then(|| course.written_id(place).into()),
                title: level.title.clone(),
                unchecked_stars: if stars > work.claimed_stars(&rules) { stars.count() } else { 0 },
                work: work.under(&rules),
                rules,
            }
        };
        let levels = course.levels.iter().enumerate().map(handed).collect();
        let (pack, edition) = (course.title.clone(), Edition::of_course(course));
        HandIn { player, formerly: Vec::new(), origin, pack, edition, levels }
    }

    /// Whether this is a later hand-in of the same work, so that nothing is lost with the other.
    pub fn follows(&self, other: &HandIn) -> bool {
        let is_later = |(ours, theirs): (&HandedLevel, &HandedLevel)| ours.work.revision >= theirs.work.revision;
        let is_alike = (self.origin, &self.pack, &self.edition) == (other.origin, &other.pack, &other.edition);
        is_alike && self.levels.iter().zip(&other.levels).all(is_later)
    }

    /// By the child's own account.
    pub fn stars(&self) -> Tally {
        Tally::of(self.levels.iter().map(HandedLevel::stars))
    }

    pub fn games(&self) -> u64 {
        self.levels.iter().map(|level| u64::from(level.work.games)).sum()
    }

    pub fn pages_written(&self) -> usize {
        self.levels.iter().filter(|level| !level.work.note.is_blank()).count()
    }

    /// "4 of 18 stars, 7 games, and notebook pages for 2 of 6 levels".
    pub fn in_words(&self) -> String {
        let (Tally { won, most }, games) = (self.stars(), Noun("game", "games").count(self.games()));
        let levels = Noun("level", "levels").count(self.levels.len() as u64);
        format!("{won} of {most} stars, {games}, and a notebook page for {} of {levels}", self.pages_written())
    }

    pub fn is_blank(&self) -> bool {
        self.levels.iter().all(|level| level.work.revision == 0 && level.unchecked_stars == 0)
    }
}

impl HandedLevel {
    /// By the child's own account.
    pub fn stars(&self) -> Stars {
        self.work.claimed_stars(&self.rules).max(Stars::from_count(self.unchecked_stars))
    }
}
