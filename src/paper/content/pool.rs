//! Gathers a level's positions to decide. No search here takes more than a moment.

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::dilemma::Dilemma;
use crate::catalog::{GameSpec, Solved};
use crate::engine::{AnyPosition, History, Outcome, Player, Progress, random_move};
use crate::params::{Changes, Effect, Kind, Value};
use crate::play::riddles::Dice;
use crate::play::{Playthrough, Region};

/// With this many of each answer, no other size is tried. No more than `MOST` of one answer are kept.
const ENOUGH: usize = 8;
const MOST: usize = 32;
/// The random games played at the level's own size, and at each other size.
const OWN_WALKS: usize = 24;
const OTHER_WALKS: usize = 4;
const OTHER_SIZES: usize = 16;
const LONGEST_WALK: usize = 120;
/// A game with more left than this is too large to take in at a glance.
const MOST_LEFT: u64 = 120;
/// Other sizes are near the level's own, or near these: for one number, and for each of several.
const LARGEST_MODELS: [u64; 2] = [24, 8];
/// So that even the smallest level has larger sizes.
const HEADROOM: u64 = 4;

/// Positions that are all different, by their outcome.
#[derive(Default)]
pub struct Pool {
    pub by_outcome: [Vec<Dilemma>; 3],
    /// For a game that has no others, such as Nim with one pile.
    trivial: Vec<Dilemma>,
    seen: FxHashSet<AnyPosition>,
    /// Whether some game was seen to end in a draw.
    pub has_draws: bool,
}

impl Pool {
    /// `start` is solved, unless that takes more than a moment. `map` is its map of positions.
    pub fn of(start: &Playthrough, map: Option<&Region>, dice: &mut Dice) -> Pool {
        let mut pool = Pool::default();
        // The sheet asks about the start anyway.
        pool.seen.insert(start.now().clone());
        let is_long = start.solved.as_ref().is_none_or(|game| game.left(start.now()) > MOST_LEFT);
        if !is_long {
            pool.walk(start, OWN_WALKS, dice);
        }
        if let Some(map) = map.filter(|_| pool.is_thin()) {
            pool.take_from(map, start, dice);
        }
        for _ in 0..OTHER_SIZES {
            if let Some(other) = pool.is_thin().then(|| other_size(start, dice)).flatten() {
                pool.walk(&other, OTHER_WALKS, dice);
            }
        }
        if is_long && pool.is_empty() {
            pool.walk(start, OTHER_WALKS, dice);
        }
        if pool.is_empty() {
            std::mem::take(&mut pool.trivial).into_iter().for_each(|dilemma| pool.keep(dilemma));
        }
        pool
    }

    fn is_empty(&self) -> bool {
        self.by_outcome.iter().all(Vec::is_empty)
    }

    fn fewest(&self) -> usize {
        self.by_outcome[Outcome::Win as usize].len().min(self.by_outcome[Outcome::Loss as usize].len())
    }

    fn lacks_safe_ones(&self) -> bool {
        self.by_outcome[Outcome::Loss as usize].len() < self.by_outcome[Outcome::Win as usize].len()
    }

    fn is_thin(&self) -> bool {
        self.fewest() < ENOUGH
    }

    fn keep(&mut self, dilemma: Dilemma) {
        let outcome = dilemma.outcome();
        self.has_draws |= outcome == Outcome::Draw;
        self.by_outcome[outcome as usize].push(dilemma);
    }

    fn consider(&mut self, played: &Playthrough, solved: &Solved) {
        // Where the players' moves or aims may differ, whoever goes first must be the rules' first player.
        let is_fair = played.to_move() == Player::One
            || solved.chart().is_some_and(|chart| chart.coords(played.now()).is_some())
            || solved.nim_value(played.now()).is_some();
        if played.ending().is_some() || !is_fair || !self.seen.insert(played.now().clone()) {
            return;
        }
        match Dilemma::new(played.clone(), solved) {
            dilemma if self.by_outcome[dilemma.outcome() as usize].len() == MOST => {}
            dilemma if !dilemma.is_trivial() => self.keep(dilemma),
            dilemma if self.trivial.len() < MOST => self.trivial.push(dilemma),
            _ => {}
        }
    }

