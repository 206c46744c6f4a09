//! A polygon with numbered corners, and the lines drawn across it.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::rules::{Diagonals, Stroke};
use crate::boards::art::coin;
use crate::boards::{Arrows, Board, Scene, art};
use crate::draw::{Area, Dir, Ink, Painter, Point, Ramp, Rgb, at, ease};

const BRASS: Ramp = Ramp::hex([0x6b4a08, 0xc08a14, 0xf5c235, 0xfff4b8]);

pub struct Polygon {
    corners: Vec<Point>,
    centre: Point,
    /// The thickness of a line.
    pen: f32,
}

impl Polygon {
    fn corner(&self, number: u64) -> Point {
        self.corners[(number as usize).clamp(1, self.corners.len()) - 1]
    }

    fn label_of(&self, number: u64) -> Point {
        let out = self.corner(number) - self.centre;
        self.corner(number) + at(out.x * 1.15, out.y) * ((self.pen * 1.6 + 1.8) / out.length())
    }

    fn corner_at(&self, pointer: Point) -> Option<u64> {
        let distance =
            |number: u64| (self.corner(number) - pointer).length().min((self.label_of(number) - pointer).length());
        let nearest = (1..=self.corners.len() as u64).min_by(|&a, &b| distance(a).total_cmp(&distance(b)))?;
        (distance(nearest) <= self.pen + 1.5).then_some(nearest)
    }

    fn distance_to(&self, stroke: Stroke, pointer: Point) -> f32 {
        let (from, along) = (self.corner(stroke.from), self.corner(stroke.to) - self.corner(stroke.from));
        (from + along * ((pointer - from).dot(along) / along.dot(along)).clamp(0.0, 1.0) - pointer).length()
    }

    fn dashes(&self, painter: &mut Painter, stroke: Stroke, colour: Rgb) {
        let (from, to) = (self.corner(stroke.from), self.corner(stroke.to));
        let count = ((to - from).length() / (self.pen * 2.0 + 2.5)).round().max(1.0);
        for dash in 0..count as u32 {
            let [start, end] = [0.25, 0.75].map(|part| from.towards(to, (dash as f32 + part) / count));
            painter.line(start, end, self.pen, colour);
        }
    }

    /// The refused line, with a cross wherever it meets one that is there.
    fn paint_crossings(&self, scene: &Scene<Diagonals>, painter: &mut Painter, refused: Stroke) {
        self.dashes(painter, refused, painter.theme.warn);
        let (from, to) = (self.corner(refused.from), self.corner(refused.to));
        for old in scene.now().iter().filter(|old| old.crosses(refused)) {
            let (start, along) = (self.corner(old.from), self.corner(old.to) - self.corner(old.from));
            let side = |point: Point| (point - start).dot(at(-along.y, along.x));
            let meeting = from.towards(to, side(from) / (side(from) - side(to)));
            painter.disc(meeting, self.pen + 2.6, Rgb::hex(0xe02434));
            for arm in [at(1.0, 1.0), at(1.0, -1.0)].map(|arm| arm * (self.pen * 0.6 + 0.8)) {
                painter.line(meeting - arm, meeting + arm, 1.0, Rgb::WHITE);
            }
        }
    }
}

impl Board<Diagonals> for Polygon {
    fn lay_out(scene: &Scene<Diagonals>) -> Polygon {
        let (sides, pen) = (scene.game.sides as f32, (scene.area.h / 30.0).clamp(1.0, 2.2));
        let room = scene.area.inset(pen + 5.0, pen * 1.6 + 2.2);
        // Flat at the bottom, and stretched sideways to use the window.
        let round: Vec<Point> = (0..scene.game.sides)
            .map(|corner| Point::polar(1.0, TAU * (corner as f32 + (1.0 - sides % 2.0) / 2.0) / sides - FRAC_PI_2))
            .collect();
        let reach =
            round.iter().fold(at(0.0, 0.0), |reach, corner| at(reach.x.max(corner.x), reach.y.max(corner.y.abs())));
        let size = at(room.w.min(room.h * if sides > 12.0 { 2.2 } else { 1.55 }) / reach.x, room.h / reach.y) * 0.5;
        let corners = round.iter().map(|corner| room.centre() + at(corner.x * size.x, corner.y * size.y)).collect();
        Polygon { corners, centre: room.centre(), pen }
    }

