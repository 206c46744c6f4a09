//! A hundred square, with the sum written out beside it.

use std::ops::RangeInclusive;

use super::column_sum;
use super::rules::Counting;
use super::track::{first_row, is_offered, speaker};
use crate::boards::Scene;
use crate::boards::art::material::{BONE, PRINT, WOOD};
use crate::boards::art::{players, slate};

use crate::draw::{Area, Brush, Ink, LINE, Painter, Point, Ramp, Rgb, at, ease, text};
use crate::engine::Player;
use crate::english::ending_of;

/// With less width than this, the square has it all.
const ROOM_FOR_SLATE: f32 = 60.0;
/// In real pixels, a row any lower would have no cell's centre of its own.
const LEAST_ROW: f32 = LINE;

pub struct HundredSquare {
    area: Area,
    cell: Point,
    first_row: u64,
    rows: u64,
    goal: u64,
    slate: Option<Area>,
}

/// What there is to show of one number.
#[derive(Clone, Copy, PartialEq)]
enum Square {
    Blank,
    Goal,
    /// By whom, and whether it is the total that they make.
    Said(Player, bool),
    Offered(Player, bool),
}

impl HundredSquare {
    pub fn lay_out(scene: &Scene<Counting>) -> HundredSquare {
        let (is_fine, goal) = (scene.output.has_pixels(), scene.game.goal);
        let mut room =
            if is_fine { scene.area.inset(3.0, 0.6 + scene.area.h * 0.03) } else { scene.area.inset(2.0, 0.0) };
        let beside = (room.w >= ROOM_FOR_SLATE).then(|| room.cut_right((room.w * 0.3).floor()));
        let digits = goal.to_string().len().clamp(3, 6) as f32;
        // In cells the top and bottom rows may give up their margins, so that all ten have two lines at 80×24.
        let (tall, spill) = match is_fine {
            true => ((room.h / 10.0).max(LEAST_ROW), 0.01),
            false => {
                let tall = (room.lines().saturating_sub(1) / 9).clamp(1, (room.lines() / 10).max(2)) as f32 * LINE;
                (tall, tall - LINE)
            }
        };
        let wide =
            (room.w / 10.0).min((tall * scene.output.stretch()).max(if is_fine { digits * 1.5 } else { digits + 2.0 }));
        let cell = at(if is_fine { wide } else { wide.floor() }, tall);
        let (all, row_of) = (goal.div_ceil(10), |number: &u64| number.saturating_sub(1) / 10);
        let rows = (((room.h + spill) / tall) as u64).clamp(1, all.min(10));
        let now = row_of(scene.now());
        let first_row = first_row(now, scene.focus().map_or(now, row_of), rows, all);
        let mut area = Area::around(room.centre(), cell.x * 10.0, tall * rows as f32);
        if !is_fine {
            let first_line = Area::new(area.x, area.y + (tall - LINE) / 2.0, 0.0, 0.0).on_lines();
            (area.x, area.y) = (first_line.x, first_line.y - (tall - LINE) / 2.0);
        }
        let slate = beside.map(|beside| beside.shifted(at(((area.right() - room.right()) / 2.0).round() + 1.0, 0.0)));
        let slate = slate.map(|slate| slate.centred(slate.w - 2.0, (slate.h - 4.0).min(slate.w * 1.5).floor()));
        HundredSquare { area, cell, first_row, rows, goal, slate }
    }

    pub fn numbers(&self) -> RangeInclusive<u64> {
        self.first_row * 10 + 1..=self.goal.min((self.first_row + self.rows) * 10)
    }

    pub fn cell(&self, number: u64) -> Area {
        let (row, col) = (((number - 1) / 10 - self.first_row) as f32, ((number - 1) % 10) as f32);
        Area::new(self.area.x + col * self.cell.x, self.area.y + row * self.cell.y, self.cell.x, self.cell.y)
    }

    /// `is_starred` tells the numbers that a hint lights, and `t` how far it has unfolded.
    pub fn paint(&self, scene: &Scene<Counting>, painter: &mut Painter, is_starred: impl Fn(u64) -> bool, t: f32) {
        let unfilled = scene.moving().map_or(0.0, |(last, t)| (last.after - last.before) as f32 * (1.0 - ease::out(t)));
        let filled = scene.now() - unfilled.ceil() as u64;
        self.paint_frame(painter, scene.area);
        for number in self.numbers() {
            let square = match speaker(scene, number).filter(|_| number <= filled) {
                Some((by, is_total)) => Square::Said(by, is_total),
                None if is_offered(scene, number) => Square::Offered(scene.to_move(), scene.preview() == Some(&number)),
                None if number == self.goal => Square::Goal,
                None => Square::Blank,
            };
            let lit = if is_starred(number) { t } else { 0.0 };
            if painter.has_pixels() {
                self.paint_tile(painter, number, square, lit);
            } else {
                self.paint_cell(painter, number, square, lit);
            }
        }
        self.slate.into_iter().for_each(|area| column_sum::paint(scene, painter, area));
    }

