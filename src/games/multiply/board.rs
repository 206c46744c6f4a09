//! The number, a keypad of factors, and a gauge that climbs towards the limit. The gauge is logarithmic, so a factor
//! always adds the same height.

use super::rules::Multiply;
use crate::boards::art::{coin, tile};
use crate::boards::tiles::{Tiles, whole_lines};
use crate::boards::{Board, Scene, art};
use crate::draw::{Area, Ink, LINE, Painter, Point, Ramp, Rgb, at, ease};
use crate::english::grouped;

const GLASS: Ramp = Ramp::hex([0x0d1626, 0x4a5f7e, 0x9db4d3, 0xf0f8ff]);
const MERCURY: Ramp = Ramp::hex([0x6e0f1a, 0xb81f28, 0xee4a3c, 0xffc0a8]);

/// The share of the tube that is below the limit.
const LIMIT_AT: f32 = 0.86;

pub struct Thermometer {
    tube: Area,
    bulb: Area,
    number: Area,
    sum: Area,
    keys: Tiles,
}

impl Thermometer {
    /// The part of the tube between two numbers.
    fn between(&self, game: &Multiply, low: f64, high: f64) -> Area {
        let share = |number: f64| (number.ln() / (game.limit as f64 + 0.5).ln()) as f32 * LIMIT_AT;
        let [low, high] = [low, high].map(|number| self.tube.bottom() - share(number).min(1.0) * self.tube.h);
        Area::new(self.tube.x, high, self.tube.w, low - high)
    }

    fn paint_gauge(&self, scene: &Scene<Multiply>, painter: &mut Painter, level: f64) {
        let (game, theme) = (scene.game, painter.theme);
        let column = Area { h: self.tube.h + self.bulb.h / 2.0, ..self.tube };
        painter.round_rect(column.inset(-1.0, -1.0), column.w / 2.0, GLASS.base);
        painter.ellipse(self.bulb.inset(-1.0, -1.0), GLASS.base);
        painter.round_rect(column, column.w / 2.0 - 1.0, GLASS.deep);
        let liquid = |painter: &mut Painter, part: Area, ramp: &Ramp| {
            painter.shade(part, |point| ramp.lit(0.88 - 0.8 * ((point.x - part.x) / part.w - 0.25).abs()).into());
        };
        if let Some(factor) = scene.preview() {
            let rise = self.between(game, level, level * *factor as f64);
            let accent = theme.player(scene.to_move());
            painter.shade(rise, |point| {
                accent.alpha(if ((point.x + point.y) as u32).is_multiple_of(3) { 0.85 } else { 0.3 })
            });
        }
        liquid(painter, Area { y: self.tube.bottom(), h: self.bulb.h / 2.0, ..self.tube }, &MERCURY);
        coin::ball(painter, self.bulb, &MERCURY);
        liquid(painter, self.between(game, 1.0, game.from as f64), &MERCURY);
        for step in scene.played() {
            let part = self.between(game, *step.before as f64, level.min(*step.after as f64));
            liquid(painter, part, &Ramp::of(theme.player(step.by)));
        }
        let mut free_below = f32::MAX;
        let limit = self.between(game, 1.0, game.limit as f64 + 0.5).y;
        for mark in (0..13).map(|power| 10u64.pow(power)).filter(|&mark| mark < game.limit) {
            let y = self.between(game, 1.0, mark as f64).y;
            if y < free_below && y > limit + 2.0 * LINE {
                painter.fill(Area::new(self.tube.right() + 1.0, y, 2.0, 1.0), GLASS.base);
                painter.write(at(self.tube.right() + 4.0, y), &grouped(mark), theme.dim);
                free_below = y - 2.0 * LINE;
            }
        }
        painter.fill(Area::new(self.tube.x - 3.0, limit - 0.5, self.tube.w + 6.0, 1.0), theme.gold);
        painter.write(at(self.tube.right() + 4.0, limit), &grouped(game.limit), Ink::bold(theme.gold));
        if level > game.limit as f64 {
            painter.star(self.tube.point(0.5, 0.04), self.tube.w * 0.9, theme.gold);
        }
    }
}

