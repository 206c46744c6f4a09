//! The two looks of counting: a frog on a winding track, and a hundred square.

use super::hundred::HundredSquare;
use super::pond::Pond;
use super::rules::Counting;
use crate::boards::{Arrows, Board, Scene, art};
use crate::draw::{Area, Dir, LINE, Painter, Point, at};

pub enum CountingBoard {
    Pond(Pond),
    Hundred(HundredSquare),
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

    fn paint(&self, scene: &Scene<Counting>, painter: &mut Painter) {
        match self {
            CountingBoard::Pond(pond) => painter.on_dark(|painter| pond.paint(scene, painter)),
            CountingBoard::Hundred(square) => square.paint(scene, painter),
        }
    }

    fn paint_reason(&self, scene: &Scene<Counting>, _: &Counting, painter: &mut Painter, t: f32) {
        self.paint(scene, painter);
        painter.faded(t, |painter| {
            let (target, round) = (scene.game.target(), scene.game.round());
            for (_, cell) in
                self.cells().into_iter().filter(|&(number, _)| number <= target && (target - number) % round == 0)
            {
                match self {
                    CountingBoard::Pond(_) => {
                        painter.ring(cell.inset(-1.5, -1.5), 1.5, painter.theme.hint);
                        art::note(painter, cell.point(0.9, 0.0), "★");
                    }
                    CountingBoard::Hundred(_) => {
                        painter.fill(cell, painter.theme.hint);
                        painter.write(cell.corner() + at(0.0, cell.h - LINE), "★", painter.theme.page);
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
