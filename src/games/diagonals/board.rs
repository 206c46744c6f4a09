//! A polygon of numbered pegs, and the strings stretched across it.

use std::f32::consts::TAU;

use super::paper;
use super::reason::score;
use super::rules::{Diagonals, Stroke};
use super::twine;
use crate::boards::{Arrows, Board, Figure, Scene, art};
use crate::draw::{Area, Dir, Ink, LINE, Painter, Point, Rgb, at, ease, text};
use crate::engine::Player;

/// Beside the polygon, less room than this is left empty.
const NARROWEST_TALLY: f32 = 12.0;

/// The room that a hint's number needs.
const NOTE: Point = at(4.0, 2.5);

pub struct Polygon {
    corners: Vec<Point>,
    centre: Point,
    /// Of the circle that the corners are on, measured downwards.
    radius: f32,
    /// The radius of a peg's head.
    peg: f32,
    /// The thickness of a string.
    pen: f32,
}

impl Polygon {
    fn corner(&self, number: u64) -> Point {
        self.corners[(number as usize).clamp(1, self.corners.len()) - 1]
    }

    fn ends(&self, stroke: Stroke) -> [Point; 2] {
        [stroke.from, stroke.to].map(|number| self.corner(number))
    }

    fn corner_at(&self, pointer: Point) -> Option<u64> {
        let distance = |number: u64| (self.corner(number) - pointer).length();
        let nearest = (1..=self.corners.len() as u64).min_by(|&a, &b| distance(a).total_cmp(&distance(b)))?;
        (distance(nearest) <= self.peg + 1.0).then_some(nearest)
    }

    fn distance_to(&self, stroke: Stroke, pointer: Point) -> f32 {
        let (from, along) = (self.corner(stroke.from), self.corner(stroke.to) - self.corner(stroke.from));
        (from + along * ((pointer - from).dot(along) / along.dot(along)).clamp(0.0, 1.0) - pointer).length()
    }

    /// How much of the string of this turn has been stretched.
    fn stretched(scene: &Scene<Diagonals>, turn: usize) -> f32 {
        scene.moving().filter(|_| turn + 1 == scene.played().len()).map_or(1.0, |(_, t)| ease::smooth(t))
    }

    /// Each triangle that has been closed takes the colour of whoever closed it.
    fn paint_field(&self, scene: &Scene<Diagonals>, painter: &mut Painter) {
        let sides = scene.game.sides;
        if painter.has_pixels() {
            twine::pegboard(painter, self.centre, self.radius + twine::RIM * self.peg);
        }
        twine::field(painter, &self.corners, painter.circle(self.centre, self.radius));
        let mut joined: Vec<[u64; 2]> = (1..=sides).map(|corner| [corner, corner % sides + 1]).collect();
        for (turn, step) in scene.played().enumerate() {
            let is_joined = |a: u64, b: u64| joined.contains(&[a, b]) || joined.contains(&[b, a]);
            // It fills at once: a fade would send the whole triangle again in every frame.
            if Polygon::stretched(scene, turn) > 0.9 {
                for apex in (1..=sides).filter(|&apex| is_joined(apex, step.mv.from) && is_joined(apex, step.mv.to)) {
                    let tint = painter.theme.player(step.by).alpha(0.3);
                    painter.polygon(&[apex, step.mv.from, step.mv.to].map(|corner| self.corner(corner)), tint);
                }
            }
            joined.push([step.mv.from, step.mv.to]);
        }
    }

    fn paint_strings(&self, scene: &Scene<Diagonals>, painter: &mut Painter) {
        let (sides, fence) = (scene.game.sides, if painter.is_sketch() { painter.theme.text } else { twine::HEMP });
        for from in 1..=sides {
            twine::string(painter, self.ends(Stroke { from, to: from % sides + 1 }), self.pen, fence);
        }
        for (turn, step) in scene.played().enumerate() {
            let ([from, to], colour) = (self.ends(*step.mv), string_colour(painter, step.by));
            // The whole string is uncovered, not drawn longer, so that its twists keep still.
            let shown = [from, from.towards(to, Polygon::stretched(scene, turn))]
                .map(|end| painter.circle(end, 2.0 * self.pen));
            painter.clipped(shown[0].union(shown[1]), |painter| match turn + 1 == scene.played().len() {
                true => twine::newest_string(painter, [from, to], self.pen, colour, step.by),
                false => twine::string(painter, [from, to], self.pen, colour),
            });
        }
    }

