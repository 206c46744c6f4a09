//! Children down the side, and levels along the top. It scrolls both ways under its headings.

use std::ops::Range;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::tile::{self, Counts};
use crate::draw::{Dir, text};
use crate::english::{Noun, plain};
use crate::play::class::{Gradebook, Pupil};
use crate::ui::look::Look;
use crate::ui::widgets::{Label, Zones, bold, scrollbar, scrolled, span};

/// Of a level's column, with its gap.
const COLUMN_WIDTHS: Range<u16> = 10..34;
const TALLEST_ROW: u16 = 8;
/// A name takes at most this part of the window's width.
const NAME_SHARE: u16 = 5;
/// "300 children".
const LEAST_NAME: u16 = 9;
/// ` 12★ `.
const TALLY_WIDTH: u16 = 5;
/// For the scroll bar, and for the sign that there are more levels.
const RIGHT_MARGIN: u16 = 1;
/// From this many rows, a title may take three.
const TALL: u16 = 22;

/// A row, in the order shown, and a level.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Spot {
    pub row: usize,
    pub level: usize,
}

#[derive(Clone, Copy)]
pub enum Target {
    Tile(Spot),
    Name(usize),
    Heading(usize),
    More(Dir),
}

#[derive(Default)]
pub struct Matrix {
    pub chosen: Spot,
    /// As last drawn.
    pub rows: Range<usize>,
    pub levels: Range<usize>,
    pub zones: Zones<Target>,
}

/// Where the parts are, at one size of window.
struct Frames {
    /// The names, from the headings down to the averages.
    names: Rect,
    headings: u16,
    column: u16,
    row: u16,
}

impl Frames {
    fn column_at(&self, shown: usize) -> Rect {
        let gap = 1 + u16::from(self.row > 2 && self.column > 20);
        Rect { x: self.names.right() + shown as u16 * self.column, width: self.column - gap, ..self.names }
    }

    fn row_at(&self, shown: usize, column: Rect) -> Rect {
        Rect { y: column.y + self.headings + shown as u16 * self.row, height: (self.row - 1).max(1), ..column }
    }
}

fn last_row(area: Rect) -> Rect {
    Rect { y: area.bottom() - 1, height: 1, ..area }
}

impl Matrix {
    /// Sizes the tiles, and scrolls to the chosen one.
    fn lay_out(&mut self, area: Rect, book: &Gradebook) -> Frames {
        let (pupils, levels) = (book.pupils.len(), &book.course.levels);
        let longest = book.pupils.iter().map(|pupil| text::width(&pupil.name)).max().unwrap_or(0);
        let names = 2 + (longest as u16).clamp(LEAST_NAME, area.width / NAME_SHARE) + TALLY_WIDTH;
        let room = area.width - names - RIGHT_MARGIN;
        let across = usize::from(room / COLUMN_WIDTHS.start).min(levels.len());
        let column = (room / across as u16).min(COLUMN_WIDTHS.end);
        self.levels = scrolled(self.levels.start, self.chosen.level, levels.len(), across);

        let title_rows = levels.iter().map(|level| text::wrapped(&level.title, (column - 2).into()).len()).max();
        let headings = title_rows.unwrap_or(1).clamp(1, 2 + usize::from(area.height >= TALL)) as u16;
        let body = area.height.saturating_sub(headings + 1).max(1);
        let row = (usize::from(body) / pupils).clamp(1, TALLEST_ROW.min(column / 3 + 1).into()) as u16;
        self.rows = scrolled(self.rows.start, self.chosen.row, pupils, (body / row).into());

        let (width, height) = (names + column * across as u16, headings + row * self.rows.len() as u16 + 1);
        let whole = Rect { width: area.width - RIGHT_MARGIN, ..area }.centered(Length(width), Length(height));
        Frames { names: Rect { width: names, ..whole }, headings, column, row }
    }

