//! The circles on one map: which are the player's own, and where they are kept between games.

use std::collections::BTreeMap;

use super::denied::Denied;
use super::help::Help;
use super::r#match::Match;
use super::proof::Marks;
use crate::games::coach::Coords;

/// Every stored map, by name.
pub type Maps = BTreeMap<String, Marks>;

enum Keeping {
    Under(String),
    /// The map of this name would be help, so it waits to be asked for. Until then nothing is stored over it.
    PutAway(String),
    Nowhere,
}

/// Some places, and what the store last had for them.
#[derive(Default)]
struct Kept {
    now: Marks,
    stored: Marks,
}

impl Kept {
    /// Adds those that are stored.
    fn load(&mut self, name: &str, maps: &Maps) {
        self.stored = maps.get(name).cloned().unwrap_or_default();
        self.now.extend(&self.stored);
    }

    fn save(&mut self, name: &str, redraw: &mut impl FnMut(&str, &Marks, &Marks) -> Marks) {
        if self.now != self.stored {
            self.stored = redraw(name, &self.stored, &self.now);
            self.now.clone_from(&self.stored);
        }
    }
}

pub struct Circles {
    own: Kept,
    /// Where a check has pointed out a mistake.
    corrected: Kept,
    /// The solver's stars, once they have been seen.
    revealed: Marks,
    /// Circles put on those stars since. They are never stored.
    copied: Marks,
    keeping: Keeping,
}

fn corrections_of(name: &str) -> String {
    format!("{name} (corrected)")
}

impl Circles {
    /// Those that this game may start with. Where nothing can be checked, it has a map apart.
    pub fn open(name: String, game: &Match, maps: &Maps) -> Circles {
        let has_any = |name: &str| maps.get(name).is_some_and(|marks| !marks.is_empty());
        let was_corrected = has_any(&name) && has_any(&corrections_of(&name));
        let keeping = match game.allows(Help::EarlierCircles) {
            Err(_) if game.trial().is_some() => Keeping::Nowhere,
            Err(_) => Keeping::Under(format!("{name} (unchecked)")),
            Ok(()) if was_corrected && game.would_cost_a_star(Help::CorrectedCircles) => Keeping::PutAway(name),
            Ok(()) => Keeping::Under(name),
        };
        let (own, corrected) = Default::default();
        let mut circles = Circles { own, corrected, revealed: Marks::new(), copied: Marks::new(), keeping };
        circles.load(maps);
        circles
    }

    fn load(&mut self, maps: &Maps) {
        if let Keeping::Under(name) = &self.keeping {
            self.own.load(name, maps);
            self.corrected.load(&corrections_of(name), maps);
            self.copied = &self.copied - &self.own.now;
        }
    }

    pub fn are_put_away(&self) -> bool {
        matches!(self.keeping, Keeping::PutAway(_))
    }

    /// The earlier circles join any that have been drawn since.
    pub fn bring_back(&mut self, game: &mut Match, maps: &Maps) -> Result<(), Denied> {
        if let Keeping::PutAway(name) = &self.keeping {
            game.take_help(Help::CorrectedCircles)?;
            self.keeping = Keeping::Under(name.clone());
            self.load(maps);
        }
        Ok(())
    }

    /// `redraw` stores the difference between two states of a named map, and returns the map as it then is.
    pub fn save(&mut self, mut redraw: impl FnMut(&str, &Marks, &Marks) -> Marks) {
        if let Keeping::Under(name) = &self.keeping {
            self.own.save(name, &mut redraw);
            self.corrected.save(&corrections_of(name), &mut redraw);
        }
    }

    pub fn contains(&self, at: Coords) -> bool {
        self.own.now.contains(&at) || self.copied.contains(&at)
    }

    pub fn all(&self) -> Marks {
        &self.own.now | &self.copied
    }

    pub fn has_copies(&self) -> bool {
        !self.copied.is_empty()
    }

    pub fn set(&mut self, at: Coords, is_circled: bool) {
        if !is_circled {
            self.own.now.remove(&at);
            self.copied.remove(&at);
        } else if !self.contains(at) {
            if self.revealed.contains(&at) { &mut self.copied } else { &mut self.own.now }.insert(at);
        }
    }

    /// A blank map owes nothing to earlier checks.
    pub fn clear(&mut self) {
        [&mut self.own.now, &mut self.corrected.now, &mut self.copied].into_iter().for_each(Marks::clear);
    }

    pub(super) fn note_correction(&mut self, at: Coords) {
        self.corrected.now.insert(at);
    }

    pub(super) fn note_revealed(&mut self, stars: &[Coords]) {
        self.revealed.extend(stars);
    }
}
