//! The numbers from here to a goal: a winding path for a penny, a chart to ring, or a table where they are too many.

use super::icon::Icon;
use super::logbook::Logbook;
use super::usage::{PENNY_PLACE, PaperUse};
use crate::draw::{Area, Lettering, Nib, Painter, Point, Rgb, at};
use crate::english::grouped;

/// The most places on a path, and in a chart.
const MOST_ON_A_PATH: u64 = 56;
const MOST_IN_A_CHART: u64 = 420;
/// From one place of a path to the next.
const PITCH: f32 = PENNY_PLACE + 1.5;
/// A chart has short lines if it has no more places than this.
const MOST_IN_SHORT_LINES: u64 = 130;
const LONGEST_CHARTED: u64 = 9_999;
const MOVES_IN_A_TABLE: u64 = 60;
const CELL_HEIGHT: f32 = 9.5;
const NUMBER: Lettering = Lettering::bold(19.0);

pub struct NumberTrack {
    pub from: u64,
    pub goal: u64,
    /// The numbers that are safe to leave come this far apart. A path's lines are no multiple of it, or they would line up.
    pub period: u64,
    /// What waits on the first place of a path.
    pub starter: Option<Icon>,
    /// What the number is called, at the head of a table.
    pub heading: &'static str,
}

enum Form {
    Path,
    Chart,
    Table,
}

impl NumberTrack {
    fn places(&self) -> u64 {
        self.goal.saturating_sub(self.from) + 1
    }

    fn form(&self) -> Form {
        match self.places() {
            _ if self.goal > LONGEST_CHARTED => Form::Table,
            ..=MOST_ON_A_PATH => Form::Path,
            places if places <= MOST_IN_A_CHART => Form::Chart,
            _ => Form::Table,
        }
    }

    /// The columns and rows, with no more columns than this.
    fn grid(&self, most: u64) -> (u64, u64) {
        let hides_the_rule =
            |cols: &u64| self.period < 2 || !cols.is_multiple_of(self.period) || self.places() <= *cols;
        let cols = (1..=most.min(self.places())).rev().find(hides_the_rule).unwrap_or(1);
        (cols, self.places().div_ceil(cols))
    }

    /// The columns and rows, and how many cells of the first row are empty. As in a hundred square, rows end in tens.
    fn chart_grid(&self) -> (u64, u64, u64) {
        let cols = if self.places() <= MOST_IN_SHORT_LINES { 10 } else { 20 };
        let empty = (self.from + cols - 1) % cols;
        (cols, (self.places() + empty).div_ceil(cols), empty)
    }

    /// The columns and rows of the path whose places are largest in this room, and their pitch.
    fn path_grid(&self, size: Point) -> (u64, u64, f32) {
        let fit = |(cols, rows): (u64, u64)| (cols, rows, (size.x / cols as f32).min(size.y / rows as f32).min(PITCH));
        let fits = (1..=self.places()).rev().map(|most| fit(self.grid(most)));
        fits.max_by(|a, b| a.2.total_cmp(&b.2).then(b.1.cmp(&a.1))).unwrap_or((1, 1, PITCH))
    }

    pub fn room(&self) -> Point {
        let usual = PaperUse::Play.usual_room();
        match self.form() {
            Form::Path => at(usual.x, self.grid((usual.x / PITCH) as u64).1 as f32 * PITCH),
            Form::Chart => at(usual.x, self.chart_grid().1 as f32 * CELL_HEIGHT),
            Form::Table => usual,
        }
    }

    pub fn advice(&self) -> String {
        match self.form() {
            Form::Path => format!("Put a penny on {}, and move it to each number that you reach.", grouped(self.from)),
            Form::Chart => "Draw a ring round each number that you reach.".into(),
            Form::Table => "Write down each number that you reach.".into(),
        }
    }

    pub fn print(&self, painter: &mut Painter, area: Area) {
        match self.form() {
            Form::Path => self.print_path(painter, area),
            Form::Chart => self.print_chart(painter, area),
            Form::Table => {
                let reached = self.goal.min(self.from + MOVES_IN_A_TABLE * self.period);
                Logbook::of(self.heading, grouped(self.from), grouped(reached).len()).print(painter, area)
            }
        }
    }

    fn print_path(&self, painter: &mut Painter, area: Area) {
        let (cols, rows, pitch) = self.path_grid(at(area.w, area.h));
        let field = Area::around(area.centre(), (pitch * 1.15 * cols as f32).min(area.w), pitch * rows as f32);
        let middle = |nth: u64| {
            let (row, col) = (nth / cols, nth % cols);
            let col = if row % 2 == 0 { col } else { cols - 1 - col };
            field.point((col as f32 + 0.5) / cols as f32, (row as f32 + 0.5) / rows as f32)
        };
        let (middles, radius) = (Vec::from_iter((0..self.places()).map(middle)), pitch * 0.445);
        painter.lines(&middles, pitch * 0.26, Rgb::BLACK);
        painter.lines(&middles, pitch * 0.26 - 2.0 * Nib::PLAIN.0, Rgb::PALE);
        for (&middle, number) in middles.iter().zip(self.from..) {
            let (is_goal, mut face) = (number == self.goal, Area::around(middle, radius * 1.4, radius * 1.5));
            painter.ink_disc(middle, radius, if is_goal { Nib::BOLD } else { Nib::PLAIN }, Rgb::WHITE);
            let mut lettering = Lettering { em: NUMBER.em * pitch / PITCH, ..NUMBER };
            let word = Lettering { em: lettering.em * 0.42, ..Lettering::regular(0.0) };
            match self.starter {
                _ if is_goal => {
                    painter.ink_disc(middle, radius * 0.88, Nib::FINE, Rgb::WHITE);
                    face = face.inset(radius * 0.08, radius * 0.12);
                    painter.inscribe_in(face.cut_bottom(face.h * 0.3), "finish", word);
                }
                Some(icon) if number == self.from => {
                    icon.print(painter, face.cut_top(face.h * 0.68), 0);
                    (face, lettering.em) = (face.shifted(at(0.0, radius * 0.08)), lettering.em * 0.62);
                }
                None if number == self.from => painter.inscribe_in(face.cut_bottom(face.h * 0.3), "start", word),
                _ => {}
            }
            painter.inscribe_in(face, &grouped(number), lettering);
        }
    }

    fn print_chart(&self, painter: &mut Painter, area: Area) {
        let (cols, rows, empty) = self.chart_grid();
        let size = at(area.w / cols as f32, (area.h / rows as f32).min(1.5 * CELL_HEIGHT));
        let cell = |nth: u64| {
            let nth = nth + empty;
            Area::new(area.x + (nth % cols) as f32 * size.x, area.y + (nth / cols) as f32 * size.y, size.x, size.y)
        };
        let widest = self.goal.to_string();
        let lettering = Lettering::regular(13.0).shrunk_to(&widest, size.x * 0.72, size.y * 0.5);
        for (nth, number) in (self.from..=self.goal).enumerate() {
            let (cell, is_an_end) = (cell(nth as u64), number == self.from || number == self.goal);
            painter.ink_rect(cell, 0.0, Nib::FINE, if is_an_end { Rgb::PALE } else { Rgb::WHITE });
            let weight = if is_an_end { NUMBER.weight } else { lettering.weight };
            painter.inscribe_in(cell, &number.to_string(), Lettering { weight, ..lettering });
        }
        painter.frame(cell(self.places() - 1), 0.0, Nib::BOLD.0, Rgb::BLACK);
    }
}
