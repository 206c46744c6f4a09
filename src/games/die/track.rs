//! The total, as a row of notches that fills up towards the goal.

use std::ops::RangeInclusive;

use super::rules::Die;
use crate::boards::Scene;
use crate::boards::art::material::BONE;
use crate::boards::art::{self, players, tile};
use crate::draw::{Area, Brush, Ink, LINE, Painter, Ramp, Rgb, at};
use crate::engine::Player;

/// How many totals past the goal are shown.
const BEYOND: u64 = 2;
const BUST: Rgb = Rgb::hex(0xb8303c);

pub struct Track {
    area: Area,
    pub totals: RangeInclusive<u64>,
    /// The width of each.
    step: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Notch {
    Rolled,
    Added(Player),
    Offered(Player),
    Empty,
    Goal,
    Beyond,
}

impl Track {
    /// The line under the area is for its numbers.
    pub fn lay_out(scene: &Scene<Die>, area: Area) -> Track {
        let all = scene.game.goal + BEYOND;
        let step = (area.w / all as f32).clamp(if area.w < 60.0 { 1.0 } else { 2.0 }, 8.0);
        let step = if scene.output.has_pixels() { step } else { step.floor() };
        let count = (((area.w + 0.01) / step) as u64).clamp(1, all);
        let first = scene.now().total.saturating_sub(count / 3).clamp(1, all + 1 - count);
        Track { area: area.centred(count as f32 * step, area.h), totals: first..=first + count - 1, step }
    }

    pub fn notch(&self, total: u64) -> Area {
        Area { x: self.area.x + (total - self.totals.start()) as f32 * self.step, w: self.step, ..self.area }
    }

    pub fn paint(&self, scene: &Scene<Die>, painter: &mut Painter) {
        let (theme, goal, now) = (painter.theme, scene.game.goal, scene.now().total);
        let reached = now - scene.moving().map_or(0, |(last, t)| (*last.mv as f32 * (1.0 - t)).ceil() as u64);
        if painter.has_pixels() {
            tile::socket(painter, self.area.inset(-0.6, -0.1));
        }
        let every = if self.step >= 3.0 || goal < 1000 { 5 } else { 10 };
        for total in self.totals.clone() {
            let notch = match scene.played().rev().find(|step| step.before.total < total) {
                _ if total > now && scene.preview().is_some_and(|face| total <= now + face) => {
                    Notch::Offered(scene.to_move())
                }
                Some(step) if total <= reached => Notch::Added(step.by),
                None if total <= reached => Notch::Rolled,
                _ if total == goal => Notch::Goal,
                _ if total > goal => Notch::Beyond,
                _ => Notch::Empty,
            };
            self.paint_notch(painter, total, notch);
            let label = total.to_string();
            let is_clear = total.abs_diff(goal) as f32 * self.step > label.len() as f32 + 1.0;
            if total == goal || (total % every == 0 && is_clear) {
                let ink = if total == goal { Ink::bold(theme.gold) } else { theme.dim.into() };
                painter.label(self.notch(total).point(0.5, 1.0) + at(0.0, LINE / 2.0), &label, ink);
            }
        }
    }

    fn paint_notch(&self, painter: &mut Painter, total: u64, notch: Notch) {
        let (area, theme) = (self.notch(total), painter.theme);
        let (colour, symbol) = match notch {
            Notch::Rolled => (BONE.shade, "="),
            Notch::Added(by) => (theme.player(by), players::symbol(by)),
            Notch::Offered(by) => (theme.player(by).lighter(if painter.is_sketch() { 0.0 } else { 0.6 }), "+"),
            Notch::Empty => {
                (theme.on_table(if painter.has_few_colours() || painter.is_sketch() { 0.4 } else { 0.16 }), ".")
            }
            Notch::Goal => (theme.gold, "!"),
            Notch::Beyond => (BUST, "x"),
        };
        if painter.is_sketch() {
            return painter.label(area.point(0.5, 1.0) - at(0.0, LINE / 2.0), symbol, Ink::bold(colour));
        }
        if !painter.has_pixels() {
            let sunk = if matches!(notch, Notch::Offered(_) | Notch::Goal) { 0.0 } else { area.h / 4.0 };
            let bar = Area { y: area.y + sunk, h: area.h - sunk, ..area };
            return painter.fill(bar, colour.darker(if total.is_multiple_of(2) { 0.22 } else { 0.0 }));
        }
        let (bead, ramp) = (area.inset(area.w * 0.07, area.h * 0.13), Ramp::of(colour));
        let radius =
            bead.w * if matches!(notch, Notch::Added(Player::Two) | Notch::Offered(Player::Two)) { 0.14 } else { 0.5 };
        match notch {
            Notch::Empty => painter.disc(area.centre(), area.w * 0.16, theme.on_table(0.3)),
            Notch::Goal => painter.star(area.centre(), (area.w * 0.62).min(area.h * 0.5), colour),
            Notch::Beyond => {
                let cross = painter.circle(area.centre(), area.w * 0.2);
                for side in [0.0, 1.0] {
                    painter.line(cross.point(side, 0.0), cross.point(1.0 - side, 1.0), area.w * 0.15, theme.warn);
                }
            }
            Notch::Offered(by) => {
                painter.round_rect(bead, radius, theme.player(by).alpha(0.3));
                painter.frame(bead, radius, bead.w * 0.13, theme.player(by));
            }
            Notch::Rolled | Notch::Added(_) => {
                let shades = [(0.0, ramp.base), (0.25, ramp.shine), (0.5, ramp.base), (1.0, ramp.shade)];
                painter.round_rect(bead, radius, Brush::linear(bead.corner(), bead.point(0.0, 1.0), shades));
            }
        }
    }

    /// Lights some totals, given in order. Their numbers take the place of the others', where there is room.
    pub fn light(&self, painter: &mut Painter, totals: impl IntoIterator<Item = u64>) {
        painter.erase_text(Area { y: self.area.bottom(), h: LINE, ..self.area.inset(-4.0, 0.0) });
        let mut totals: Vec<u64> = totals.into_iter().filter(|total| self.totals.contains(total)).collect();
        totals.dedup();
        let mut free_from = f32::MIN;
        for total in totals {
            let (notch, hint) = (self.notch(total), painter.theme.hint);
            if painter.has_pixels() {
                painter.round_rect(notch, notch.w * 0.3, hint);
                painter.star(notch.centre(), notch.w.min(notch.h) * 0.45, painter.theme.page);
            } else {
                painter.fill(notch, hint);
                painter.label(notch.centre(), "★", Ink::bold(painter.theme.page));
            }
            let (foot, number) = (notch.point(0.5, 1.0), total.to_string());
            if foot.x >= free_from {
                art::note(painter, foot, &number);
                free_from = foot.x + number.len() as f32 + 2.0;
            }
        }
    }
}
