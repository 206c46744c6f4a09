//! Squares and circles that slide together and merge.

use super::paper;
use super::rules::{Figure, Shapes};
use super::{pieces, reason};
use crate::boards::art::{players, tile};
use crate::boards::tiles::{Tiles, whole_lines};
use crate::boards::{Arrows, Board, Scene, art};
use crate::draw::{Area, Dir, Ink, LINE, Painter, Point, at, ease};
use crate::engine::Player;

/// How far through a move the two shapes meet, and the others start to close the gap. That is brief, since it
/// changes the whole row.
const MET_AT: f32 = 0.4;
const CLOSING_AT: f32 = 0.72;

/// With more shapes than this, there is no room to show what a move makes.
const MOST_WITH_OFFER: usize = 20;

const LEAST_WITH_ICONS: f32 = 50.0;

pub struct ShapeRow {
    goals: Area,
    tiles: Tiles,
    /// Where the result of the move in view is shown.
    offer: Area,
}

impl ShapeRow {
    fn is_one_line(&self) -> bool {
        self.tiles.area.h <= self.tiles.pitch.y
    }

    /// A row that fits on one line stays in the middle as it shrinks.
    fn slot(&self, game: &Shapes, count: usize, place: usize) -> Area {
        let missing = if self.is_one_line() { game.row.len() - count } else { 0 };
        self.tiles.tile(place).shifted(at((missing as f32 * self.tiles.pitch.x / 2.0).floor(), 0.0))
    }

    fn paint_goals(&self, scene: &Scene<Shapes>, painter: &mut Painter) {
        let mut goals = self.goals;
        // In a narrow window the names need the room.
        let has_icons = goals.w >= LEAST_WITH_ICONS || scene.name(Player::One).is_empty();
        let size = if has_icons { (goals.h * painter.stretch()).ceil() } else { 0.0 };
        let icons = [goals.cut_left(size), goals.cut_right(size)];
        let mut words = goals.centred(goals.w - 2.0, LINE).on_lines();
        let halves = [words.cut_left((words.w / 2.0).floor()), words];
        for ((player, icon), half) in Player::BOTH.into_iter().zip(icons).zip(halves) {
            if has_icons {
                pieces::paint(painter, icon, Figure::wanted_by(player));
            }
            players::goal(painter, half, player, scene.name(player), Figure::wanted_by(player).name());
        }
    }

    /// A little more than the shapes in an area. In cells it shares none with them.
    fn surround(&self, area: Area, painter: &Painter) -> Area {
        match painter.has_pixels() {
            true => area.inset(-0.8, -(self.tiles.size.y * 0.1).min(1.2)),
            false if self.is_one_line() => area.inset(-1.0, -LINE),
            false => area.inset(-1.0, 0.0),
        }
    }

    fn paint_merge(&self, scene: &Scene<Shapes>, painter: &mut Painter, before: &[Figure], left: usize, t: f32) {
        let (game, row) = (scene.game, scene.now());
        for (place, &shape) in before.iter().enumerate() {
            let to = place - usize::from(place >= left);
            let gone = if to + 1 == left { ease::phase(t, 0.0, MET_AT) } else { ease::phase(t, CLOSING_AT, 1.0) };
            let area = self.slot(game, before.len(), place).towards(self.slot(game, row.len(), to), ease::smooth(gone));
            if to + 1 != left || t <= MET_AT {
                pieces::paint(painter, area, shape);
            } else if place == left {
                let swell = area.w * 0.2 * ease::arc(ease::phase(t, MET_AT, CLOSING_AT));
                pieces::paint(painter, area.inset(-swell, -swell), row[to]);
            }
        }
    }