    /// The refused line, with a cross wherever it meets one that is there.
    fn paint_crossings(&self, scene: &Scene<Diagonals>, painter: &mut Painter, refused: Stroke) {
        let [from, to] = self.ends(refused);
        painter.on_dark(|painter| twine::dashes(painter, [from, to], self.pen, "x", painter.theme.warn));
        for old in scene.now().iter().filter(|old| old.crosses(refused)) {
            let (start, along) = (self.corner(old.from), self.corner(old.to) - self.corner(old.from));
            let side = |point: Point| (point - start).dot(at(-along.y, along.x));
            twine::cross(painter, from.towards(to, side(from) / (side(from) - side(to))), self.peg);
        }
    }

    fn paint_pegs(&self, scene: &Scene<Diagonals>, painter: &mut Painter) {
        let (accent, preview) =
            (string_colour(painter, scene.to_move()), scene.preview().filter(|_| scene.refused().is_none()));
        let held = scene.anchor().and_then(|anchor| self.corner_at(anchor));
        for corner in 1..=scene.game.sides {
            let is_lit =
                held == Some(corner) || preview.is_some_and(|stroke| [stroke.from, stroke.to].contains(&corner));
            twine::peg(painter, self.corner(corner), self.peg, corner, is_lit.then_some(accent));
        }
    }

    /// In the middle of each piece, the largest first. A sliver beside a peg goes without.
    fn paint_scores(&self, scene: &Scene<Diagonals>, painter: &mut Painter) {
        let (mut pieces, mut taken) = (scene.game.pieces(scene.now()), self.corners.clone());
        pieces.sort_by_key(|piece| std::cmp::Reverse(piece.len()));
        for piece in pieces {
            let sum = piece.iter().fold(at(0.0, 0.0), |sum, &corner| sum + self.corner(corner));
            let middle = sum * (1.0 / piece.len() as f32);
            let places = [0.0, 0.1, 0.2].map(|inwards| middle.towards(self.centre, inwards));
            note_at_one_of(painter, if score(&piece) > 0 { &places } else { &places[..1] }, &mut taken, score(&piece));
        }
    }

    /// One way to finish, with its diagonals counted.
    fn paint_completion(&self, scene: &Scene<Diagonals>, painter: &mut Painter) {
        let (rest, hint) = (scene.game.completion(scene.now()), painter.theme.wash(painter.theme.hint));
        rest.iter().for_each(|&stroke| twine::dashes(painter, self.ends(stroke), self.pen, ":", hint));
        self.paint_pegs(scene, painter);
        let mut taken = self.corners.clone();
        // The last number is the count, so it gets the first choice.
        for (place, &stroke) in rest.iter().enumerate().rev() {
            let [from, to] = self.ends(stroke);
            note_at_one_of(
                painter,
                &[0.62, 0.5, 0.75, 0.38].map(|along| from.towards(to, along)),
                &mut taken,
                place + 1,
            );
        }
    }

    /// On each side, a player's ball of string and the diagonals cut from it.
    fn paint_tallies(&self, scene: &Scene<Diagonals>, painter: &mut Painter) {
        let board = painter.circle(self.centre, self.radius + twine::RIM * self.peg);
        let width = (board.x - scene.area.x - 2.0).min(board.h * 0.5).floor();
        if width < NARROWEST_TALLY {
            return;
        }
        for (player, x) in [(Player::One, board.x - width - 1.0), (Player::Two, board.right() + 1.0)] {
            let mut column = Area::new(x.round(), scene.area.y, width, scene.area.h);
            column.cut_lines(column.lines() / 6);
            let (colour, ball) = (painter.theme.player(player), column.cut_lines((width / 3.0) as usize));
            twine::ball(painter, ball, string_colour(painter, player));
            column.cut_lines(1);
            let name = text::fitted(scene.name(player), column.letters());
            painter.label(column.cut_lines(1).centre(), &name, Ink::bold(colour));
            let own: Vec<String> =
                scene.played().filter(|step| step.by == player).map(|step| step.mv.to_string()).collect();
            for row in own.chunks(own.len().div_ceil(column.lines().max(1)).max(1)) {
                let row = row.join(" ");
                painter.label(column.cut_lines(1).centre(), &text::fitted(&row, column.letters()), painter.theme.text);
            }
        }
    }
}

