//! The number on a panel, a keypad of factors, and a gauge.

use super::gauge::Gauge;
use super::paper;
use super::rules::Multiply;
use crate::boards::art::{numerals, panel, tile};
use crate::boards::tiles::{Tiles, whole_lines};
use crate::boards::{Board, Scene};
use crate::draw::{Area, Ink, LINE, Painter, Point, Rgb, at, ease};

/// With a larger factor than this, the keys are narrower, so that they can be taller.
const MOST_WIDE_KEYS: u64 = 12;

pub struct Thermometer {
    gauge: Gauge,
    panel: Area,
    number: Area,
    /// Under the number, for the move in view.
    sum: Area,
    keys: Tiles,
}

impl Thermometer {
    /// All but the gauge's scale.
    fn paint_unscaled(&self, scene: &Scene<Multiply>, painter: &mut Painter) {
        let climbing =
            scene.moving().map(|(last, t)| *last.before as f64 * (*last.mv as f64).powf(ease::smooth(t).into()));
        self.gauge.paint(scene, painter, climbing.unwrap_or(*scene.now() as f64));
        let shown = climbing.map_or(*scene.now(), |level| level as u64);
        painter.on_dark(|painter| self.paint_panel(scene, painter, shown));
        for factor in 2..=scene.game.most {
            let chosen = (scene.preview() == Some(&factor)).then(|| painter.theme.player(scene.to_move()));
            let key = self.keys.tile(factor as usize - 2);
            tile::key(painter, key, &format!("×{factor}"), &format!("×{}", scene.game.most), chosen);
        }
    }

    fn paint_panel(&self, scene: &Scene<Multiply>, painter: &mut Painter, shown: u64) {
        let (theme, now, digits) = (painter.theme, *scene.now(), shown.to_string());
        panel::panel(painter, self.panel);
        match painter.font(&now.to_string(), self.number.w, self.number.h) {
            _ if painter.is_sketch() => numerals::number(painter, self.number, shown, theme.gold),
            _ if !painter.has_pixels() => tile::lettered(painter, self.number, &now.to_string(), &digits, theme.gold),
            Some(font) => font.emboss(painter, self.number.centre(), &digits, Rgb::WHITE, theme.gold),
            None => painter.label(self.number.centre(), &digits, Ink::bold(theme.gold)),
        }
        if let Some(factor) = scene.preview() {
            let sum = |factor: u64| format!("×{factor} = {}", now * factor);
            tile::lettered(painter, self.sum, &sum(scene.game.most), &sum(*factor), theme.player(scene.to_move()));
        }
    }
}

impl Board<Multiply> for Thermometer {
    fn lay_out(scene: &Scene<Multiply>) -> Thermometer {
        let mut room = scene.area.inset(2.0, LINE);
        let gauge = Gauge::cut_from(&mut room, scene.game, scene.output.stretch());
        let (is_sketch, has_many) = (scene.output.is_sketch(), scene.game.most > 6);
        let share = if has_many { if is_sketch { 0.4 } else { 0.48 } } else { 0.3 };
        let pad = room.cut_bottom(whole_lines(room.h * share));
        let largest = match scene.game.most {
            _ if is_sketch => at(12.0, 6.0),
            ..=MOST_WIDE_KEYS => at(22.0, 13.0),
            _ => at(16.0, 13.0),
        };
        let keys = Tiles::fitting(pad, scene.game.most as usize - 1, largest, 14.0, 0.0);
        room.cut_bottom(if room.h >= 10.0 { LINE } else { 0.0 });
        let panel = if keys.area.w > room.w * 0.75 { Area { x: keys.area.x, w: keys.area.w, ..room } } else { room };
        let (number, sum) = if scene.output.has_pixels() {
            let mut inside = panel.inset(2.0, panel.h * 0.15);
            let sum = inside.cut_bottom(inside.h * 0.22);
            (Area { h: inside.h * 0.85, ..inside }, sum)
        } else {
            let mut inside = panel.inset(2.0, LINE);
            let sum = inside.cut_bottom(if inside.h >= 20.0 && !is_sketch { 3.0 * LINE } else { LINE });
            inside.cut_bottom(if is_sketch { 0.0 } else { 1.0 });
            (inside, sum)
        };
        // The last number has no sum under it.
        let drop = if *scene.now() > scene.game.limit { (panel.centre().y - number.centre().y).floor() } else { 0.0 };
        Thermometer { gauge, panel, number: number.shifted(at(0.0, drop)), sum, keys }
    }

    fn paint(&self, scene: &Scene<Multiply>, painter: &mut Painter) {
        self.paint_unscaled(scene, painter);
        self.gauge.paint_scale(painter);
    }

    fn paint_reason(&self, scene: &Scene<Multiply>, _: &Multiply, painter: &mut Painter, t: f32) {
        self.paint_unscaled(scene, painter);
        painter.faded(t, |painter| self.gauge.paint_safe(scene, painter));
    }

    fn print(scene: &Scene<Multiply>, painter: &mut Painter) {
        paper::print(scene, painter);
    }

    fn paper_room(scene: &Scene<Multiply>) -> Point {
        paper::room(scene)
    }

    fn paper_advice(_: &Scene<Multiply>) -> String {
        "After each move, write down the new number.".into()
    }

    fn spot(&self, _: &Scene<Multiply>, factor: &u64) -> Option<Area> {
        Some(self.keys.tile(*factor as usize - 2))
    }

    fn hit(&self, scene: &Scene<Multiply>, pointer: Point) -> Option<u64> {
        self.keys.place_at(pointer, scene.game.most as usize - 1).map(|place| place as u64 + 2)
    }
}
