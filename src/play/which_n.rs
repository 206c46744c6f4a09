//! "For which n does player 2 win?": one game at each value of one of its keys.

use fastrand::Rng;

use super::finding::Finding;
use super::playthrough::Playthrough;
use super::proof::Marks;
use super::region::Region;
use crate::catalog::GameSpec;
use crate::engine::{Player, Progress, Unsolved};
use crate::english::{grouped, list};
use crate::games::coach::{Axes, Coords};
use crate::levels::Level;
use crate::params::{Kind, Param};

/// How many values are shown, and how many at most if that brings in the game's own.
const USUAL_COUNT: u64 = 30;
const LARGEST_COUNT: u64 = 100;

/// Who wins at each value, from the least. None is a draw.
pub struct Winners(Vec<(u64, Option<Player>)>);

#[derive(Clone)]
pub struct WhichN {
    pub key: &'static Param,
    /// The game that is being played, with any random start drawn.
    own: GameSpec,
    /// A run of values with no gap, and never empty.
    specs: Vec<(u64, GameSpec)>,
}

/// The whole-number keys of a game.
pub fn number_keys(spec: &GameSpec) -> impl Iterator<Item = &'static Param> + use<> {
    spec.entry.params.iter().filter(|param| matches!(param.kind, Kind::Number { .. }))
}

fn begin(spec: &GameSpec) -> Playthrough {
    Playthrough::begin(&Level::bare(spec.clone()), &mut Rng::with_seed(0))
}

impl WhichN {
    /// Solves nothing. Past the game's own value, it stops where solving would be slow.
    pub fn of(own: &GameSpec, key: &'static Param) -> WhichN {
        let own_value = own.values.number(key.name);
        let at = |n: u64| own.with_pairs([format!("{}={n}", key.name)]).ok().map(|spec| (n, spec));
        let first = (0..LARGEST_COUNT).find(|&n| at(n).is_some()).unwrap_or(own_value);
        let usual_last = first + USUAL_COUNT - 1;
        let last = if own_value < first + LARGEST_COUNT { own_value.max(usual_last) } else { usual_last };
        let is_in_reach = |(n, spec): &(u64, GameSpec)| *n <= own_value || begin(spec).game.is_quick();
        WhichN { key, own: own.clone(), specs: (first..=last).map_while(at).take_while(is_in_reach).collect() }
    }

    pub fn region(&self) -> Region {
        let (least, most) = (self.specs[0].0, self.specs[self.specs.len() - 1].0);
        Region::up_to(Axes { least, ..Axes::new(std::slice::from_ref(&self.key.label), &[most]) }, most)
    }

    pub fn own_value(&self) -> Coords {
        Coords::of(&[self.own.values.number(self.key.name)])
    }

    /// `KEY=VALUE` for each key that is not varied.
    fn fixed_keys(&self) -> impl Iterator<Item = String> {
        self.own.values.iter().filter(|(name, _)| *name != self.key.name).map(|(name, value)| format!("{name}={value}"))
    }

    /// What its circles are stored under. Every value of the key shares them.
    pub fn stored_name(&self) -> String {
        let start = format!("{} {}=n", self.own.entry.name, self.key.name);
        self.fixed_keys().fold(start, |name, pair| format!("{name} {pair}"))
    }

    pub fn name(&self, at: Coords) -> String {
        format!("{} = {}", self.key.name, grouped(at.0[0]))
    }

    pub fn question(&self) -> String {
        let fixed = list(self.fixed_keys().filter(|pair| !pair.starts_with("look=")), "and");
        let fixed = if fixed.is_empty() { fixed } else { format!(", keeping {fixed}") };
        format!(
            "Suppose the game had {} = n{fixed}. For which n does player 2, who moves second, win? Circle them.",
            self.key.name
        )
    }

    /// The slow part.
    pub fn solve(&self, progress: &Progress) -> Result<Winners, Unsolved> {
        let winner_at = |((n, spec), done): (&(u64, GameSpec), u64)| {
            progress.report(done, self.specs.len() as u64)?;
            let played = begin(spec);
            let unwatched = Progress::default();
            let solved = played.game.solve(if played.game.is_quick() { &unwatched } else { progress })?;
            Ok((*n, solved.outcome(played.now()).winner(Player::One)))
        };
        self.specs.iter().zip(0..).map(winner_at).collect::<Result<_, _>>().map(Winners)
    }

    /// None if that game is over before it begins.
    pub fn game_at(&self, at: Coords, hints: u8) -> Option<Playthrough> {
        let (_, spec) = self.specs.iter().find(|(n, _)| *n == at.0[0])?;
        let played = Playthrough::begin_at(Level { hints, ..Level::bare(spec.clone()) }, spec.clone());
        played.ending().is_none().then_some(played)
    }

    /// The least value that is wrongly in, or wrongly left out. `claimant` begins a sentence.
    pub fn first_mistake(&self, winners: &Winners, claimed: &Marks, claimant: &str) -> Option<Finding> {
        winners.0.iter().find_map(|&(n, winner)| {
            let at = Coords::of(&[n]);
            let (name, n, claimed_safe) = (self.name(at), grouped(n), claimed.contains(&at));
            let words = match (claimed_safe, winner) {
                (false, Some(Player::Two)) => format!("{claimant} leaves out {n}, but with {name}, player 2 wins."),
                (true, Some(Player::One)) => format!("{claimant} includes {n}, but with {name}, player 1 wins."),
                (true, None) => format!("{claimant} includes {n}, but with {name}, it is a draw."),
                _ => return None,
            };
            Some(Finding { words, blamed: vec![at], claimed_safe })
        })
    }
}

impl Winners {
    pub fn of_player_2(&self) -> Vec<Coords> {
        self.0.iter().filter(|(_, winner)| *winner == Some(Player::Two)).map(|&(n, _)| Coords::of(&[n])).collect()
    }
}