/// At the first of these places that is clear of the pegs and the other notes, if any is.
fn note_at_one_of(painter: &mut Painter, places: &[Point], taken: &mut Vec<Point>, number: usize) {
    let is_clear = |place: &&Point| {
        taken.iter().all(|other| (other.x - place.x).abs() >= NOTE.x || (other.y - place.y).abs() >= NOTE.y)
    };
    if let Some(&place) = places.iter().find(is_clear) {
        art::note(painter, place - at(0.0, LINE / 4.0), &number.to_string());
        taken.push(place);
    }
}

/// The field is dark in every theme, but a sketch has none.
fn string_colour(painter: &Painter, player: Player) -> Rgb {
    let colour = painter.theme.player(player);
    if painter.is_sketch() { colour } else { painter.theme.wash(colour) }
}

impl Board<Diagonals> for Polygon {
    fn lay_out(scene: &Scene<Diagonals>) -> Polygon {
        let (area, sides, stretch) = (scene.area, scene.game.sides as f32, scene.output.stretch());
        let on_circle = |nth: u64| Point::polar(1.0, scene.game.bearing(nth + 1));
        let (round, half) = ((0..scene.game.sides).map(on_circle), area.h.min(area.w / stretch) / 2.0);
        if scene.output.has_pixels() {
            let peg = half * (2.1 / sides).min(0.105);
            let (centre, radius) = (area.centre(), half - 0.6 - twine::RIM * peg);
            let corners = round.map(|corner| centre + at(corner.x * stretch, corner.y) * radius).collect();
            return Polygon { corners, centre, radius, peg, pen: (peg * 0.3).max(0.35) };
        }
        // Each peg is centred on a cell, for its number's sake, and the polygon on one too, for symmetry's.
        let is_roomy = TAU * half / sides >= 4.0 * LINE && !scene.output.is_sketch();
        let (peg, centre) = (
            if is_roomy { LINE } else { 1.0 },
            Area::around(area.centre(), 0.0, 0.0).on_lines().corner() + at(0.5, 1.0),
        );
        let room = (centre.y - area.y).min(area.bottom() - centre.y).min(half) - peg;
        let reach = round.clone().map(|corner| corner.y.abs()).fold(0.0, f32::max);
        let radius = ((room / LINE).floor() * LINE / reach).min(area.w / 2.0 - peg - 1.0).max(1.0);
        let snapped = |corner: Point| at((corner.x * radius).round(), (corner.y * radius / LINE).round() * LINE);
        Polygon { corners: round.map(|corner| centre + snapped(corner)).collect(), centre, radius, peg, pen: 1.0 }
    }

    fn paint(&self, scene: &Scene<Diagonals>, painter: &mut Painter) {
        let accent = string_colour(painter, scene.to_move());
        self.paint_tallies(scene, painter);
        if !painter.is_sketch() {
            self.paint_field(scene, painter);
        }
        self.paint_strings(scene, painter);
        let preview = scene.preview().filter(|_| scene.refused().is_none());
        preview.into_iter().for_each(|&stroke| twine::dashes(painter, self.ends(stroke), self.pen, "+", accent));
        scene.refused().into_iter().for_each(|&stroke| self.paint_crossings(scene, painter, stroke));
        self.paint_pegs(scene, painter);
    }

    fn paint_reason(&self, scene: &Scene<Diagonals>, _: &Diagonals, painter: &mut Painter, t: f32) {
        self.paint(scene, painter);
        painter.faded(t, |painter| match scene.figure() {
            Figure::Values => self.paint_scores(scene, painter),
            _ => self.paint_completion(scene, painter),
        });
    }

    fn print(scene: &Scene<Diagonals>, painter: &mut Painter) {
        paper::print(scene, painter);
    }

    fn paper_room(scene: &Scene<Diagonals>) -> Point {
        paper::room(scene)
    }

    fn paper_advice(_: &Scene<Diagonals>) -> String {
        "Draw each diagonal with a pencil, straight from corner to corner.".into()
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