    /// `order` has the place of each row's child. Returns how the tiles count games and hints.
    pub fn render(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        book: &Gradebook,
        (order, hardest): (&[usize], &[usize]),
        look: Look,
    ) -> Counts {
        let (frames, theme) = (self.lay_out(area, book), look.theme);
        self.zones.clear();
        let children = Noun("child", "children").count(book.pupils.len() as u64);
        let corner = last_row(Rect { height: frames.headings, ..frames.names });
        frame.render_widget(span(format!("  {children}"), theme.dim), corner);
        frame.render_widget(span("  Average", theme.dim), last_row(frames.names));
        for (shown, level) in self.levels.clone().enumerate() {
            self.render_heading(frame, frames.column_at(shown), frames.headings, book, level, look);
            let average = match book.average_at(level) {
                Some(average) if hardest.contains(&level) => {
                    let tag = if frames.column > 13 { " hardest" } else { " !" };
                    bold(format!("{average}★{tag}"), theme.warn)
                }
                Some(average) => span(format!("{average}★"), theme.dim),
                None => span("·", theme.faint),
            };
            frame.render_widget(Label::new([average]).centred(), last_row(frames.column_at(shown)));
        }
        for (down, row) in self.rows.clone().enumerate() {
            let pupil = &book.pupils[order[row]];
            self.render_name(frame, frames.row_at(down, frames.names), pupil, row, look);
            for (across, level) in self.levels.clone().enumerate() {
                let (spot, place) = (Spot { row, level }, frames.row_at(down, frames.column_at(across)));
                tile::render(frame, place, &pupil.levels[level], spot == self.chosen, look);
                self.zones.add(place, Target::Tile(spot));
            }
        }
        let more = [
            (self.levels.start > 0, "‹", Dir::Left, frames.names.right() - 1),
            (self.levels.end < book.course.levels.len(), "›", Dir::Right, area.right() - 1),
        ];
        for (_, sign, dir, x) in more.into_iter().filter(|&(is_more, ..)| is_more) {
            frame.render_widget(bold(sign, theme.gold), Rect { x, width: 1, ..corner });
            self.zones.add(Rect { x: x - 1, width: 2, ..corner }, Target::More(dir));
        }
        let track = Rect { y: corner.bottom(), height: self.rows.len() as u16, ..area };
        scrollbar(look, track, self.rows.start, order.len(), frame.buffer_mut());
        let first = frames.row_at(0, frames.column_at(0));
        Counts::on(first.width, first.height)
    }

    fn render_heading(
        &mut self,
        frame: &mut Frame,
        column: Rect,
        rows: u16,
        book: &Gradebook,
        level: usize,
        look: Look,
    ) {
        let area = Rect { height: rows, ..column };
        let lines = text::wrapped_into(&plain(&book.course.levels[level].title), area.width.into(), rows.into());
        let colour = if level == self.chosen.level { look.theme.gold } else { look.theme.text };
        for (line, row) in lines.into_iter().rev().zip(area.rows().rev()) {
            frame.render_widget(Label::new([bold(line, colour)]).centred(), row);
        }
        self.zones.add(area, Target::Heading(level));
    }

    fn render_name(&mut self, frame: &mut Frame, area: Rect, pupil: &Pupil, row: usize, look: Look) {
        let (theme, line) = (look.theme, Rect { y: area.y + (area.height - 1) / 2, height: 1, ..area });
        let [name, tally, _] = line.layout(&Layout::horizontal([Fill(1), Length(TALLY_WIDTH - 1), Length(1)]));
        let label = match row == self.chosen.row {
            true => bold(format!("› {}", pupil.name), theme.gold),
            false => span(format!("  {}", pupil.name), theme.text),
        };
        frame.render_widget(Label::new([label]), name);
        frame.render_widget(Label::new([span(format!("{}★", pupil.tally().won), theme.dim)]).on_the_right(), tally);
        self.zones.add(area, Target::Name(row));
    }
}
