//! A die that tips over, the four faces that it can tip to, and the total on a track.

use std::ops::RangeInclusive;

use super::cube::{Cube, pip_colour, pips};
use super::rules::{Die, PERIOD, side_faces};
use crate::boards::art::tile::{self, BONE};
use crate::boards::tiles::{Tiles, whole_lines};
use crate::boards::{Board, Scene, art};
use crate::draw::{Area, Ink, LINE, Painter, Point, Rgb, at, ease};
use crate::engine::Rules;

pub struct DieBoard {
    cube: Area,
    total: Area,
    faces: Tiles,
    track: Area,
    /// The totals on the track, and the width of each.
    totals: RangeInclusive<u64>,
    step: f32,
}

impl DieBoard {
    fn notch(&self, total: u64) -> Area {
        let along = total.clamp(*self.totals.start(), *self.totals.end()) - self.totals.start();
        Area { x: self.track.x + along as f32 * self.step, w: self.step, ..self.track }
    }

    fn paint_track(&self, scene: &Scene<Die>, painter: &mut Painter) {
        let (theme, goal, now) = (painter.theme, scene.game.goal, scene.now().total);
        let reached = now - scene.moving().map_or(0, |(last, t)| (*last.mv as f32 * (1.0 - t)).ceil() as u64);
        painter.round_rect(self.track.inset(-1.0, -1.0), 1.0, Rgb::BLACK.alpha(0.4));
        let every = if self.step >= 3.0 || goal < 1000 { 5 } else { 10 };
        for total in self.totals.clone() {
            let adder = scene.played().rev().find(|step| step.before.total < total).map(|step| step.by);
            let is_offered = total > now && scene.preview().is_some_and(|face| total <= now + face);
            let colour = match adder {
                _ if is_offered => theme.player(scene.to_move()).lighter(0.6),
                Some(by) if total <= reached => theme.player(by),
                None if total <= reached => BONE.shade,
                _ if total == goal => theme.gold,
                _ if total > goal => Rgb::hex(0x7a1f2a),
                _ => theme.on_table(if painter.has_few_colours() { 0.4 } else { 0.16 }),
            };
            let notch = self.notch(total).inset(0.0, if is_offered || total == goal { -1.0 } else { 0.0 });
            painter.fill(notch, colour.darker(if total % 2 == 0 { 0.22 } else { 0.0 }));
            let label = total.to_string();
            let is_clear = total.abs_diff(goal) as f32 * self.step > label.len() as f32 + 1.0;
            if total == goal || (total % every == 0 && is_clear) {
                let ink = if total == goal { Ink::bold(theme.gold) } else { theme.dim.into() };
                painter.label(at(notch.centre().x, self.track.bottom() + 1.5 * LINE), &label, ink);
            }
        }
    }

    fn paint_face(&self, painter: &mut Painter, area: Area, face: u64, chosen: Option<Rgb>) {
        let area = area.shifted(at(0.0, if chosen.is_some() { -1.0 } else { 0.0 }));
        if chosen.is_some() {
            painter.outline(area.inset(-1.0, -1.0), 2.0, painter.theme.text);
        }
        let (ramp, ink) = tile::key_colours(painter, chosen);
        let top = tile::block(painter, area, &ramp);
        if top.w < 7.0 || painter.is_ascii() {
            return painter.label(top.centre(), &face.to_string(), Ink::bold(ink));
        }
        let size = (top.w / 6.0).round();
        for pip in pips(face) {
            let middle = top.centred(size, size).shifted(pip * (top.w.min(top.h) * 0.26).round());
            painter.round_rect(middle, size * 0.3, if chosen.is_some() { ink } else { pip_colour(face) });
        }
    }
}

