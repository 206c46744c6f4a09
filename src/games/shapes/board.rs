//! Squares and circles that slide together and merge.

use super::rules::{Figure, Shapes};
use crate::boards::art::{coin, tile};
use crate::boards::tiles::{Tiles, whole_lines};
use crate::boards::{Arrows, Board, Scene, art};
use crate::draw::{Area, Dir, Ink, LINE, Painter, Ramp, Rgb, at, ease};
use crate::engine::Player;

pub struct ShapeRow {
    goals: Area,
    tiles: Tiles,
    /// Where the result of the move in view is shown.
    offer: Area,
}

/// Each shape has the colour of the player who wants it.
fn paint_shape(painter: &mut Painter, area: Area, shape: Figure) {
    let area = Area::around(area.centre(), area.w.min(area.h), area.w.min(area.h));
    if shape == Figure::Circle {
        painter.shadow(area.shifted(at(0.1, 0.14) * area.w));
        return coin::ball(painter, area, &Ramp::of(painter.theme.player(Player::Two)));
    }
    let (ramp, corner) = (Ramp::of(painter.theme.player(Player::One)), area.corner().round());
    let area = Area::new(corner.x, corner.y, area.w.round(), area.h.round());
    let bevel = (area.w / 8.0).round();
    if painter.is_mono() {
        return painter.fill(area, Rgb::WHITE);
    }
    painter.fill(area.shifted(at(1.0, 1.0)), Rgb::BLACK.alpha(0.3));
    painter.shade(area, |point| {
        let (near, far) =
            ((point.x - area.x).min(point.y - area.y), (area.right() - point.x).min(area.bottom() - point.y));
        ramp.lit(if near.min(far) > bevel {
            0.64
        } else if near < far {
            0.92
        } else {
            0.3
        })
        .into()
    });
}

impl ShapeRow {
    /// A row that fits on one line stays in the middle as it shrinks.
    fn slot(&self, game: &Shapes, count: usize, place: usize) -> Area {
        let missing = if self.tiles.across >= game.row.len() { game.row.len() - count } else { 0 };
        self.tiles.tile(place).shifted(at((missing as f32 * self.tiles.pitch.x / 2.0).floor(), 0.0))
    }
}

impl Board<Shapes> for ShapeRow {
    fn lay_out(scene: &Scene<Shapes>) -> ShapeRow {
        let mut room = scene.area.inset(0.0, if scene.area.h > 30.0 { 2.0 } else { 0.0 });
        let goals = room.cut_top(whole_lines(room.h * 0.16)).inset(2.0, 0.0);
        let offer = room.cut_bottom(if scene.game.row.len() > 20 { 0.0 } else { whole_lines(room.h * 0.32) });
        ShapeRow {
            goals,
            tiles: Tiles::fitting(room.inset(1.0, 0.0), scene.game.row.len(), at(24.0, 24.0), 4.0, 2.0 * LINE),
            offer,
        }
    }

    fn paint(&self, scene: &Scene<Shapes>, painter: &mut Painter) {
        let (theme, game, row, mut goals) = (painter.theme, scene.game, scene.now(), self.goals);
        let size = goals.h;
        for (player, icon) in Player::BOTH.into_iter().zip([goals.cut_left(size), goals.cut_right(size)]) {
            let (shape, mut words) = (Figure::wanted_by(player), goals.centred(goals.w - 4.0, LINE).on_lines());
            paint_shape(painter, icon, shape);
            let half = if player == Player::One {
                words.cut_left(words.w / 2.0)
            } else {
                words.cut_right((words.w / 2.0).floor())
            };
            tile::goal(painter, half, player, scene.name(player), shape.name());
        }
        if let Some((last, t)) = scene.moving() {
            let met = ease::smooth(ease::phase(t, 0.0, 0.6));
            for (place, &shape) in last.before.iter().enumerate() {
                let to = place - usize::from(place >= *last.mv);
                let area = self.slot(game, last.before.len(), place).towards(self.slot(game, row.len(), to), met);
                let is_merged = to + 1 == *last.mv && t > 0.6;
                let swell = if is_merged { -area.w * 0.2 * ease::arc(ease::phase(t, 0.6, 1.0)) } else { 0.0 };
                paint_shape(painter, area.inset(swell, swell), if is_merged { row[to] } else { shape });
            }
            return;
        }
        let chosen = |place: usize| scene.preview().is_some_and(|&left| (left - 1..=left).contains(&place));
        for place in (0..row.len()).filter(|&place| chosen(place)) {
            painter.round_rect(
                self.slot(game, row.len(), place).inset(-1.0, -2.0),
                1.5,
                theme.text.alpha(if painter.is_mono() { 0.33 } else { 0.85 }),
            );
        }
        for (place, &shape) in row.iter().enumerate() {
            let slot = self.slot(game, row.len(), place);
            paint_shape(painter, slot, shape);
            art::spell(painter, slot, if shape == Figure::Circle { "O" } else { "[]" }, tile::PRINT);
            let maker = scene.last().filter(|last| *last.mv == place + 1).map(|last| theme.player(last.by));
            if self.tiles.caption > 0.0 {
                let label = format!("{}{}", if maker.is_some() { "↑" } else { "" }, place + 1);
                let ink = maker.map_or(
                    Ink { colour: if chosen(place) { theme.text } else { theme.dim }, bold: chosen(place) },
                    Ink::bold,
                );
                painter.label(slot.point(0.5, 1.0) + at(0.0, 1.5 * LINE), &label, ink);
            }
        }
        if let Some(&left) = scene.preview().filter(|_| self.offer.h >= 6.0) {
            let size = (self.offer.h - 4.0).min(self.tiles.size.x);
            let mut sum = self.offer.centred(size * 3.0 + 18.0, size);
            for (shape, sign) in [(row[left - 1], "+"), (row[left], "="), (row[left - 1].merged(row[left]), "")] {
                paint_shape(painter, sum.cut_left(size), shape);
                painter.large_as(sum.cut_left(9.0).centred(5.0, 7.0), "+", sign, theme.text);
            }
        }
    }

    fn paint_reason(&self, scene: &Scene<Shapes>, _: &Shapes, painter: &mut Painter, t: f32) {
        self.paint(scene, painter);
        painter.faded(t, |painter| {
            let circles = scene.now().iter().enumerate().filter(|(_, shape)| **shape == Figure::Circle);
            let circles: Vec<Area> =
                circles.map(|(place, _)| self.slot(scene.game, scene.now().len(), place)).collect();
            for pair in circles.chunks(2) {
                match *pair {
                    [one, other] => {
                        painter.line(one.centre(), other.centre(), 1.5, painter.theme.hint);
                        pair.iter().for_each(|circle| painter.ring(circle.inset(-1.0, -1.0), 1.2, painter.theme.hint));
                        art::note(
                            painter,
                            one.centre().towards(other.centre(), 0.5),
                            if one.w > 5.0 { "pair" } else { "2" },
                        );
                    }
                    _ => art::note(painter, pair[0].centre(), "odd"),
                }
            }
        });
    }

    fn arrows(&self, _: &Scene<Shapes>) -> Arrows {
        Arrows::Lanes { more: Dir::Right, lane: "", amount: "which pair" }
    }

    /// The seam between the two.
    fn spot(&self, scene: &Scene<Shapes>, &left: &usize) -> Option<Area> {
        Some(self.slot(scene.game, scene.now().len(), left - 1).shifted(at(self.tiles.pitch.x / 2.0, 0.0)))
    }
}
