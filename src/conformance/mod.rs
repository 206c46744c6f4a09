//! What every game in the catalog must do. A new game needs only its settings in [`samples`].

mod boards;
mod coach;
mod opponent;
mod rules;
mod samples;
mod theory;

use fastrand::Rng;

use crate::Puzzle;
use crate::catalog::GAMES;
use crate::engine::random_move;
use crate::levels::Library;

/// `GAME KEY=VALUE…`, solved and ready to play.
pub fn open(words: &str) -> Puzzle {
    thread_local!(static LIBRARY: Library = Library::built_in());
    let words = shlex::split(words).unwrap();
    let level = LIBRARY.with(|library| library.find(&words[0], &words[1..])).unwrap_or_else(|why| panic!("{why}"));
    let puzzle = Puzzle::begin(&level, &mut Rng::with_seed(7));
    puzzle.prepare().unwrap_or_else(|why| panic!("{why}"));
    puzzle
}

fn for_each_game(settings: fn(&str) -> Vec<String>) -> impl Iterator<Item = Puzzle> {
    GAMES.iter().flat_map(move |entry| {
        let all = settings(entry.name);
        assert!(!all.is_empty(), "{} has no samples", entry.name);
        all.into_iter().map(|keys| open(&format!("{} {keys}", entry.name)))
    })
}

/// Settings small enough for exhaustive search.
pub fn small() -> impl Iterator<Item = Puzzle> {
    for_each_game(samples::small)
}

/// Settings at the limits of the keys, and odd ones.
pub fn extreme() -> impl Iterator<Item = Puzzle> {
    for_each_game(samples::extreme)
}

pub fn levels() -> impl Iterator<Item = Puzzle> {
    Library::built_in().levels.into_iter().map(|level| open(&level.id.unwrap()))
}

/// The puzzle at each turn of a game of random moves, cut off after `most` of them.
pub fn playout(start: Puzzle, most: usize, seed: u64) -> impl Iterator<Item = Puzzle> {
    let mut rng = Rng::with_seed(seed);
    let next = move |puzzle: &Puzzle| {
        let mut next = puzzle.clone();
        next.make(random_move(&*puzzle.kit.game, puzzle.now(), &mut rng)?).unwrap();
        Some(next)
    };
    std::iter::successors(Some(start), next).take(most + 1)
}

/// Names a position in a failed assertion.
pub fn place(puzzle: &Puzzle) -> String {
    format!("{} --moves \"{}\"", puzzle.setting, puzzle.history.notation())
}
