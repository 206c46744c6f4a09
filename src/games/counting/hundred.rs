//! A hundred square, with the sum written out beside it.

use std::ops::RangeInclusive;

use super::rules::Counting;
use super::track::{first_row, speaker};
use crate::boards::Scene;
use crate::boards::art::tile::{BONE, PRINT};
use crate::draw::{Area, Ink, LINE, Painter, Point, Rgb, at, ease, text};
use crate::english::ending_of;

pub struct HundredSquare {
    area: Area,
    cell: Point,
    first_row: u64,
    goal: u64,
    sum: Area,
}

impl HundredSquare {
    pub fn lay_out(scene: &Scene<Counting>) -> HundredSquare {
        let (mut room, goal) = (scene.area.inset(2.0, 1.0), scene.game.goal);
        let sum = room.cut_right((room.w * if room.w < 60.0 { 0.1 } else { 0.3 }).floor()).inset(1.0, 2.0);
        // All ten rows show, even if that leaves each only one line.
        let tall = (room.lines() / 10).max(1) as f32 * LINE;
        let cell = at((room.w / 10.0).floor().min(tall * 2.0 + 1.0), tall);
        let (all, row_of) = (goal.div_ceil(10), |number: &u64| number.saturating_sub(1) / 10);
        let rows = ((room.h / tall) as u64).clamp(1, all.min(10));
        let now = row_of(scene.now());
        let first_row = first_row(now, scene.focus().map_or(now, row_of), rows, all);
        let area = room.centred(cell.x * 10.0, tall * rows as f32).shifted(at(0.0, 1.0)).on_lines();
        HundredSquare { area, cell, first_row, goal, sum }
    }

    pub fn numbers(&self) -> RangeInclusive<u64> {
        self.first_row * 10 + 1..=self.goal.min((self.first_row + (self.area.h / self.cell.y) as u64) * 10)
    }

    pub fn cell(&self, number: u64) -> Area {
        let (row, col) = (((number - 1) / 10 - self.first_row) as f32, ((number - 1) % 10) as f32);
        Area::new(self.area.x + col * self.cell.x, self.area.y + row * self.cell.y, self.cell.x, self.cell.y)
    }

    pub fn paint(&self, scene: &Scene<Counting>, painter: &mut Painter) {
        let (theme, accent) = (painter.theme, painter.theme.player(scene.to_move()));
        let unfilled = scene.moving().map_or(0.0, |(last, t)| (last.after - last.before) as f32 * (1.0 - ease::out(t)));
        let filled = scene.now() - unfilled.ceil() as u64;
        painter.round_rect(self.area.inset(-1.0, -1.0), 1.0, Rgb::hex(0x6b4526));
        for number in self.numbers() {
            let (cell, said) = (self.cell(number), speaker(scene, number).filter(|_| number <= filled));
            let paper = match said {
                Some((by, is_total)) => theme.player(by).lighter(if is_total { 0.0 } else { 0.4 }),
                None if scene.preview() == Some(&number) => accent.darker(0.6),
                None if number > filled && scene.preview().is_some_and(|&to| number < to) => accent.darker(0.35),
                None if number == self.goal => theme.gold,
                None => BONE.lit(0.72),
            };
            painter.fill(cell, paper.darker(if (number + (number - 1) / 10) % 2 == 0 { 0.09 } else { 0.0 }));
            let is_offered = number > filled && scene.preview().is_some_and(|&to| number <= to);
            let (label, ink) = (ending_of(number, cell.letters()), if is_offered { Rgb::WHITE } else { PRINT });
            let label = match said {
                Some((by, true)) if text::width(&label) + 2 <= cell.letters() => {
                    [format!("({label})"), format!("[{label}]")][by.index()].clone()
                }
                _ => label,
            };
            let is_bold = is_offered || said.is_some_and(|(_, is_total)| is_total);
            painter.label(cell.centre() - at(0.0, 0.5), &label, Ink { colour: ink, bold: is_bold });
        }
        self.paint_sum(scene, painter);
    }

    /// The move about to be made, or else the last one, as a column sum.
    fn paint_sum(&self, scene: &Scene<Counting>, painter: &mut Painter) {
        let offered = scene.preview().map(|&to| (*scene.now(), to, scene.to_move()));
        let sum = offered.or(scene.last().map(|last| (*last.before, *last.after, last.by)));
        let (theme, before) = (painter.theme, sum.map_or(*scene.now(), |sum| sum.0));
        let lines = match sum {
            Some((_, after, _)) => [before.to_string(), format!("+{}", after - before), after.to_string()],
            None => [before.to_string(), "+?".into(), String::new()],
        };
        let widest = "8".repeat(self.goal.to_string().len().max(self.goal.min(scene.game.most).to_string().len() + 1));
        let font = painter.font(&widest, self.sum.w, self.sum.h / 3.0 - 3.0);
        let pitch = font.map_or(2.0 * LINE, |font| (font.height() * 1.4).round());
        let width = font.and_then(|font| font.width(&widest)).unwrap_or(widest.len() as f32);
        let mut column = self.sum.centred(width, pitch * 3.0);
        let colour = sum.map_or(theme.dim, |(.., by)| theme.player(by));
        painter.fill(Area::new(column.x - 1.0, column.y + 2.0 * pitch, width + 2.0, 1.0), theme.text);
        for (line, (colour, drop)) in lines.iter().zip([(theme.text, 0.0), (colour, 0.0), (theme.gold, 2.0)]) {
            let row = column.cut_top(pitch).shifted(at(0.0, drop));
            match font {
                Some(font) => font.draw(
                    painter,
                    row.point(1.0, 0.5) - at(font.width(line).unwrap_or(0.0) / 2.0, 0.0),
                    line,
                    colour,
                ),
                None => _ = painter.write_right(row, line, Ink::bold(colour)),
            }
        }
    }
}
