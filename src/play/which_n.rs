//! The map of one key: for which n does player 2 win?

use super::denied::Denied;
use super::finding::Finding;
use super::playthrough::Playthrough;
use super::proof::Marks;
use super::region::Region;
use super::vary::{Unvaried, Vary, Winners};
use crate::catalog::GameSpec;
use crate::engine::{Player, Progress};
use crate::english::{grouped, list};
use crate::games::coach::{Axes, Coords};
use crate::levels::Level;
use crate::params::lasting_list;

/// How many values are shown, unless a few more bring in the game's own.
const USUAL_COUNT: u64 = 30;

/// How far an answer has to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    OfTheMap,
    OfARule,
}

/// Solving that may be slow, for the worker thread.
pub struct Homework {
    vary: Vary,
    to: u64,
}

impl Homework {
    pub fn solve(&self, progress: &Progress) -> Result<Winners, Unvaried> {
        Winners::solve(&self.vary, self.to, progress)
    }
}

#[derive(Clone)]
pub struct WhichN {
    pub vary: Vary,
    /// `KEY=VALUE` for each other key, with any random start drawn.
    fixed: Vec<String>,
    game: &'static str,
    /// The largest value on the map.
    last: u64,
    winners: Option<Winners>,
}

impl WhichN {
    /// Solves nothing.
    pub(super) fn of(spec: &GameSpec, vary: Vary) -> WhichN {
        let (bound, usual) = (vary.map_bound(), vary.valid.start() + USUAL_COUNT - 1);
        let last = bound.min(if vary.now <= bound { usual.max(vary.now) } else { usual });
        // A level's own name is written inside another key, which must not change with it.
        let least = vary.spec_at(*vary.valid.start());
        let others = least.as_ref().unwrap_or(spec).written().filter(|(name, _)| *name != vary.name());
        let fixed = others.map(|(name, value)| format!("{name}={value}")).collect();
        WhichN { vary, fixed, game: spec.entry.name, last, winners: None }
    }

    pub(super) fn region(&self) -> Region {
        let axes = Axes::new(lasting_list(&[self.vary.param.label]), &[self.last]);
        Region::up_to(Axes { least: *self.vary.valid.start(), ..axes }, self.last)
    }

    /// What its circles are stored under. Every value of the key shares them.
    pub(super) fn stored_name(&self) -> String {
        self.fixed.iter().fold(format!("{} {}=n", self.game, self.vary.name()), |name, pair| format!("{name} {pair}"))
    }

    pub(super) fn name(&self, at: Coords) -> String {
        format!("{} = {}", self.vary.name(), grouped(at.0[0]))
    }

    pub(super) fn question(&self) -> String {
        let fixed = list(self.fixed.iter().filter(|pair| !pair.starts_with("look=")), "and");
        let fixed = if fixed.is_empty() { fixed } else { format!(", still with {fixed}") };
        format!(
            "Suppose the game had {} = n{fixed}. For which n does player 2, who moves second, win? Circle them.",
            self.vary.name()
        )
    }

    fn bound(&self, reach: Reach) -> u64 {
        if reach == Reach::OfARule { self.vary.usual_bound() } else { self.last }
    }

    pub(super) fn winners(&self, reach: Reach) -> Result<&Winners, Denied> {
        self.winners.as_ref().filter(|winners| winners.span.contains(&self.bound(reach))).ok_or(Denied::Unsolved)
    }

    pub(super) fn homework(&self, reach: Reach) -> Option<Homework> {
        self.winners(reach).is_err().then(|| Homework { vary: self.vary.clone(), to: self.bound(reach) })
    }

    pub fn learn(&mut self, winners: Winners) {
        self.winners = Some(winners);
    }

    /// None if that game is over before it begins.
    pub(super) fn game_at(&self, at: Coords, hints: u8) -> Option<Playthrough> {
        let spec = self.vary.spec_at(at.0[0])?;
        let played = Playthrough::begin_at(Level { hints, ..Level::bare(spec.clone()) }, spec);
        played.ending().is_none().then_some(played)
    }

    pub(super) fn won_by_player_2(&self) -> Result<Vec<Coords>, Denied> {
        let winners = self.winners(Reach::OfTheMap)?;
        Ok(self.region().backwards().filter(|at| winners.is_safe(at.0[0])).collect())
    }

    /// The least value that is wrongly circled, or wrongly left out.
    pub(super) fn first_mistake(&self, marks: &Marks) -> Result<Option<Finding>, Denied> {
        let winners = self.winners(Reach::OfTheMap)?;
        Ok(self.region().backwards().find_map(|at| {
            let (name, n, claimed_safe) = (self.name(at), grouped(at.0[0]), marks.contains(&at));
            let words = match (claimed_safe, winners.winner(at.0[0])) {
                (false, Some(Player::Two)) => format!("With {name}, player 2 can win. So {n} needs a circle."),
                (true, Some(Player::One)) => format!("You circled {n}, but with {name}, player 1 can win."),
                (true, None) => format!("You circled {n}, but with {name}, it is a draw."),
                _ => return None,
            };
            Some(Finding { words, blamed: vec![at], claimed_safe })
        }))
    }
}