impl Board<Die> for DieBoard {
    fn lay_out(scene: &Scene<Die>) -> DieBoard {
        let (mut room, goal) = (scene.area.inset(2.0, 0.0), scene.game.goal);
        let tall = whole_lines(room.h / 18.0);
        let mut strip = room.cut_bottom(tall + if room.h > 44.0 { 3.0 * LINE } else { 2.0 * LINE });
        let step = (strip.w / (goal + 2) as f32).floor().clamp(if strip.w < 60.0 { 1.0 } else { 2.0 }, 8.0);
        let count = ((strip.w / step) as u64).min(goal + 2);
        let first = scene.now().total.saturating_sub(count / 3).clamp(1, goal + 3 - count);
        let track = strip.cut_top(tall).centred(count as f32 * step, tall);
        room = room.inset(0.0, 2.0);
        let size = room.h.min(room.w * 0.42).floor();
        let cube = room.cut_left(size + 3.0).centred(size, size);
        let total = room.cut_top(whole_lines(room.h * 0.42));
        let faces = Tiles::fitting(room.inset(1.0, 0.0), 4, at(18.0, 18.0), 2.0, LINE);
        DieBoard { cube, total, faces, track, totals: first..=first + count - 1, step }
    }

    fn paint(&self, scene: &Scene<Die>, painter: &mut Painter) {
        let (theme, now) = (painter.theme, scene.now());
        self.paint_track(scene, painter);
        let (made, tipping) = (scene.played().len(), scene.moving().map(|(_, t)| ease::smooth(t)));
        let cube = scene.played().enumerate().fold(Cube::showing(scene.game.start().top), |cube, (turn, step)| {
            cube.tipped(*step.mv, tipping.filter(|_| turn + 1 == made).unwrap_or(1.0))
        });
        let cube = scene.preview().map_or(cube, |&face| cube.tipped(face, 0.07));
        painter.shadow(Area::around(self.cube.point(0.56, 0.78), self.cube.w * 1.1, self.cube.h * 0.55));
        cube.paint(painter, self.cube.shifted(at(0.0, -self.cube.h * 0.1 * ease::arc(tipping.unwrap_or(0.0)))));
        let mut total = self.total;
        let caption = format!("The total, with {} on top", now.top);
        painter.label(
            total.cut_lines(1).centre(),
            if total.letters() > 25 { &caption } else { "The total" },
            theme.dim,
        );
        let colour = scene.last().map_or(theme.text, |last| theme.player(last.by));
        painter.large(total.inset(0.0, 1.0), &now.total.to_string(), colour);
        painter.faded(if now.total < scene.game.goal { tipping.unwrap_or(1.0) } else { 0.0 }, |painter| {
            for (place, face) in side_faces(now.top).enumerate() {
                let chosen = (scene.preview() == Some(&face)).then(|| theme.player(scene.to_move()));
                self.paint_face(painter, self.faces.tile(place), face, chosen);
                if let Some(under) = self.faces.under(place) {
                    painter.label(under, &format!("+{face}"), Ink::bold(chosen.unwrap_or(theme.text)));
                }
            }
        });
    }

    fn paint_reason(&self, scene: &Scene<Die>, _: &Die, painter: &mut Painter, t: f32) {
        self.paint(scene, painter);
        painter.faded(t, |painter| {
            let goal = scene.game.goal;
            painter.erase_text(Area { y: self.track.bottom() + LINE, h: LINE, ..scene.area });
            for total in self.totals.clone().filter(|&total| total <= goal && (goal - total).is_multiple_of(PERIOD)) {
                painter.fill(self.notch(total).inset(0.0, -1.0), painter.theme.hint);
                art::note(painter, self.notch(total).point(0.5, 1.0) + at(0.0, LINE), &total.to_string());
            }
        });
    }

    fn spot(&self, scene: &Scene<Die>, face: &u64) -> Option<Area> {
        side_faces(scene.now().top).position(|side| side == *face).map(|place| self.faces.tile(place))
    }

    fn hit(&self, scene: &Scene<Die>, pointer: Point) -> Option<u64> {
        let on_track = self.totals.clone().find(|&total| self.notch(total).inset(0.0, -1.0).contains(pointer));
        let added =
            on_track.and_then(|total| total.checked_sub(scene.now().total)).filter(|face| (1..=6).contains(face));
        added.or_else(|| side_faces(scene.now().top).nth(self.faces.place_at(pointer, 4)?))
    }
}
