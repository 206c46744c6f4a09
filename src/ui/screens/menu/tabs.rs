//! Draws the levels that share a row of the menu, each over its stars.

use std::ops::Range;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::rows::{MenuRow, Target};
use super::standing::Standing;
use crate::draw::text;
use crate::ui::look::Look;
use crate::ui::widgets::{Button, Choices, Label, bold, fill, span};

const NEXT: &str = "next ";
const STARS_WIDTH: usize = 3;
const LONGEST_LABEL: usize = 24;
/// Tabs are spaced out only if this many columns are left for the title.
const TITLE_ROOM: usize = 29;

pub struct LevelTabs<'a> {
    pub look: Look<'a>,
    pub row: &'a MenuRow,
    pub chosen: usize,
    pub standing: &'a Standing,
}

impl LevelTabs<'_> {
    fn label(&self, tab: usize) -> String {
        text::fitted(&self.row.choices[tab].0, LONGEST_LABEL)
    }

    fn width(&self, tab: usize, pad: usize) -> usize {
        (text::width(&self.label(tab)) + pad).max(STARS_WIDTH)
    }

    /// The tabs round the chosen one that fit in this many columns, and how many they take.
    fn in_view(&self, columns: usize, pad: usize) -> (Range<usize>, usize) {
        let (mut shown, mut used) = (self.chosen..self.chosen + 1, self.width(self.chosen, pad));
        loop {
            let count = shown.len();
            for tab in [Some(shown.end).filter(|&tab| tab < self.row.choices.len()), shown.start.checked_sub(1)] {
                if let Some(tab) = tab.filter(|&tab| used + 1 + self.width(tab, pad) <= columns) {
                    used += 1 + self.width(tab, pad);
                    shown = shown.start.min(tab)..shown.end.max(tab + 1);
                }
            }
            if shown.len() == count {
                return (shown, used);
            }
        }
    }

    fn render_tab(&self, frame: &mut Frame, area: Rect, tab: usize) {
        let (look, theme, label) = (self.look, self.look.theme, &self.label(tab));
        let [face, under] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        let level = if let Target::Level(place) = self.row.choices[tab].1 { Some(place) } else { None };
        if tab != self.chosen && level.is_some_and(|place| self.standing.is_side_trip(place)) {
            fill(frame.buffer_mut(), face, theme.panel);
            frame.render_widget(Label::new([span(format!("({label})"), theme.dim)]).centred(), face);
        } else {
            frame.render_widget(Button { look, label, chosen: (tab == self.chosen).then_some(theme.gold) }, face);
        }
        if let Some(stars) = level.map(|place| self.standing.stars[place]) {
            let colour = if stars.count() > 0 { theme.gold } else { theme.dim };
            let is_marked = level == self.standing.next && usize::from(under.width) >= NEXT.len() + STARS_WIDTH;
            let next = is_marked.then(|| bold(NEXT, theme.hint));
            frame.render_widget(Label::new(next.into_iter().chain([span(stars.to_string(), colour)])).centred(), under);
        }
    }

    /// The title goes on the left, if there is room. Returns where each tab in view was drawn.
    pub fn render(&self, frame: &mut Frame, area: Rect, title: &str) -> Vec<(Rect, usize)> {
        let (theme, columns, count) = (self.look.theme, usize::from(area.width), self.row.choices.len());
        let all_fit = |columns, pad| self.in_view(columns, pad).0.len() == count;
        let [loose, tight] = Choices::PADS;
        let pad = if all_fit(columns.saturating_sub(TITLE_ROOM + 1), loose) { loose } else { tight };
        // A column on each side says that there are more.
        let edge = u16::from(!all_fit(columns, pad));
        let (shown, used) = self.in_view(columns.saturating_sub(2 * usize::from(edge)), pad);
        let parts = Layout::horizontal([Fill(1), Length(edge), Length(used as u16), Length(edge)]);
        let [left, before, tabs, after] = area.layout(&parts);
        if text::width(title) < left.width.into() {
            frame.render_widget(Label::new([bold(title, theme.gold)]), left);
        }
        for (has_more, side) in [(shown.start > 0, before), (shown.end < count, after)] {
            frame.render_widget(span(if has_more { "…" } else { "" }, theme.dim), side);
        }
        let mut x = tabs.x;
        let draw = |tab| {
            let place = Rect { x, width: self.width(tab, pad) as u16, ..tabs }.intersection(tabs);
            x = place.right() + 1;
            self.render_tab(frame, place, tab);
            (place, tab)
        };
        shown.map(draw).collect()
    }
}
