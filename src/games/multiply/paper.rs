//! The number and its limit on a slate, or a table to play in.

use super::rules::Multiply;
use crate::boards::paper::{Logbook, Pencilled, print_chalked};
use crate::boards::{PaperUse, Scene};
use crate::draw::{Painter, Point, at};
use crate::english::grouped;

const ROW: f32 = 9.0;
/// With more moves than this, a game needs the whole width.
const MOST_IN_A_COLUMN: u32 = 12;
/// Or with a longer number.
const LONGEST_IN_A_COLUMN: usize = 11;

fn logbook(scene: &Scene<Multiply>) -> Logbook {
    Logbook::of("Number", grouped(*scene.now()), grouped(scene.game.limit * scene.game.most).len())
}

/// With a row for each move of the longest game, in which every move doubles.
fn pencilled(scene: &Scene<Multiply>) -> Pencilled {
    let moves = (scene.game.limit / scene.now()).checked_ilog2().map_or(0, |doublings| doublings + 1);
    let size = match moves <= MOST_IN_A_COLUMN && logbook(scene).letters <= LONGEST_IN_A_COLUMN {
        true => at(Pencilled::width_of(3.0), (moves + 2) as f32 * ROW + 0.1),
        false => at(PaperUse::Play.usual_room().x, (moves.div_ceil(2) + 2) as f32 * ROW + 0.1),
    };
    Pencilled { size, is_alone: scene.is_alone() }
}

pub fn room(scene: &Scene<Multiply>) -> Point {
    if scene.usage() == PaperUse::Play { pencilled(scene).room() } else { PaperUse::Decide.usual_room() }
}

pub fn print(scene: &Scene<Multiply>, painter: &mut Painter) {
    match scene.usage() {
        PaperUse::Decide => {
            print_chalked(painter, scene.area, &[("the number", *scene.now()), ("the limit", scene.game.limit)]);
        }
        PaperUse::Play => {
            pencilled(scene).print(painter, scene.area, &|painter, area| logbook(scene).print(painter, area));
        }
    }
}
