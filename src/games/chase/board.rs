//! A lawn, the trail across it, and a flag or a skull in the far corner.

use super::flag;
use super::paper;
use super::rules::Chase;
use crate::boards::art::material::CHALK;
use crate::boards::art::{crisp, lattice, players, skull};
use crate::boards::grid::{Grid, GridSquare, LAWN, on_board, place};
use crate::boards::{Board, Played, Scene};
use crate::draw::{Area, Ink, LINE, Painter, Point, Ramp, Rgb, ease};
use crate::engine::{Last, Player, Rules, Square};

/// In cells, the square under the last mark.
const TRODDEN: Rgb = Rgb::hex(0x10301a);

pub struct Lawn(Grid);

impl Lawn {
    /// `stars` is how strongly the safe squares show, under the pieces.
    fn paint_with(&self, scene: &Scene<Chase>, painter: &mut Painter, stars: f32) {
        let (grid, goal, accent) = (&self.0, place(&scene.game.flag), painter.theme.player(scene.to_move()));
        grid.paint_as_chessboard(painter, &LAWN);
        let next = scene.preview().map(|to| (to.to_string(), accent));
        let is_a_trap = scene.game.last == Last::Loses;
        grid.paint_placard(
            painter,
            &scene.now().map_or("start".into(), |last| format!("now {last}")),
            next,
            if is_a_trap { skull::portrait } else { flag::portrait },
        );
        let stars_at: Vec<GridSquare> = scene.claimed_safe().flatten().filter(|_| stars > 0.0).map(place).collect();
        let is_starred = |square: GridSquare| stars_at.contains(&square);
        let taken: Vec<GridSquare> =
            scene.played().map(|step| step.mv).chain(scene.preview()).map(place).chain([goal]).collect();
        painter.clipped(grid.area, |painter| {
            if is_a_trap {
                grid.paint_trap(painter, goal, true)
            } else {
                flag::ground(painter, grid.square(goal))
            }
            for place in grid.places().filter(|&place| is_starred(place)) {
                grid.light(painter, place, stars);
                if !taken.contains(&place) {
                    grid.star(painter, place, stars);
                }
            }
            let steps = scene.game.moves(scene.now()).filter(|_| scene.preview().is_some()).map(|step| place(&step));
            for step in steps.filter(|&step| !taken.contains(&step) && !is_starred(step)) {
                grid.dot(painter, step, accent);
            }
            if !is_a_trap {
                flag::plant(painter, grid.square(goal));
            }
            if painter.is_sketch() {
                self.sketch_trail(scene, painter)
            } else {
                self.paint_trail(scene, painter)
            }
            let hidden = taken.iter().filter(|&&place| is_starred(place) && place != goal);
            hidden.for_each(|&place| grid.badge(painter, place));
        });
    }

    /// Where a mark lies on its square.
    fn marker(&self, painter: &Painter, square: &Square) -> Area {
        let square = self.0.square(place(square));
        let margin = if painter.has_pixels() { 0.14 } else { (square.h / 5.0).floor() / square.h };
        square.inset(square.w * margin, square.h * margin)
    }

