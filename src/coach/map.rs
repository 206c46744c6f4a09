//! Checks the positions that a player has circled, by the two rules that make a map a proof.

use std::collections::BTreeSet;

use super::Region;
use crate::Puzzle;
use crate::engine::{AnyMove, Outcome};
use crate::games::AnyGame;
use crate::games::coach::Coords;

/// The positions that the player thinks are safe to leave.
pub type Marks = BTreeSet<Coords>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub at: Coords,
    /// The other circle, where one move joins two.
    pub reaches: Option<Coords>,
    pub words: String,
}

/// The mistake nearest the end of the game. Everything nearer is right, so this one is truly wrong.
pub fn first_mistake(game: &AnyGame, region: &Region, marks: &Marks) -> Option<Mistake> {
    let chart = game.chart()?;
    region.backwards().find_map(|at| {
        let (position, name, is_circled) = (chart.position(at), chart.name(at), marks.contains(&at));
        let is_circle = |mv: &AnyMove| {
            let next = game.after(&position, mv);
            chart.coords(&next).map_or_else(|| game.outcome(&next) == Outcome::Loss, |next| marks.contains(&next))
        };
        let mv = game.moves(&position).find(is_circle);
        let reaches = mv.as_ref().and_then(|mv| chart.coords(&game.after(&position, mv)));
        let offer = mv.map(|mv| game.offer(&position, &mv).to_lowercase());
        let words = match (game.ending(&position), is_circled, offer, reaches) {
            (Some(Outcome::Loss), false, ..) => format!("Whoever leaves {name} has won, so it needs a circle."),
            (Some(Outcome::Win), true, ..) => format!("You circled {name}, but whoever leaves it has lost."),
            (None, true, Some(offer), Some(other)) => {
                format!("You circled {name} and {}, but from {name} I can {offer}.", chart.name(other))
            }
            (None, true, Some(offer), None) => format!("You circled {name}, but from there I can {offer}, and win."),
            (None, false, None, _) if region.axes.is_closed => {
                format!("From {name}, no move reaches a circle. So it needs one itself.")
            }
            (None, false, None, _) => format!("From {name}, every move loses. So it needs a circle."),
            _ => return None,
        };
        Some(Mistake { at, reaches, words })
    })
}

/// A game by the same rules that starts from this position. None if that cannot be played.
pub fn played_from(puzzle: &Puzzle, at: Coords) -> Option<Puzzle> {
    let setting = puzzle.setting.with(&puzzle.kit.game.chart()?.keys(at)).ok()?;
    let level = crate::levels::Level { hints: puzzle.level.hints, ..crate::levels::Level::bare(setting) };
    let mut puzzle = Puzzle::begin(&level, &mut fastrand::Rng::with_seed(0));
    let game = puzzle.kit.game.clone();
    if game.chart()?.coords(puzzle.now()).is_none() {
        let forced = game.moves(puzzle.now()).next()?;
        puzzle.make(forced).ok()?;
    }
    puzzle.ending().is_none().then_some(puzzle)
}
