//! What every game in the catalog must do. Each names the sizes to try in its own `samples`.

mod boards;
mod coach;
mod disguises;
mod example;
mod golden;
mod hints;
mod misere;
mod opponent;
mod paper;
mod reasons;
mod riddles;
mod rules;
mod theory;

use fastrand::Rng;

use crate::catalog::{Entry, GAMES, Solved};
use crate::engine::{AnyPosition, Budget, Evaluations, Progress, random_move};
use crate::games::{AnyChart, Samples};
use crate::levels::Library;
use crate::play::{Playthrough, Solution};

/// `GAME KEY=VALUE…`, solved and ready to play.
pub fn open(words: &str) -> Playthrough {
    thread_local!(static LIBRARY: Library = Library::built_in());
    let words = shlex::split(words).unwrap();
    let level = LIBRARY.with(|library| library.find(&words[0], &words[1..])).unwrap_or_else(|why| panic!("{why}"));
    let mut played = Playthrough::begin(&level, &mut Rng::with_seed(7));
    played.solve().unwrap_or_else(|why| panic!("{why}"));
    played
}

/// The samples of one kind, from every game.
fn sampled<S: IntoIterator<Item: AsRef<str>>>(kind: fn(Samples) -> S) -> impl Iterator<Item = Playthrough> {
    Entry::all().flat_map(move |entry| {
        kind((entry.samples)()).into_iter().map(|pairs| open(&format!("{} {}", entry.name, pairs.as_ref())))
    })
}

pub fn small() -> impl Iterator<Item = Playthrough> {
    sampled(|samples| samples.small)
}

pub fn extreme() -> impl Iterator<Item = Playthrough> {
    sampled(|samples| samples.extreme)
}

/// Whether `GAME`, if it is set, names this game. It may name several, with commas between.
fn is_wanted(played: &Playthrough) -> bool {
    std::env::var("GAME").ok().is_none_or(|names| names.split(',').any(|name| name == played.spec.entry.name))
}

fn samples_of(played: &Playthrough) -> Samples {
    (played.spec.entry.samples)()
}

/// The built-in levels, and the defaults of any game that has none.
pub fn levels() -> impl Iterator<Item = Playthrough> {
    let levels = Library::built_in().levels;
    let has_none = |entry: &&Entry| levels.iter().all(|level| level.spec.entry.name != entry.name);
    let names: Vec<String> = GAMES.iter().filter(has_none).map(|entry| entry.name.into()).collect();
    levels.into_iter().filter_map(|level| level.id).chain(names).map(|name| open(&name))
}

/// The truth about every position that a small game can reach.
fn searched(played: &Playthrough) -> Evaluations<AnyPosition> {
    Evaluations::search(&*played.game.rules, Budget::default(), &Progress::default()).unwrap()
}

/// How far to ask a chart: to `wanted`, or only as far as the game itself where that would be slow.
fn reach(chart: &AnyChart, wanted: u64) -> u64 {
    let axes = chart.axes();
    if axes.usually_to < wanted { axes.most.0[0] } else { chart.within_reach(wanted).max(axes.most.0[0].min(wanted)) }
}

/// The playthrough at each turn of a game of random moves, cut off after `most` of them.
pub fn playout(start: Playthrough, most: usize, seed: u64) -> impl Iterator<Item = Playthrough> {
    let mut rng = Rng::with_seed(seed);
    let next = move |played: &Playthrough| {
        let mut next = played.clone();
        next.make(random_move(&*played.game.rules, played.now(), &mut rng)?).unwrap();
        Some(next)
    };
    std::iter::successors(Some(start), next).take(most + 1)
}

pub fn solved(played: &Playthrough) -> Solved {
    played.solved.clone().unwrap_or_else(|| played.clone().solve().unwrap())
}

pub fn solution(played: &Playthrough) -> Solution {
    Solution::of(played, &solved(played))
}

/// Names a position in a failed assertion.
pub fn place(played: &Playthrough) -> String {
    format!("{} --moves \"{}\"", played.spec, played.history.notation())
}

#[test]
fn every_game_has_samples() {
    for entry in Entry::all() {
        let samples = (entry.samples)();
        assert!(!samples.small.is_empty() && !samples.extreme.is_empty(), "{}", entry.name);
    }
}