    fn paint(&self, scene: &Scene<Diagonals>, painter: &mut Painter) {
        let (theme, accent, sides) = (painter.theme, painter.theme.player(scene.to_move()), scene.game.sides);
        let field = theme.panel;
        painter.polygon(&self.corners, field);
        // Each triangle that has been closed takes the colour of whoever closed it.
        let mut joined: Vec<[u64; 2]> = (1..=sides).map(|corner| [corner, corner % sides + 1]).collect();
        let made = scene.played().len();
        let drawn = |turn: usize| scene.moving().filter(|_| turn + 1 == made).map_or(1.0, |(_, t)| ease::smooth(t));
        for (turn, step) in scene.played().enumerate() {
            let is_joined = |a: u64, b: u64| joined.contains(&[a, b]) || joined.contains(&[b, a]);
            for apex in (1..=sides).filter(|&apex| is_joined(apex, step.mv.from) && is_joined(apex, step.mv.to)) {
                let colour = field.mix(theme.player(step.by), 0.3 * drawn(turn));
                painter.polygon(&[apex, step.mv.from, step.mv.to].map(|corner| self.corner(corner)), colour);
            }
            joined.push([step.mv.from, step.mv.to]);
        }
        for corner in 1..=sides {
            painter.line(
                self.corner(corner),
                self.corner(corner % sides + 1),
                self.pen,
                theme.text.mix(theme.gold, 0.2),
            );
        }
        for (turn, step) in scene.played().enumerate() {
            let from = self.corner(step.mv.from);
            let width = self.pen * if turn + 1 == made { 1.45 } else { 1.0 };
            painter.line(from, from.towards(self.corner(step.mv.to), drawn(turn)), width, theme.player(step.by));
        }
        let preview = scene.preview().filter(|_| scene.refused().is_none());
        preview.into_iter().for_each(|&stroke| self.dashes(painter, stroke, accent.lighter(0.35)));
        scene.refused().into_iter().for_each(|&stroke| self.paint_crossings(scene, painter, stroke));
        let held = scene.anchor().and_then(|anchor| self.corner_at(anchor));
        for corner in 1..=sides {
            let is_lit =
                held == Some(corner) || preview.is_some_and(|stroke| [stroke.from, stroke.to].contains(&corner));
            let size = self.pen * if sides > 16 { 1.6 } else { 2.4 } + if is_lit { 2.2 } else { 1.0 };
            coin::ball(
                painter,
                Area::around(self.corner(corner), size, size),
                &if is_lit { Ramp::of(accent) } else { BRASS },
            );
            painter.label(
                self.label_of(corner),
                &corner.to_string(),
                Ink::bold(if is_lit { accent } else { theme.text }),
            );
        }
    }

    fn paint_reason(&self, scene: &Scene<Diagonals>, _: &Diagonals, painter: &mut Painter, t: f32) {
        self.paint(scene, painter);
        painter.faded(t, |painter| {
            let rest = scene.game.completion(scene.now());
            rest.iter().for_each(|&stroke| self.dashes(painter, stroke, painter.theme.hint));
            for (stroke, count) in rest.iter().zip(1..) {
                art::note(painter, self.corner(stroke.from).towards(self.corner(stroke.to), 0.7), &format!("{count}"));
            }
        });
    }

    fn arrows(&self, _: &Scene<Diagonals>) -> Arrows {
        Arrows::Lanes { more: Dir::Up, lane: "corner", amount: "other end" }
    }

    fn spot(&self, _: &Scene<Diagonals>, stroke: &Stroke) -> Option<Area> {
        Some(Area::around(self.corner(stroke.from).towards(self.corner(stroke.to), 0.4), 2.0, 2.0))
    }

    fn is_handle(&self, _: &Scene<Diagonals>, pointer: Point) -> bool {
        self.corner_at(pointer).is_some()
    }

    /// From a corner that is held to the one at the pointer; or else the nearest line, with free ones favoured.
    fn hit(&self, scene: &Scene<Diagonals>, pointer: Point) -> Option<Stroke> {
        let corners = 1..=scene.game.sides;
        if let Some(from) = scene.anchor().and_then(|anchor| self.corner_at(anchor)) {
            return self.corner_at(pointer).filter(|&to| to != from).map(|to| Stroke { from, to });
        }
        let is_blocked = |new: Stroke| scene.now().iter().any(|&old| old == new || old.crosses(new));
        let strokes = corners.flat_map(|from| scene.game.fan(from)).filter(|stroke| stroke.from < stroke.to);
        let near =
            strokes.map(|stroke| (stroke, self.distance_to(stroke, pointer))).filter(|&(_, distance)| distance <= 4.0);
        let weighed = near.map(|(stroke, distance)| (stroke, distance + if is_blocked(stroke) { 2.5 } else { 0.0 }));
        weighed
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(stroke, _)| stroke)
            .filter(|_| self.corner_at(pointer).is_none())
    }
}