    fn paint_trail(&self, scene: &Scene<Chase>, painter: &mut Painter) {
        let t = scene.moving().map_or(1.0, |(_, t)| ease::smooth(t));
        let width = if painter.has_pixels() { self.0.square((0, 0)).h * 0.1 } else { 1.0 };
        // The newest mark slides out from the one before it, and swells as it hops.
        let ends = |step: Played<Chase>| {
            let (from, to) = (self.marker(painter, &step.before.unwrap_or(*step.mv)), self.marker(painter, step.mv));
            let t = if step.after == scene.now() { t } else { 1.0 };
            let size = (t * 2.0).min(1.0) + 0.25 * ease::arc(t);
            (from.centre(), Area::around(from.towards(to, t).centre(), to.w * size, to.h * size), step.by)
        };
        let marks: Vec<(Point, Area, Player)> = scene.played().map(ends).collect();
        if let Some(last) = scene.now().filter(|_| !painter.has_pixels()) {
            painter.fill(self.0.square(place(&last)), TRODDEN);
        }
        for &(from, to, _) in &marks {
            crisp::line(painter, from, to.centre(), width, CHALK);
        }
        if let Some(to) = scene.preview() {
            self.paint_preview(scene, painter, to, width);
        }
        if let Some(&(_, last, by)) = marks.last().filter(|_| painter.has_pixels()) {
            players::mark(painter, last.inset(-last.w * 0.11, -last.h * 0.11), by, Rgb::WHITE);
        }
        for &(_, marker, by) in &marks {
            players::counter(painter, marker, by);
            if !painter.has_pixels() && marker.h == LINE {
                // Too small to be round or square.
                painter.write(marker.corner(), &(by.index() + 1).to_string(), TRODDEN);
            }
        }
    }

    fn paint_preview(&self, scene: &Scene<Chase>, painter: &mut Painter, to: &Square, width: f32) {
        let (player, square, marker) = (scene.to_move(), self.0.square(place(to)), self.marker(painter, to));
        let ramp = Ramp::of(painter.theme.player(player));
        let from = self.marker(painter, &scene.now().unwrap_or(*to)).centre();
        if painter.has_pixels() {
            painter.line(from, from.towards(marker.centre(), 0.62), width, ramp.base);
            painter.frame(square, square.h * 0.12, square.h * 0.06, ramp.shine);
            painter.faded(0.6, |painter| players::counter(painter, marker, player));
        } else {
            painter.fill(square, ramp.shine);
            players::mark(painter, marker, player, ramp.lit(0.25));
        }
    }

    /// The players' numbers, in round and in square brackets. The last is lit.
    fn sketch_trail(&self, scene: &Scene<Chase>, painter: &mut Painter) {
        for step in scene.played() {
            let names = [["(1)", "1"], ["[2]", "2"]][step.by.index()];
            lattice::label(painter, self.0.square(place(step.mv)), names, Ink::bold(painter.theme.player(step.by)));
        }
        if let Some(last) = scene.now() {
            painter.invert(lattice::inside(self.0.square(place(last))));
        }
        if let Some(to) = scene.preview() {
            let accent = Ink::bold(painter.theme.player(scene.to_move()));
            lattice::label(painter, self.0.square(place(to)), [">?<", "?"], accent);
        }
    }
}

impl Board<Chase> for Lawn {
    fn lay_out(scene: &Scene<Chase>) -> Lawn {
        let (flag, head) = (place(&scene.game.flag), place(&scene.now().unwrap_or(Square::HOME)));
        let ahead = ((head.0 + 4).min(flag.0), (head.1 + 4).min(flag.1));
        Lawn(Grid::lay_out(scene.area, scene.output, (flag.0 + 1, flag.1 + 1), ahead, Some(head)))
    }

    fn paint(&self, scene: &Scene<Chase>, painter: &mut Painter) {
        on_board(painter, |painter| self.paint_with(scene, painter, 0.0));
    }

    fn paint_reason(&self, scene: &Scene<Chase>, _: &Chase, painter: &mut Painter, t: f32) {
        on_board(painter, |painter| self.paint_with(scene, painter, t));
    }

    fn print(scene: &Scene<Chase>, painter: &mut Painter) {
        paper::print(scene, painter);
    }

    fn paper_room(scene: &Scene<Chase>) -> Point {
        paper::room(scene)
    }

    fn paper_advice(scene: &Scene<Chase>) -> String {
        paper::advice(scene)
    }

    fn spot(&self, _: &Scene<Chase>, to: &Square) -> Option<Area> {
        self.0.visible(place(to))
    }

    fn hit(&self, _: &Scene<Chase>, pointer: Point) -> Option<Square> {
        self.0.square_at(pointer)
    }
}