    /// Goes under the pair that is about to merge.
    fn paint_choice(&self, scene: &Scene<Shapes>, painter: &mut Painter, left: usize) {
        let [one, other] = [left - 1, left].map(|place| self.slot(scene.game, scene.now().len(), place));
        let (colour, parts) =
            (painter.theme.gold, if one.y == other.y { vec![one.union(other)] } else { vec![one, other] });
        for part in parts {
            let around = self.surround(part, painter);
            if painter.is_sketch() {
                if self.tiles.pitch.y > part.h {
                    painter.write(part.point(0.0, 1.0), &"^".repeat(part.letters()), Ink::bold(colour));
                } else {
                    painter.invert(part);
                }
            } else if painter.has_pixels() {
                let around = around.inset(0.35, 0.0);
                painter.round_rect(around, tile::radius(around), colour.alpha(0.22));
                painter.outline(around, tile::radius(around), colour);
            } else {
                painter.fill(around, painter.theme.table.mix(colour, if self.is_one_line() { 0.2 } else { 0.7 }));
                for y in [around.y, around.bottom() - 1.0].into_iter().filter(|_| around.h > part.h) {
                    painter.fill(Area { y, h: 1.0, ..around }, colour);
                }
            }
        }
    }

    fn paint_row(&self, scene: &Scene<Shapes>, painter: &mut Painter) {
        let (theme, row) = (painter.theme, scene.now());
        for (place, &shape) in row.iter().enumerate() {
            let slot = self.slot(scene.game, row.len(), place);
            pieces::paint(painter, slot, shape);
            let is_chosen = scene.preview().is_some_and(|&left| (left - 1..=left).contains(&place));
            let (label, ink) = match scene.last().filter(|last| *last.mv == place + 1) {
                Some(last) => (format!("↑{}", place + 1), Ink::bold(theme.player(last.by))),
                None => ((place + 1).to_string(), if is_chosen { Ink::bold(theme.text) } else { theme.dim.into() }),
            };
            if self.tiles.caption > 0.0 {
                painter.label(slot.point(0.5, 1.0) + at(0.0, self.tiles.caption - LINE / 2.0), &label, ink);
            }
        }
    }

    fn paint_offer(&self, painter: &mut Painter, one: Figure, other: Figure) {
        let size = (self.offer.h - LINE).min(self.tiles.size.x);
        let (wide, sign_wide) = ((size * painter.stretch()).round(), size.max(7.0));
        let mut sum = self.offer.centred(3.0 * wide + 2.0 * sign_wide, size).on_lines();
        if painter.is_sketch() {
            sum = self.offer.centred(3.0 * self.tiles.size.x + 2.0 * sign_wide, 3.0 * LINE).on_lines();
        }
        let wide = (sum.w - 2.0 * sign_wide) / 3.0;
        for (shape, sign) in [(one, "+"), (other, "="), (one.merged(other), "")] {
            pieces::paint(painter, sum.cut_left(wide), shape);
            let place = Area::around(sum.cut_left(sign_wide).centre(), sign_wide * 0.5, (size * 0.7).max(5.0));
            tile::lettered(painter, place, "+", sign, painter.theme.text);
        }
    }

    /// Somewhere that neither the shapes nor their pairs reach.
    fn tally_place(&self, board: Area) -> Point {
        match self.offer.is_empty() {
            false => self.offer.centre() - at(0.0, LINE),
            true if self.is_one_line() => board.point(0.5, 1.0) - at(0.0, LINE),
            true => self.goals.point(0.5, 1.0),
        }
    }

    /// Joins two circles from above. On several lines there is no room for that, so each pair has a number.
    fn paint_pair(&self, painter: &mut Painter, [one, other]: [Area; 2], number: usize) {
        if !self.is_one_line() {
            return [one, other].iter().for_each(|circle| art::note(painter, circle.centre(), &number.to_string()));
        }
        let (hint, feet) = (painter.theme.hint, [one, other].map(|circle| circle.point(0.5, 0.0)));
        let y = one.y - 1.5 * LINE;
        if painter.has_pixels() || painter.is_sketch() {
            let [from, to] = feet.map(|foot| foot - at(0.0, 0.1));
            let bend = if painter.has_pixels() { 0.8 } else { 0.0 };
            let corners = [at(from.x, y + bend), at(from.x + bend, y), at(to.x - bend, y), at(to.x, y + bend)];
            painter.lines(&[&[from][..], &corners, &[to]].concat(), 0.35, hint);
            if painter.is_sketch() {
                painter.write(corners[0], "╭", hint);
                painter.write(corners[3], "╮", hint);
            }
        } else {
            let [from, to] = feet.map(|foot| foot.x.floor());
            painter.fill(Area::new(from, y, to - from, 1.0), hint);
            [from, to].into_iter().for_each(|x| painter.fill(Area::new(x, y, 1.0, one.y - y), hint));
        }
        let words = if other.x - one.x >= 7.0 { "pair" } else { "2" };
        art::note(painter, at(feet[0].towards(feet[1], 0.5).x, y - 0.5), words);
    }
}

