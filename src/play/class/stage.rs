//! One start of a level. However many children played from it, it is built once and solved once.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use fastrand::Rng;
use rustc_hash::FxHashMap;

use crate::catalog::{FreshSizes, GameSpec, Solved};
use crate::engine::Progress;
use crate::levels::Level;
use crate::play::playthrough::Playthrough;

/// How much longer than its level's own text a game's keys may be.
const ROOM_FOR_KEYS: usize = 2000;

/// How many fresh sizes are drawn, to see whether a game has any left.
const SIZES_DRAWN: usize = 12;

pub struct Stage {
    /// With no move made, and nothing solved.
    pub start: Playthrough,
    /// Whether the level itself starts so, or could by chance.
    pub is_the_levels: bool,
    solved: OnceLock<Option<Solved>>,
    next_sizes: OnceLock<Vec<String>>,
}

impl Stage {
    /// Only the teacher's own sizes get all the time that they need.
    pub fn solved(&self, progress: &Progress) -> Option<&Solved> {
        let brief = Progress::brief();
        self.solved
            .get_or_init(|| self.start.game.solve(if self.is_the_levels { progress } else { &brief }).ok())
            .as_ref()
    }

    /// For a screen, which cannot wait.
    pub fn solved_at_once(&self) -> Option<Solved> {
        let game = &self.start.game;
        let briefly = || (game.may_be_refused() || game.is_quick()).then(|| game.solve(&Progress::brief()).ok())?;
        self.solved.get().cloned().unwrap_or_else(briefly)
    }

    /// Some of those that the next round of a run could have, as [`Trial::won`](crate::play::Trial) lists them.
    pub fn next_sizes(&self) -> &[String] {
        let (Playthrough { spec, game, .. }, mut rng) = (&self.start, Rng::with_seed(0));
        self.next_sizes.get_or_init(|| (0..SIZES_DRAWN).map(|_| spec.fresh(game, &mut rng).to_string()).collect())
    }
}

/// Those of one level, by their keys.
pub struct Stages {
    level: Level,
    most_key_bytes: usize,
    fresh_sizes: OnceLock<FreshSizes>,
    built: Mutex<FxHashMap<Vec<String>, Option<Arc<Stage>>>>,
}

impl Stages {
    pub fn of(level: &Level) -> Stages {
        Stages {
            level: level.clone(),
            most_key_bytes: 2 * level.spec.to_string().len() + ROOM_FOR_KEYS,
            fresh_sizes: OnceLock::new(),
            built: Mutex::default(),
        }
    }

    /// None if they are not keys of this level's game.
    pub fn with(&self, keys: &[String]) -> Option<Arc<Stage>> {
        let built = || self.built.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = built().get(keys) {
            return known.clone();
        }
        let stage = self.build(keys).map(Arc::new);
        built().entry(keys.into()).or_insert(stage).clone()
    }

    fn build(&self, keys: &[String]) -> Option<Stage> {
        let is_short = keys.iter().map(|key| key.len() + 1).sum::<usize>() <= self.most_key_bytes;
        let spec = is_short.then(|| self.level.spec.with_pairs(keys).ok())??;
        let start = Playthrough::begin_at(self.level.clone(), spec);
        let is_the_levels = self.level.spec.could_draw(&start.spec);
        Some(Stage { start, is_the_levels, solved: OnceLock::new(), next_sizes: OnceLock::new() })
    }

    pub fn is_a_fresh_size(&self, spec: &GameSpec) -> bool {
        self.fresh_sizes.get_or_init(|| FreshSizes::of(&self.level.spec)).hold(spec)
    }
}
