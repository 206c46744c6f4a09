//! The two looks of counting: a frog on a winding track, and a hundred square.

mod hundred;
mod pond;

use super::{Arrows, Board, Scene, art};
use crate::engine::Player;
use crate::games::counting::Counting;
use crate::gfx::{Area, Canvas, Dir, Point, at};
use crate::words::ending_of;
use hundred::HundredSquare;
use pond::Pond;

pub enum CountingBoard {
    Pond(Pond),
    Hundred(HundredSquare),
}

/// Who said a number, and whether it was the last of that turn.
fn speaker(scene: &Scene<Counting>, number: u64) -> Option<(Player, bool)> {
    let turn = scene.played().rev().find(|turn| *turn.before < number)?;
    (number <= *turn.after).then_some((turn.by, number == *turn.after))
}

/// The first of `shown` rows out of `all`: the one before `now`, unless that would hide the row in focus.
fn first_row(now: u64, focus: u64, shown: u64, all: u64) -> u64 {
    now.saturating_sub((shown - 1) / 2).max((focus + 1).saturating_sub(shown)).min(all.saturating_sub(shown))
}

impl CountingBoard {
    /// The numbers in view, and where each is.
    fn cells(&self) -> Vec<(u64, Area)> {
        match self {
            CountingBoard::Pond(pond) => pond.numbers().map(|number| (number, pond.pad(number))).collect(),
            CountingBoard::Hundred(square) => square.numbers().map(|number| (number, square.cell(number))).collect(),
        }
    }
}

impl Board<Counting> for CountingBoard {
    fn lay_out(scene: &Scene<Counting>) -> CountingBoard {
        if scene.game.is_adding {
            CountingBoard::Hundred(HundredSquare::lay_out(scene))
        } else {
            CountingBoard::Pond(Pond::lay_out(scene))
        }
    }

    fn paint(&self, scene: &Scene<Counting>, canvas: &mut Canvas) {
        match self {
            CountingBoard::Pond(pond) => canvas.on_dark(|canvas| pond.paint(scene, canvas)),
            CountingBoard::Hundred(square) => square.paint(scene, canvas),
        }
    }

    fn paint_reason(&self, scene: &Scene<Counting>, canvas: &mut Canvas, t: f32) {
        self.paint(scene, canvas);
        canvas.faded(t, |canvas| {
            let (target, round) = (scene.game.target(), scene.game.round());
            for (_, cell) in
                self.cells().into_iter().filter(|&(number, _)| number <= target && (target - number) % round == 0)
            {
                match self {
                    CountingBoard::Pond(_) => {
                        canvas.ring(cell.inset(-1.5, -1.5), 1.5, canvas.theme.hint);
                        art::note(canvas, cell.point(0.9, 0.0), "★");
                    }
                    CountingBoard::Hundred(_) => {
                        canvas.fill(cell, canvas.theme.hint);
                        canvas.write(cell.corner() + at(0.0, cell.h - 2.0), "★", canvas.theme.page);
                    }
                }
            }
        });
    }

    fn arrows(&self, _: &Scene<Counting>) -> Arrows {
        Arrows::Lanes { more: Dir::Right, lane: "", amount: "fewer or more" }
    }

    fn spot(&self, _: &Scene<Counting>, reached: &u64) -> Option<Area> {
        self.cells().into_iter().find(|(number, _)| number == reached).map(|(_, area)| area)
    }

    fn hit(&self, _: &Scene<Counting>, pointer: Point) -> Option<u64> {
        let near = self.cells().into_iter().map(|(number, area)| (number, area.distance_to(pointer)));
        near.filter(|&(_, distance)| distance <= 2.0).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(number, _)| number)
    }
}
