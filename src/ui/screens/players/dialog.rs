//! The two panels that take the cards' place: one asks for a name, and one warns before a removal.

use ratatui::Frame;
use ratatui::layout::Constraint::{Length, Max};
use ratatui::layout::{Flex, Layout, Margin, Rect};

use super::card::PlayerCard;
use super::keys::Action;
use crate::draw::Rgb;
use crate::ui::look::Look;
use crate::ui::widgets::{Button, Label, Panel, Prose, TextField, Zones, bold};

const WIDTH: u16 = 72;
const MARGIN: Margin = Margin::new(3, 1);
const FIELD_WIDTH: u16 = 40;
const BUTTON_WIDTH: u16 = 18;

struct Dialog<'a> {
    title: &'a str,
    colour: Rgb,
    has_field: bool,
    words: Prose<'a>,
    buttons: [(&'static str, Action, Option<Rgb>); 2],
}

impl Dialog<'_> {
    /// Returns the row for the field.
    fn render(self, frame: &mut Frame, area: Rect, zones: &mut Zones<Action>, look: Look) -> Rect {
        let words_rows = self.words.height(WIDTH - 2 * MARGIN.horizontal).max(2);
        let rows = [2, 2 * u16::from(self.has_field), words_rows, 3];
        let panel = area.centered(Length(WIDTH), Max(rows.iter().sum::<u16>() + 2 * MARGIN.vertical));
        let [title, field, words, buttons] = panel.inner(MARGIN).layout(&Layout::vertical(rows.map(Length)));
        frame.render_widget(Panel(look), panel);
        frame.render_widget(Label::new([bold(self.title, self.colour)]).centred(), title);
        frame.render_widget(self.words.centred(), words);
        let places: [Rect; 2] =
            buttons.layout(&Layout::horizontal([Length(BUTTON_WIDTH); 2]).spacing(2).flex(Flex::Center));
        for ((label, action, chosen), place) in self.buttons.into_iter().zip(places) {
            frame.render_widget(Button { look, label, chosen }, place);
            zones.add(place, action);
        }
        Rect { height: 1, ..field }.centered_horizontally(Length(FIELD_WIDTH))
    }
}

pub struct NameForm<'a> {
    pub whose: Option<&'a PlayerCard>,
    pub field: &'a TextField,
    pub refusal: Option<&'a str>,
}

impl NameForm<'_> {
    pub fn render(self, frame: &mut Frame, area: Rect, zones: &mut Zones<Action>, look: Look) {
        let theme = look.theme;
        let (title, advice) = match self.whose {
            None => ("What is your name?".into(), "You get your own stars, notebook and saved game."),
            Some(card) => (format!("A new name for {}", card.name), "Only the name changes. The stars and work stay."),
        };
        let words = self.refusal.map_or(Prose::new(look, advice, theme.dim), |why| Prose::new(look, why, theme.warn));
        let buttons = [("Done", Action::GoOn, Some(theme.gold)), ("Cancel", Action::Cancel, None)];
        let dialog = Dialog { title: &title, colour: theme.gold, has_field: true, words, buttons };
        let row = dialog.render(frame, area, zones, look);
        self.field.render(frame, row, look, "Type it here", true);
    }
}

pub fn render_warning(
    frame: &mut Frame,
    area: Rect,
    (card, is_sure): (&PlayerCard, bool),
    zones: &mut Zones<Action>,
    look: Look,
) {
    let (theme, title) = (look.theme, format!("Remove {}?", card.name));
    let words = card.name.warning_of_removal(card.stars) + "\n ";
    let buttons = [
        ("No, keep", Action::Cancel, (!is_sure).then_some(theme.gold)),
        ("Yes, remove", Action::Remove, is_sure.then_some(theme.warn)),
    ];
    let words = Prose::new(look, &words, theme.text);
    Dialog { title: &title, colour: theme.warn, has_field: false, words, buttons }.render(frame, area, zones, look);
}
