//! The third star: wins in a row against the perfect computer, on settings that the player has not seen.

use fastrand::Rng;

use crate::Puzzle;
use crate::catalog::Setting;
use crate::engine::Outcome;
use crate::levels::Level;

/// Where no move matters, each round is one guess at a seat, and three would fall to luck one time in eight.
pub fn rounds(puzzle: &Puzzle) -> usize {
    if puzzle.kit.game.moves_matter() { 3 } else { 7 }
}

/// Another size of the puzzle's game, unlike those seen. A coin decides whether it favours the first or the second
/// player, so that always taking one seat does not pay.
pub fn fresh_level(puzzle: &Puzzle, seen: &[String], rng: &mut Rng) -> Level {
    let wanted = Outcome::win_if(rng.bool());
    let mut best: Option<(bool, Setting)> = None;
    for _ in 0..150 {
        let setting = puzzle.setting.with(&puzzle.kit.game.fresh(rng)).expect("a game's fresh keys are sound");
        let game = Puzzle::begin(&Level::bare(setting.clone()), rng);
        let is_new = setting != puzzle.setting && !seen.contains(&setting.to_string());
        let is_wanted =
            || game.prepare().is_ok() && game.ending().is_none() && game.kit.game.outcome(game.now()) == wanted;
        if is_new && is_wanted() {
            return Level::bare(setting);
        }
        best = best.filter(|(was_new, _)| *was_new).or(Some((is_new, setting)));
    }
    Level::bare(best.expect("there were tries").1)
}
