//! The top of a course: its title, its note, and how far the player has come.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};

use crate::draw::{Painter, text};
use crate::levels::Course;
use crate::play::{Headway, Stars};
use crate::ui::look::Look;
use crate::ui::screens::puzzles::sign;
use crate::ui::widgets::{Label, Panel, Picture, Prose, bold, span, tally_bar};

/// The rows of a title in large letters.
pub const SIGN_ROWS: u16 = 5;
/// Of the player's name, the bar and the count of stars.
const TALLY_WIDTH: u16 = 34;
const LONGEST_NAME: usize = 16;
/// The most rows of a note that show until it is opened: in a small window, and in a large one.
const NOTE_ROWS: [u16; 2] = [3, 4];

pub struct Banner<'a> {
    pub look: Look<'a>,
    pub course: &'a Course,
    pub headway: &'a Headway,
    pub player: &'a str,
    pub is_roomy: bool,
}

/// In large letters, if they fit.
pub fn render_title(frame: &mut Frame, area: Rect, title: &str, look: Look) {
    let margin = if look.output.protocol().is_some() { 2.0 } else { 0.5 };
    let paint = |painter: &mut Painter| {
        let title = text::fitted(title, area.width.into());
        sign(painter, painter.area().inset(0.0, margin), &title, look.theme.gold);
    };
    frame.render_widget(Picture(look, paint), area);
}

impl Banner<'_> {
    fn note(&self) -> Prose<'_> {
        Prose::new(self.look, &self.course.note, self.look.theme.text)
    }

    fn margin(&self) -> Margin {
        if self.is_roomy { Margin::new(2, 1) } else { Margin::new(1, 0) }
    }

    fn title_rows(&self) -> u16 {
        if self.is_roomy { SIGN_ROWS - 1 } else { 1 }
    }

    fn note_rows(&self, width: u16) -> u16 {
        self.note().height(width - 2 * self.margin().horizontal)
    }

    pub fn is_note_long(&self, width: u16) -> bool {
        self.note_rows(width) > NOTE_ROWS[usize::from(self.is_roomy)]
    }

    pub fn height(&self, width: u16) -> u16 {
        self.note_rows(width).min(NOTE_ROWS[usize::from(self.is_roomy)])
            + self.title_rows()
            + 2 * self.margin().vertical
    }

    pub fn render(self, frame: &mut Frame, area: Rect) {
        let (theme, tally) = (self.look.theme, self.headway.tally());
        frame.render_widget(Panel(self.look), area);
        let inside = area.inner(self.margin());
        let [top, note] = inside.layout(&Layout::vertical([Length(self.title_rows()), Fill(1)]));
        let [title, score] = top.layout(&Layout::horizontal([Fill(1), Length(TALLY_WIDTH)]).spacing(1));
        frame.render_widget(self.note(), note);
        let bar = tally_bar(&text::fitted(self.player, LONGEST_NAME), theme.gold, Some(tally), score.width, theme);
        if !self.is_roomy {
            frame.render_widget(Label::new([bold(&self.course.title, theme.gold)]), title);
            return frame.render_widget(bar, score);
        }
        render_title(frame, Rect { y: area.y, height: SIGN_ROWS, ..title }, &self.course.title, self.look);
        let rows: [Rect; 3] = score.layout(&Layout::vertical([Length(1); 3]).flex(Flex::Start));
        let levels = &self.headway.0;
        let won = levels.iter().filter(|level| level.stars > Stars::None).count();
        let written = levels.iter().filter(|level| level.is_written).count();
        frame.render_widget(bar, rows[0]);
        for ((name, count), row) in [(" Levels won", won), (" Notebook pages", written)].into_iter().zip(&rows[1..]) {
            frame.render_widget(span(name, theme.dim), *row);
            frame.render_widget(
                Label::new([span(format!("{count} of {}", levels.len()), theme.text)]).on_the_right(),
                *row,
            );
        }
    }
}
