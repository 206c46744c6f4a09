use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::panel::fill;
use super::words::{Label, bold, span};
use super::zones::Zones;
use crate::term::Key;
use crate::ui::keys::{self, Caption};
use crate::ui::look::Look;

/// The row of keys. Help and the way back keep their places on the right, whatever else has to give way.
pub struct Footer<'a> {
    pub look: Look<'a>,
    pub captions: Vec<Caption>,
    pub has_help: bool,
}

impl StatefulWidget for Footer<'_> {
    type State = Zones<Key>;

    fn render(mut self, row: Rect, buffer: &mut Buffer, zones: &mut Zones<Key>) {
        let theme = self.look.theme;
        self.captions.retain(|caption| !caption.short.is_empty());
        let way_out = self.captions.iter().position(|caption| matches!(caption.key, Some(Key::Esc | Key::Char('q'))));
        let help = self.has_help.then(|| keys::key(Key::Help, ()).says("help", "").caption().clone());
        let fixed: Vec<Caption> = help.into_iter().chain(way_out.map(|place| self.captions.remove(place))).collect();
        let label = |caption: &Caption| {
            Label::new([bold(caption.keys.clone(), theme.gold), span(format!(" {}  ", caption.short), theme.dim)])
        };
        let fixed_width = Constraint::Length(fixed.iter().map(|caption| label(caption).width()).sum());
        // One column in, so the last label's trailing space lies past the edge.
        let [left, right] =
            Rect { x: row.x + 1, ..row }.layout(&Layout::horizontal([Constraint::Fill(1), fixed_width]));
        fill(buffer, row, theme.panel);
        zones.clear();
        for (captions, room) in [(&self.captions, left), (&fixed, right)] {
            let mut x = room.x;
            for caption in captions {
                let label = label(caption);
                let place = Rect { x, width: label.width(), ..row };
                if place.right() > room.right() {
                    break;
                }
                label.render(place, buffer);
                caption.key.into_iter().for_each(|key| zones.add(place, key));
                x = place.right();
            }
        }
    }
}