impl Board<Shapes> for ShapeRow {
    fn lay_out(scene: &Scene<Shapes>) -> ShapeRow {
        let (count, mut room) = (scene.game.row.len(), scene.area);
        let has_offer = count <= MOST_WITH_OFFER && room.h > 30.0;
        room.cut_lines(usize::from(room.h > 20.0));
        let goals = room.cut_top(whole_lines(room.h * 0.13).min(3.0 * LINE)).inset(2.0, 0.0);
        let offer = room.cut_bottom(if has_offer { whole_lines(room.h * 0.3) } else { 0.0 });
        // A hint joins circles from above.
        room.cut_lines(if count > MOST_WITH_OFFER { 1 } else { 2 });
        let largest = if scene.output.is_sketch() { at(7.0, 6.0) } else { at(24.0, 24.0 / scene.output.stretch()) };
        let caption = if count > MOST_WITH_OFFER && !scene.output.is_sketch() { LINE } else { 2.0 * LINE };
        ShapeRow { goals, tiles: Tiles::fitting(room.inset(2.0, 0.0), count, largest, 4.0, caption), offer }
    }

    fn paint(&self, scene: &Scene<Shapes>, painter: &mut Painter) {
        self.paint_goals(scene, painter);
        if self.is_one_line() && !painter.has_few_colours() && !painter.is_sketch() {
            tile::socket(painter, self.surround(Area { h: self.tiles.size.y, ..self.tiles.area }, painter));
        }
        if let Some((last, t)) = scene.moving() {
            return self.paint_merge(scene, painter, last.before, *last.mv, t);
        }
        if let Some(&left) = scene.preview() {
            self.paint_choice(scene, painter, left);
            if !self.offer.is_empty() {
                self.paint_offer(painter, scene.now()[left - 1], scene.now()[left]);
            }
        }
        self.paint_row(scene, painter);
    }

    fn paint_reason(&self, scene: &Scene<Shapes>, _: &Shapes, painter: &mut Painter, t: f32) {
        self.paint(scene, painter);
        painter.faded(t, |painter| {
            art::note(painter, self.tally_place(scene.area), &reason::tally(scene.now()));
            let circles = scene.now().iter().enumerate().filter(|(_, shape)| **shape == Figure::Circle);
            let circles: Vec<Area> =
                circles.map(|(place, _)| self.slot(scene.game, scene.now().len(), place)).collect();
            for (pair, number) in circles.chunks(2).zip(1..) {
                match *pair {
                    [one, other] => self.paint_pair(painter, [one, other], number),
                    _ if self.is_one_line() => art::note(painter, pair[0].point(0.5, 0.0) - at(0.0, LINE), "odd"),
                    _ => art::note(painter, pair[0].centre(), "odd"),
                }
            }
        });
    }

    fn print(scene: &Scene<Shapes>, painter: &mut Painter) {
        paper::print(scene, painter);
    }

    fn paper_room(scene: &Scene<Shapes>) -> Point {
        paper::room(scene)
    }

    fn paper_advice(scene: &Scene<Shapes>) -> String {
        paper::advice(scene)
    }

    fn arrows(&self, _: &Scene<Shapes>) -> Arrows {
        Arrows::Lanes { more: Dir::Right, lane: "", amount: "which pair" }
    }

    /// The seam between the two.
    fn spot(&self, scene: &Scene<Shapes>, &left: &usize) -> Option<Area> {
        Some(self.slot(scene.game, scene.now().len(), left - 1).shifted(at(self.tiles.pitch.x / 2.0, 0.0)))
    }
}
