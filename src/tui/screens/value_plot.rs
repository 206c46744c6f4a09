//! A game's nim-values as a bar chart, with the period marked once it is proved.

use crate::Puzzle;
use crate::games::subtraction::Period;
use crate::games::table::{Entries, Series};
use crate::gfx::{Area, Canvas, Ink, at};
use crate::tui::Time;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Command, Context, Nav, Screen, Wake};
use crate::tui::widgets::{self, Zones, scrolled};
use crate::tui::worker::Task;
use crate::words::grouped;

const LONGEST: u64 = 20_000;

pub struct ValuePlot {
    title: String,
    work: Option<Task<Box<dyn Series>>>,
    values: Vec<u64>,
    period: Option<Period>,
    cursor: usize,
    first: usize,
    /// The width of a bar, in pixels.
    width: usize,
    zones: Zones<usize>,
}

impl ValuePlot {
    pub fn suits(puzzle: &Puzzle) -> bool {
        puzzle
            .kit
            .game
            .table(0)
            .is_some_and(|table| matches!(table.entries, Entries::Line(_)) && !table.is_misere && table.most >= LONGEST)
    }

    pub fn of(puzzle: &Puzzle, cursor: u64, cx: &mut Context) -> Option<ValuePlot> {
        let Entries::Line(mut series) = puzzle.kit.game.table(LONGEST).filter(|_| ValuePlot::suits(puzzle))?.entries
        else {
            return None;
        };
        let work = Some(cx.worker.start(move |_| {
            series.extend_to(LONGEST);
            Ok(series)
        }));
        let (title, cursor) = (puzzle.level.title.clone(), cursor.min(LONGEST) as usize);
        Some(ValuePlot {
            title,
            work,
            values: Vec::new(),
            period: None,
            cursor,
            first: 0,
            width: 2,
            zones: Zones::default(),
        })
    }

    fn go(&mut self, by: isize) {
        self.cursor = self.cursor.saturating_add_signed(by).min(LONGEST as usize);
    }

    /// Which round of the period a place is in, and whether it begins it.
    fn round(&self, n: usize) -> Option<(u64, bool)> {
        self.period.and_then(|Period { start, length }| {
            (n as u64).checked_sub(start).map(|past| (past / length, past % length == 0))
        })
    }

    fn render_bars(&mut self, canvas: &mut Canvas, mut area: Area) {
        let (theme, axis) = (canvas.theme, area.cut_left(5.0));
        let (numbers, marks) = (area.cut_bottom(2.0), area.cut_bottom(2.0));
        let shown = scrolled(self.first, self.cursor, self.values.len(), area.cols() / self.width);
        self.first = shown.start;
        let largest = self.values[..shown.end].iter().copied().max().unwrap_or(0).max(1);
        let unit = (area.h - 2.0) / largest as f32;
        canvas.fill(area, theme.panel);
        for value in (0..=largest).step_by((4.0 / unit).ceil() as usize) {
            let y = area.bottom() - 1.0 - value as f32 * unit;
            canvas.fill(Area { y, h: 1.0, ..area }, theme.raised.alpha(0.5));
            canvas.write_right(Area { y, w: 4.0, ..axis }, &value.to_string(), theme.dim);
        }
        self.zones.clear();
        for n in shown {
            let column = Area { x: area.x + ((n - self.first) * self.width) as f32, w: self.width as f32, ..area };
            let (value, round) = (self.values[n], self.round(n));
            let colour = round.map_or(theme.dim, |(round, _)| theme.player(crate::Player::after(round as usize)));
            canvas.fill(column, theme.text.alpha(if n == self.cursor { 0.3 } else { 0.0 }));
            let bar = { column }.cut_bottom(1.0 + value as f32 * unit);
            canvas.fill(Area { w: (bar.w - 1.0).max(1.0), ..bar }, if value == 0 { theme.gold } else { colour });
            if let Some((_, is_first)) = round {
                canvas.write(
                    at(column.x, marks.y),
                    &format!("{}{}", if is_first { "[" } else { "-" }, "-".repeat(self.width - 1)),
                    colour,
                );
            }
            if n % (20 / self.width) == 0 {
                canvas.write(at(column.x, numbers.y), &n.to_string(), theme.dim);
            }
            self.zones.add(column, n);
        }
    }
}

impl Screen for ValuePlot {
    fn commands(&self, _: &Context) -> Vec<Command> {
        vec![
            Command::group("←→", "move", "Move along. ↑ and ↓ take long steps"),
            Command::new(
                Key::Enter,
                if self.period.is_some() { "to the period" } else { "" },
                "Go to where the values start to repeat",
            ),
            Command::letter('+', "wider", "Wider bars"),
            Command::letter('-', "narrower", "Narrower bars"),
            Command::new(Key::Esc, "map", "Go back to the map"),
        ]
    }

    fn about(&self) -> Vec<String> {
        vec!["A position's nim-value is the smallest number that is not the value of any position one move away. It plays like a Nim pile of that size. Those worth 0 are safe to leave.".into()]
    }

    fn tick(&mut self, _: &mut Context) {
        if let Some(answer) = self.work.as_ref().and_then(Task::poll) {
            self.work = None;
            if let Ok(series) = answer {
                (self.values, self.period) = ((0..=LONGEST).map(|n| series.value(n)).collect(), series.period());
            }
        }
    }

    fn update(&mut self, input: Input, _: &mut Context) -> Nav {
        match input {
            Input::Key(Key::Arrow(dir)) | Input::Wheel(dir, _) => self.go(dir.unit().dot(at(1.0, 20.0)) as isize),
            Input::Key(Key::PageUp) => self.go(-500),
            Input::Key(Key::PageDown) => self.go(500),
            Input::Key(Key::Home) => self.cursor = 0,
            Input::Key(Key::Enter) => {
                self.cursor = self.period.map_or(self.cursor, |period| period.start as usize);
                self.first = self.cursor.saturating_sub(6);
            }
            Input::Key(Key::Char('+' | '=')) => self.width = (self.width * 2).min(4),
            Input::Key(Key::Char('-')) => self.width = (self.width / 2).max(1),
            Input::Click(point) | Input::Drag(point) => self.cursor = self.zones.at(point).unwrap_or(self.cursor),
            Input::Key(Key::Esc) => return Nav::Back,
            _ => {}
        }
        Nav::Stay
    }

    fn render(&mut self, canvas: &mut Canvas, cx: &Context) {
        let (theme, mut area) = (canvas.theme, cx.area.inset(1.0, 0.0));
        widgets::breadcrumb(canvas, area.cut_rows(1), &[&self.title, "Nim-values"]);
        let words = match self.period {
            _ if self.values.is_empty() => "Working…".into(),
            Some(Period { start, length }) => format!(
                "From {} on, the values repeat every {}. That is proved. Enter goes there, and each period is underlined.",
                grouped(start),
                grouped(length)
            ),
            None => format!("No period is proved within {}. nimcade table looks further.", grouped(LONGEST)),
        };
        canvas.paragraph(&mut area.cut_rows(2), &words, theme.text);
        if let Some(&value) = self.values.get(self.cursor) {
            let safe = if value == 0 { ", so it is safe to leave" } else { "" };
            canvas.write_in(
                area.cut_bottom(2.0),
                &format!("{} has the nim-value {value}{safe}.", grouped(self.cursor as u64)),
                Ink::bold(theme.gold),
            );
            self.render_bars(canvas, area);
        }
    }

    fn wake(&self, now: Time) -> Wake {
        self.work.as_ref().map_or(Wake::Never, |work| work.wake(now))
    }
}
