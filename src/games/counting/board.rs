//! The two looks of counting: a frog on a winding track, and a hundred square.

use super::hundred::HundredSquare;
use super::paper;
use super::pond::Pond;
use super::rules::Counting;
use super::{pond_picture, pond_sketch};
use crate::boards::{Arrows, Board, Scene};
use crate::draw::{Area, Dir, Ink, LINE, Painter, Point, at};
use crate::english::grouped;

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

    fn paint_starring(&self, scene: &Scene<Counting>, painter: &mut Painter, is_starred: impl Fn(u64) -> bool, t: f32) {
        match self {
            CountingBoard::Hundred(square) => square.paint(scene, painter, is_starred, t),
            CountingBoard::Pond(pond) => {
                if painter.is_sketch() {
                    pond_sketch::paint(pond, scene, painter, is_starred);
                } else {
                    pond_picture::paint(pond, scene, painter, is_starred, t);
                }
                if pond.scrolls() {
                    let words = format!("At {}, on the way to {}", grouped(*scene.now()), grouped(scene.game.goal));
                    let (foot, theme) = (scene.area.point(0.5, 1.0) - at(0.0, LINE), painter.theme);
                    painter.chip(foot, &words, Ink::bold(theme.gold), theme.panel);
                }
            }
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
        self.paint_starring(scene, painter, |_| false, 0.0);
    }

    fn paint_reason(&self, scene: &Scene<Counting>, _: &Counting, painter: &mut Painter, t: f32) {
        let safe: Vec<&u64> = scene.claimed_safe().collect();
        self.paint_starring(scene, painter, |number| safe.contains(&&number), t);
    }

    fn print(scene: &Scene<Counting>, painter: &mut Painter) {
        paper::print(painter, scene.area, scene.game, *scene.now(), scene.usage());
    }

    fn paper_room(scene: &Scene<Counting>) -> Point {
        paper::room(scene.game, *scene.now(), scene.usage())
    }

    fn paper_advice(scene: &Scene<Counting>) -> String {
        paper::track(scene.game, *scene.now()).advice()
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