    fn paint_frame(&self, painter: &mut Painter, within: Area) {
        let rim = if painter.has_pixels() { 0.3 + self.cell.y * 0.17 } else { 1.0 };
        let outside = self.area.inset(-rim, -rim);
        if painter.is_sketch() {
            let outside = outside.inset(0.0, -1.0);
            if within.holds(outside) {
                painter.outline(outside, 0.0, painter.theme.dim);
            }
        } else {
            slate::framed(painter, outside, rim, WOOD.deep);
        }
    }

    fn colours(painter: &Painter, square: Square, lit: f32) -> (Rgb, Rgb) {
        let theme = painter.theme;
        let (paper, ink) = match square {
            Square::Said(by, is_total) => (
                theme.wash(theme.player(by)).lighter(if is_total || painter.has_few_colours() { 0.0 } else { 0.45 }),
                PRINT,
            ),
            Square::Offered(by, is_total) => (theme.player(by).darker(if is_total { 0.6 } else { 0.35 }), Rgb::WHITE),
            Square::Goal => (Rgb::hex(0xffc857), PRINT),
            Square::Blank => (BONE.base, PRINT),
        };
        if matches!(square, Square::Offered(..)) { (paper, ink) } else { (paper.mix(theme.wash(theme.hint), lit), ink) }
    }

    fn paint_tile(&self, painter: &mut Painter, number: u64, square: Square, lit: f32) {
        let (gap, (paper, ink)) = (self.cell.y * 0.04, Self::colours(painter, square, lit));
        let (place, radius) = (self.cell(number).inset(gap, gap), self.cell.y * 0.14);
        let face = Area { h: place.h - 1.6 * gap, ..place };
        painter.round_rect(place, radius, Ramp::of(paper).shade);
        painter.round_rect(face, radius, Brush::down(face, paper.lighter(0.25), paper));
        match square {
            Square::Said(by, true) => {
                players::mark(painter, face.inset(gap * 0.5, gap * 0.5), by, Ramp::of(paper).deep);
                players::mark(painter, face.inset(gap * 1.8, gap * 1.8), by, paper.lighter(0.2));
            }
            Square::Offered(_, true) => painter.frame(place, radius, 1.6 * gap, Rgb::WHITE),
            _ => {}
        }
        let label = ending_of(number, self.cell.x as usize);
        let usual = painter.typeface((self.cell.y * 0.42).min(0.9 + self.cell.y * 0.22).max(1.2));
        let squeeze = (face.w * (0.84 - 0.12 * lit) / usual.width(&label).unwrap_or(1.0)).min(1.0);
        painter.typeface(usual.height() * squeeze).draw(painter, face.centre(), &label, ink);
        if lit > 0.0 {
            painter.star(face.point(0.1, 0.14), face.h * 0.2 * lit, ink);
        }
    }

    fn paint_cell(&self, painter: &mut Painter, number: u64, square: Square, lit: f32) {
        let (cell, theme, (paper, ink)) = (self.cell(number), painter.theme, Self::colours(painter, square, lit));
        let digits = ending_of(number, cell.letters().saturating_sub(1).max(3));
        let (brackets, accent) = match square {
            Square::Said(by, true) => (players::brackets(by), theme.player(by)),
            Square::Said(by, false) => (["", ""], theme.player(by)),
            Square::Offered(by, is_total) => (if is_total { ["›", "‹"] } else { ["", ""] }, theme.player(by)),
            Square::Goal => (["", if painter.is_sketch() { "!" } else { "" }], theme.gold),
            Square::Blank => (["", ""], theme.text),
        };
        let [before, after] = if lit > 0.0 { ["★", brackets[1]] } else { brackets };
        let choices = [format!("{before}{digits}{after}"), format!("{before}{digits}")];
        let label = choices.into_iter().find(|label| text::width(label) <= cell.letters()).unwrap_or(digits.clone());
        let is_bold = lit > 0.0 || !matches!(square, Square::Blank | Square::Said(_, false));
        if painter.is_sketch() {
            if matches!(square, Square::Offered(..)) {
                painter.invert(Area::around(cell.centre(), cell.w, LINE));
            }
            let colour = if lit > 0.0 { theme.hint } else { accent };
            return painter.label(cell.centre(), &label, Ink { colour, bold: is_bold });
        }
        let is_dark_square = (number + (number - 1) / 10).is_multiple_of(2);
        painter.fill(cell, paper.darker(if is_dark_square { 0.1 } else { 0.0 }));
        painter.label(cell.centre(), &label, Ink { colour: ink, bold: is_bold });
    }
}