impl Board<Multiply> for Thermometer {
    fn lay_out(scene: &Scene<Multiply>) -> Thermometer {
        let mut room = scene.area.inset(2.0, 2.0);
        let wide = (room.h / 7.0).round().clamp(3.0, 10.0);
        let mut gauge = room.cut_left(wide * 2.0 + 3.0 + grouped(scene.game.limit).len() as f32);
        let bulb = Area::new(gauge.x + 1.0, gauge.bottom() - wide - 4.0, wide + 4.0, wide + 4.0);
        gauge.cut_bottom(bulb.h);
        let pad = room.cut_bottom(whole_lines(room.h * if scene.game.most > 6 { 0.48 } else { 0.3 }));
        let keys = Tiles::fitting(pad, scene.game.most as usize - 1, at(22.0, 12.0), 14.0, 0.0);
        room.cut_bottom(LINE);
        let sum = room.cut_bottom(if room.h >= 24.0 { 8.0 } else { LINE });
        Thermometer { tube: Area { x: bulb.x + 2.0, w: wide, ..gauge }, bulb, number: room.inset(1.0, 0.0), sum, keys }
    }

    fn paint(&self, scene: &Scene<Multiply>, painter: &mut Painter) {
        let (theme, now) = (painter.theme, *scene.now());
        let climbing =
            scene.moving().map(|(last, t)| *last.before as f64 * (*last.mv as f64).powf(ease::smooth(t).into()));
        self.paint_gauge(scene, painter, climbing.unwrap_or(now as f64));
        let shown = climbing.map_or(now, |level| level as u64).to_string();
        match painter.font(&now.to_string(), self.number.w, self.number.h) {
            Some(font) => font.emboss(painter, self.number.centre(), &shown, Rgb::WHITE, theme.gold),
            None => painter.label(self.number.centre(), &shown, Ink::bold(theme.gold)),
        }
        let accent = theme.player(scene.to_move());
        if let Some(factor) = scene.preview() {
            let sum = |factor: u64| format!("×{factor} = {}", now * factor);
            painter.large_as(self.sum.inset(0.0, 0.5), &sum(scene.game.most), &sum(*factor), accent);
        }
        for factor in 2..=scene.game.most {
            let (area, chosen) =
                (self.keys.tile(factor as usize - 2), (scene.preview() == Some(&factor)).then_some(accent));
            tile::key(painter, area, &format!("×{factor}"), &format!("×{}", scene.game.most), chosen);
        }
    }

    fn paint_reason(&self, scene: &Scene<Multiply>, _: &Multiply, painter: &mut Painter, t: f32) {
        self.paint(scene, painter);
        painter.faded(t, |painter| {
            let mut free_from = 0.0;
            for safe in scene.game.safe_stretches().take_while(|safe| safe.end() >= scene.now()) {
                let part = self.between(scene.game, *safe.start() as f64 - 0.5, *safe.end() as f64 + 0.5);
                painter.fill(Area { h: part.h.max(1.0), ..part.inset(-1.0, 0.0) }, painter.theme.hint);
                let words = format!("{}-{}", safe.start(), safe.end());
                if part.y >= free_from && words.len() < 16 {
                    art::note(painter, at(part.right() + 3.0 + words.len() as f32 / 2.0, part.centre().y), &words);
                    free_from = part.y + 2.0 * LINE;
                }
            }
        });
    }

    fn spot(&self, _: &Scene<Multiply>, factor: &u64) -> Option<Area> {
        Some(self.keys.tile(*factor as usize - 2))
    }

    fn hit(&self, scene: &Scene<Multiply>, pointer: Point) -> Option<u64> {
        self.keys.place_at(pointer, scene.game.most as usize - 1).map(|place| place as u64 + 2)
    }
}
