//! A disguise is earned by two stars on both of its games.

use fastrand::Rng;

use super::playthrough::Playthrough;
use super::stars::Stars;
use super::twins::Twins;
use crate::catalog::disguises::Kind;
use crate::catalog::{GAMES, GameSpec};
use crate::levels::{Level, Library};

/// A pairing, and a level that shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reward {
    /// By place in the list of pairings, and in the library.
    kind: usize,
    level: usize,
}

/// A level at its start, or after its first move if there is no choice of that.
fn opened(level: &Level) -> Playthrough {
    let mut played = Playthrough::begin(level, &mut Rng::with_seed(0));
    let moves: Vec<_> = played.game.rules.moves(played.now()).take(2).collect();
    if let [forced] = &moves[..] {
        played.make(forced.clone()).expect("the rules accept the moves that they offer");
    }
    played
}

/// The spec of a level's twin, if the pairing holds there.
fn twin_of(kind: &Kind, played: &Playthrough) -> Option<GameSpec> {
    kind.at(&played.spec, played.now()).filter(|_| played.ending().is_none()).map(|disguise| disguise.twin.spec)
}

/// Whether the twin's half of a reward has been won.
fn is_mastered(kind: &Kind, twin: &GameSpec, mastered: &[(usize, Playthrough)], library: &Library) -> bool {
    let has_its_rules =
        |played: &Playthrough| kind.has_same_rules(twin, &played.spec) && twin_of(kind, played).is_some();
    let is_its_game = |level: &Level| level.spec.entry.name == twin.entry.name;
    let mut built_in = library.in_menu().iter().filter(|level| level.is_built_in && is_its_game(level));
    if GAMES.iter().all(|entry| entry.name != twin.entry.name) {
        true
    } else if built_in.any(|level| has_its_rules(&opened(level))) {
        mastered.iter().any(|(_, played)| has_its_rules(played))
    } else {
        mastered.iter().any(|(_, played)| is_its_game(&played.level))
    }
}

impl Reward {
    /// What each game of the pair needs.
    pub const STARS: Stars = Stars::Two;

    /// One for each pairing that has been earned, shown by the first level that earns it.
    pub fn all(library: &Library, stars: impl Fn(&Level) -> Stars) -> Vec<Reward> {
        let mut rewards = Reward::by_every_level(library, |_, level| stars(level));
        rewards.dedup_by_key(|reward| reward.kind);
        rewards
    }

    /// One that this level's stars earn, and that the others' would not. It is shown by this level if it can be.
    pub fn earned_by(place: usize, library: &Library, stars: impl Fn(&Level) -> Stars) -> Option<Reward> {
        let before = Reward::by_every_level(library, |at, level| if at == place { Stars::None } else { stars(level) });
        let now = Reward::by_every_level(library, |_, level| stars(level)).into_iter();
        now.filter(|reward| before.iter().all(|old| old.kind != reward.kind)).min_by_key(|reward| reward.level != place)
    }

    fn by_every_level(library: &Library, stars: impl Fn(usize, &Level) -> Stars) -> Vec<Reward> {
        let levels =
            library.in_menu().iter().enumerate().filter(|&(place, level)| stars(place, level) >= Reward::STARS);
        let mastered: Vec<(usize, Playthrough)> = levels.map(|(place, level)| (place, opened(level))).collect();
        let mut rewards = Vec::new();
        for (place, kind) in Kind::all().iter().enumerate() {
            let earns = |played| twin_of(kind, played).is_some_and(|twin| is_mastered(kind, &twin, &mastered, library));
            let earning = mastered.iter().filter(|(_, played)| earns(played));
            rewards.extend(earning.map(|&(level, _)| Reward { kind: place, level }));
        }
        rewards
    }

    pub fn title(self) -> &'static str {
        Kind::all()[self.kind].title
    }

    /// The library is the one that it was earned in.
    pub fn twins(self, library: &Library) -> Twins {
        Twins::of(&Kind::all()[self.kind], &opened(&library.levels[self.level])).expect("it was earned on this level")
    }
}
