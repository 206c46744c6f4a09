//! The list of layers, each a switch.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;

use super::heat::Scale;
use super::keys::Action;
use super::layers::{Layer, Layers};
use crate::engine::Nimber;
use crate::play::pairs::VALUES_TO;
use crate::ui::look::Look;
use crate::ui::widgets::{Column, Label, Picture, ProgressBar, Zones, bold, span};

pub struct Legend<'a> {
    pub look: Look<'a>,
    pub layers: &'a Layers,
    /// Of the heat map, if that is in view.
    pub scale: Option<Scale>,
    /// All on one row, without their names, for when the longest numbers need the room.
    pub is_brief: bool,
}

impl Legend<'_> {
    fn listed(&self) -> Vec<Layer> {
        Layer::ALL.into_iter().filter(|&layer| self.layers.offers(layer)).collect()
    }

    fn list_height(&self) -> u16 {
        if self.is_brief { 1 } else { self.listed().len() as u16 }
    }

    pub fn height(&self) -> u16 {
        self.list_height() + if self.layers.shows_values() { Scale::LEGEND_ROWS } else { 0 }
    }

    fn switch(&self, layer: Layer) -> Label<'static> {
        let (theme, is_on, key) = (self.look.theme, self.layers.shows(layer), layer.binding().caption().keys.clone());
        let colour = layer.colour(theme);
        match self.is_brief {
            true => {
                Label::new([if is_on { bold(format!("[{key}]"), colour) } else { span(format!(" {key} "), theme.dim) }])
            }
            false => Label::new([
                bold(key, theme.gold),
                bold(if is_on { " [x] " } else { " [ ] " }, colour),
                span(layer.name(), if is_on { colour } else { theme.dim }),
            ]),
        }
    }

    /// The value that is picked out, between the keys that change it.
    fn render_value(&self, frame: &mut Frame, area: Rect, zones: &mut Zones<Action>) {
        const KEY_WIDTH: u16 = 3;
        let Some(picked) = self.layers.one_value.as_ref().filter(|_| self.layers.shows(Layer::OneValue)) else {
            return;
        };
        let Some(Nimber(value)) = picked.value() else { return };
        let (theme, mut column) = (self.look.theme, Column(area));
        let name = Label::new([bold(format!("nim-value {value}"), Layer::OneValue.colour(theme))]);
        let parts = Layout::horizontal([Length(KEY_WIDTH), Length(name.width()), Length(KEY_WIDTH)]).spacing(1);
        let [less, middle, more] = column.rows(1).layout(&parts);
        frame.render_widget(name, middle);
        for (area, key, by) in [(less, " < ", -1), (more, " > ", 1)] {
            frame.render_widget(bold(key, theme.gold).bg(theme.raised), area);
            zones.add(area, Action::StepValue(by));
        }
        let reach = if picked.is_nowhere() { "has no square up to" } else { "shown for piles up to" };
        column.label(frame, Label::new([span(format!("{reach} {VALUES_TO}"), theme.dim)]));
    }

    pub fn render(&self, frame: &mut Frame, area: Rect, zones: &mut Zones<Action>) {
        let (look, listed) = (self.look, self.listed());
        let [list, under] = area.layout(&Layout::vertical([Length(self.list_height()), Fill(1)]));
        let each = listed.iter().map(|_| Fill(1));
        let places = list.layout_vec(&if self.is_brief { Layout::horizontal(each) } else { Layout::vertical(each) });
        for (layer, place) in listed.into_iter().zip(places) {
            frame.render_widget(self.switch(layer), place);
            zones.add(place, Action::Toggle(layer));
        }
        match (self.layers.heat.progress(), self.scale) {
            _ if !self.layers.shows_values() => {}
            (Some(done), _) => frame.render_widget(ProgressBar(look, "Working", done), Rect { height: 1, ..under }),
            (None, Some(scale)) => frame.render_widget(Picture(look, |painter| scale.paint_legend(painter)), under),
            (None, None) => self.render_value(frame, under, zones),
        }
    }
}
