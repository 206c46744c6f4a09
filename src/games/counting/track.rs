//! What both looks need to know of the numbers.

use super::rules::Counting;
use crate::boards::Scene;
use crate::engine::Player;

/// Who said a number, and whether it was the last of that turn.
pub fn speaker(scene: &Scene<Counting>, number: u64) -> Option<(Player, bool)> {
    let turn = scene.played().rev().find(|turn| *turn.before < number)?;
    (number <= *turn.after).then_some((turn.by, number == *turn.after))
}

/// The first of `shown` rows out of `all`: the one before `now`, unless that would hide the row in focus.
pub fn first_row(now: u64, focus: u64, shown: u64, all: u64) -> u64 {
    now.saturating_sub((shown - 1) / 2).max((focus + 1).saturating_sub(shown)).min(all.saturating_sub(shown))
}

/// Whether the move about to be made would say this number.
pub fn is_offered(scene: &Scene<Counting>, number: u64) -> bool {
    scene.preview().is_some_and(|&to| *scene.now() < number && number <= to)
}