    /// Some moves are best ones, since in most games few positions are safe to leave.
    fn walk(&mut self, start: &Playthrough, walks: usize, dice: &mut Dice) {
        let Some(game) = &start.solved else { return };
        for _ in 0..walks {
            let (mut played, mut rng) = (start.clone(), Rng::with_seed(dice.roll()));
            for _ in 0..LONGEST_WALK {
                let now = played.now();
                let is_slow = game.is_slow_after(now);
                if !is_slow {
                    self.consider(&played, game);
                }
                let best = (!is_slow && self.lacks_safe_ones() && dice.one_in(2))
                    .then(|| game.best_moves(now).next())
                    .flatten();
                let Some(mv) = best.or_else(|| random_move(&**game, now, &mut rng)) else { break };
                if played.make(mv).is_err() || played.ending().is_some() {
                    break;
                }
            }
            self.has_draws |= played.ending() == Some(Outcome::Draw);
            if self.fewest() == MOST {
                return;
            }
        }
    }

    fn take_from(&mut self, map: &Region, start: &Playthrough, dice: &mut Dice) {
        let Some((game, chart)) = start.solved.as_ref().and_then(|game| Some((game, game.chart()?))) else { return };
        let mut places: Vec<_> = map.backwards().collect();
        dice.shuffle(&mut places, |place| format!("{:?}", place.0));
        for at in places.into_iter().map(|place| chart.position(place)) {
            if self.seen.contains(&at) || self.by_outcome[game.outcome(&at) as usize].len() == MOST {
                continue;
            }
            // A board may be unable to show a position that is neither a start nor the end of some moves.
            let played = Playthrough { history: History::new(at), ..start.clone() };
            let dilemma = Dilemma::new(played, game);
            if dilemma.picture().0.rules.start() == *dilemma.played.now() {
                self.consider(&dilemma.played, game);
            }
        }
    }
}

/// The numbers of its start, drawn afresh. A game that has none is asked for a start of its own choosing.
fn resized(start: &Playthrough, dice: &mut Dice) -> Option<GameSpec> {
    let params: Vec<_> = start.spec.params().into_iter().filter(|param| param.effect == Effect::Start).collect();
    let mut near = |number: u64, is_alone: bool| {
        let model = number.min(LARGEST_MODELS[usize::from(!is_alone)]);
        dice.within(model.div_ceil(2)..=if start.solved.is_some() { model + model / 2 + HEADROOM } else { model })
    };
    let mut changes = Changes::default();
    for param in &params {
        changes = match (param.kind, start.spec.values.get(param.name)) {
            (Kind::Number { min, max }, &Value::Number(number)) => {
                changes.and(param.name, near(number, params.len() == 1).clamp(min, max))
            }
            (Kind::Piles { .. }, Value::Numbers(piles)) => {
                changes.and(param.name, piles.iter().map(|&pile| near(pile, piles.len() == 1)).collect::<Vec<_>>())
            }
            _ => changes,
        };
    }
    if changes.iter().next().is_none() {
        return Some(start.spec.fresh(&start.game, &mut Rng::with_seed(dice.roll())));
    }
    start.spec.changed(&changes)
}

/// The game at another size, solved, if the rules that the sheet prints are true of it.
fn other_size(start: &Playthrough, dice: &mut Dice) -> Option<Playthrough> {
    let spec = resized(start, dice).filter(|spec| *spec != start.spec && spec.idea() == start.spec.idea())?;
    let mut other = Playthrough::begin_at(start.level.with(spec.clone()), spec);
    let is_alike = other.game.rules.rule_on_paper() == start.game.rules.rule_on_paper()
        && other.level.words.instructions == start.level.words.instructions;
    let game = is_alike.then(|| other.keep(other.game.solve(&Progress::brief())))?.ok()?;
    (game.left(other.now()) <= MOST_LEFT).then_some(other)
}
