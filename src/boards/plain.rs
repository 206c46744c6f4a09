//! The board that a game has until it gets its own: the position in large letters, and a key for each move.

use std::fmt::Display;

use super::keypad::Keypad;
use super::paper::{Logbook, PaperUse};
use super::tiles::whole_lines;
use super::{Arrows, Board, Scene, art};
use crate::boards::art::material::{BONE, ENAMEL};
use crate::draw::{Area, LINE, Lettering, Nib, Painter, Point, Rgb, at, ease, text};
use crate::engine::{Rules, Solvable, Theory};

/// Of the board's height.
const POSITION_SHARE: f32 = 0.52;

const MARGIN: f32 = 2.0;

pub struct PlainBoard {
    plaque: Area,
    /// A line for the positions that came before.
    trail: Area,
    keys: Keypad,
}

impl PlainBoard {
    /// The last move slides the old position out, and the new one in.
    fn paint_position<G: Rules<Position: Display>>(&self, scene: &Scene<G>, painter: &mut Painter) {
        painter.round_rect(self.plaque.shifted(at(1.0, 1.0)), 2.0, Rgb::BLACK.alpha(0.3));
        painter.round_rect(self.plaque, 2.0, ENAMEL);
        let rim = scene.last().map_or(BONE.shade, |last| painter.theme.player(last.by));
        painter.outline(self.plaque, 2.0, rim);
        let (face, start) = (self.plaque.inset(MARGIN, MARGIN), scene.game.start().to_string());
        let mut show = |position: &G::Position, offset: f32| {
            let words = position.to_string();
            let widest = if text::width(&words) > text::width(&start) { &words } else { &start };
            painter.clipped(face, |painter| {
                painter.large_as(face.shifted(at(offset * face.w, 0.0)), widest, &words, BONE.base)
            });
        };
        match scene.moving() {
            Some((last, t)) => {
                show(last.before, -ease::smooth(t));
                show(last.after, 1.0 - ease::smooth(t));
            }
            None => show(scene.now(), 0.0),
        }
    }

    /// As many of the latest positions as fit, each in the colour of whoever moved from it.
    fn paint_trail<G: Rules<Position: Display>>(&self, scene: &Scene<G>, painter: &mut Painter) {
        let mut room = self.trail;
        for step in scene.played().rev() {
            let words = format!("{} → ", step.before);
            if text::width(&words) > room.letters() {
                break;
            }
            room = painter.write_right(room, &words, painter.theme.player(step.by));
        }
    }
}

impl<G: Solvable<Position: Display>> Board<G> for PlainBoard {
    fn lay_out(scene: &Scene<G>) -> PlainBoard {
        let mut room = scene.area.inset(MARGIN, 0.0);
        room.cut_lines(1);
        let mut top = room.cut_top(whole_lines(room.h * POSITION_SHARE));
        let letters = text::width(&scene.game.start().to_string()) as f32;
        let plaque = top.centred((top.h * (1.0 + 0.6 * letters)).min(top.w).floor(), top.h);
        let trail = top.cut_left(plaque.x - top.x);
        let trail = trail.centred(trail.w, LINE).on_lines();
        let keys = Keypad::lay_out(room.inset(0.0, LINE), scene, |mv| format!("Play {mv}"), |_| 0);
        PlainBoard { plaque, trail, keys }
    }

    fn paint(&self, scene: &Scene<G>, painter: &mut Painter) {
        self.paint_trail(scene, painter);
        self.paint_position(scene, painter);
        self.keys.paint(scene, painter);
    }

    /// Says of each move what it leaves.
    fn paint_reason(&self, scene: &Scene<G>, theory: &G::Theory, painter: &mut Painter, t: f32) {
        self.paint_position(scene, painter);
        self.keys.paint_verdicts(scene, theory, painter, t);
        let over = self.plaque.point(0.5, 0.0) - at(0.0, LINE / 2.0);
        painter.faded(t, |painter| art::verdict(painter, over, theory.outcome(scene.now())));
    }

    fn print(scene: &Scene<G>, painter: &mut Painter) {
        let position = scene.now().to_string();
        if scene.usage() == PaperUse::Play {
            return Logbook::of("Position", position, 0).print(painter, scene.area);
        }
        let plaque = scene.area.inset(scene.area.w * 0.1, scene.area.h * 0.2);
        painter.ink_rect(plaque, MARGIN, Nib::PLAIN, Rgb::WHITE);
        painter.inscribe_wrapped(plaque.inset(MARGIN, 0.0), &position, Lettering::bold(20.0));
    }

    fn paper_advice(_: &Scene<G>) -> String {
        "Write down the position after each move.".into()
    }

    fn arrows(&self, _: &Scene<G>) -> Arrows {
        self.keys.arrows()
    }

    fn spot(&self, scene: &Scene<G>, mv: &G::Move) -> Option<Area> {
        self.keys.spot(scene, mv)
    }

    fn hit(&self, scene: &Scene<G>, pointer: Point) -> Option<G::Move> {
        self.keys.hit(scene, pointer)
    }

    fn turn_to(&self, scene: &Scene<G>, pointer: Point) -> Option<G::Move> {
        self.keys.turn_to(scene, pointer)
    }
}
