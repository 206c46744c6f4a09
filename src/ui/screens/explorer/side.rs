//! The panel beside the plot: the cursor's square, the tally of guesses, and the legend.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use super::guessing;
use super::heat::Scale;
use super::keys::Action;
use super::layers::{Layer, Layers};
use super::legend::Legend;
use super::panel::{self, Facts};
use super::viewport::Viewport;
use crate::draw::{Ink, LINE, Rgb};
use crate::maths::golden;
use crate::play::pairs::Pair;
use crate::ui::look::Look;
use crate::ui::widgets::{Button, Column, Label, Panel, Prose, Zones, large};

/// From this many rows, the square is also drawn large.
const LARGE_FROM: u16 = 34;
const LARGE_ROWS: u16 = 7;
const LONGEST_LARGE: usize = 9;
const BUTTON_ROWS: u16 = 3;

pub struct Side<'a> {
    pub look: Look<'a>,
    pub layers: &'a Layers,
    pub view: &'a Viewport,
    pub cursor: Pair,
    pub scale: Option<Scale>,
}

impl Side<'_> {
    fn render_large(&self, frame: &mut Frame, area: Rect) {
        let (theme, (a, b)) = (self.look.theme, self.cursor);
        let (kind, colour): (&str, Rgb) = match golden::is_p_position(a, b) {
            _ if self.layers.guesses.are_dots_hidden() => ("?", theme.text),
            true => ("P", theme.gold),
            false => ("N", theme.hint),
        };
        // A drawn comma hangs below the line.
        let margin = if self.look.output.has_pixels() { 2.0 * LINE } else { LINE };
        let pair = Some(format!("{a},{b}")).filter(|pair| pair.len() <= LONGEST_LARGE);
        frame.render_widget(large(self.look, pair.as_deref().unwrap_or(kind), colour, margin), area);
    }

    fn render_tally(&self, frame: &mut Frame, area: Rect) {
        guessing::render_tally(frame, area, &self.layers.guesses, self.view, self.cursor, self.look);
    }

    fn render_riddle(&self, frame: &mut Frame, area: Rect, zones: &mut Zones<Action>) {
        let (look, mut column) = (self.look, Column(area));
        panel::piles(self.cursor, look).into_iter().for_each(|line| column.label(frame, Label(line)));
        column.rows(1);
        column.prose(frame, Prose::new(look, "The dots are hidden.", Ink::bold(look.theme.text)));
        let words = "Take any number from one pile, or the same from both. The last counter wins.\n\nWhich squares are \
                     safe to leave (P-positions)? Click one, or press Enter, to mark your guess.";
        column.prose(frame, Prose::new(look, words, look.theme.text));
        column.rows(1);
        self.render_tally(frame, column.rows(1));
        let button = column.rows(BUTTON_ROWS);
        frame.render_widget(Button { look, label: "Reveal the dots", chosen: None }, button);
        zones.add(button, Action::Toggle(Layer::HideDots));
    }

    /// Returns what can be clicked.
    pub fn render(&self, frame: &mut Frame, area: Rect) -> Zones<Action> {
        let (&Side { look, layers, cursor, scale, .. }, mut zones) = (self, Zones::default());
        frame.render_widget(Panel(look), area);
        let mut column = Column(area.inner(Margin::new(1, 0)));
        if area.height >= LARGE_FROM {
            self.render_large(frame, column.rows(LARGE_ROWS));
        }
        let (room, mut legend) = (column.0, Legend { look, layers, scale, is_brief: false });
        let parts = |legend: &Legend, tally| Layout::vertical([Fill(1), Length(tally), Length(legend.height())]);
        if layers.guesses.are_dots_hidden() {
            let [riddle, _, under] = room.layout(&parts(&legend, 0));
            self.render_riddle(frame, riddle, &mut zones);
            legend.render(frame, under, &mut zones);
            return zones;
        }
        let kinds = guessing::tally(&layers.guesses, self.view).len() as u16;
        let tally_rows = kinds + u16::from(kinds > 0 && !layers.shows_values());
        let rows = usize::from(room.height.saturating_sub(legend.height() + tally_rows));
        let facts = Facts { look, at: cursor, value: layers.value(cursor), width: room.width.into() };
        // A row is left clear under the facts where one can be spared.
        let lines = facts.lines(rows.saturating_sub(1));
        legend.is_brief = lines.len() > rows;
        let [top, tally, under] = room.layout(&parts(&legend, tally_rows));
        top.rows().zip(lines).for_each(|(row, line)| frame.render_widget(Label(line), row));
        self.render_tally(frame, tally);
        legend.render(frame, under, &mut zones);
        zones
    }
}
