//! The top row: the explorer's name and scale, or what is being typed, or why something was refused.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::viewport::Viewport;
use crate::draw::Ink;
use crate::english::grouped;
use crate::ui::look::Look;
use crate::ui::widgets::{Breadcrumb, Label, Prose, TextField, bold, fill, span};

#[derive(Default)]
pub struct Heading {
    pub typed: Option<TextField>,
    pub notice: Option<String>,
}

impl Heading {
    pub fn render(&self, frame: &mut Frame, row: Rect, view: &Viewport, are_dots_hidden: bool, look: Look) {
        let theme = look.theme;
        if let Some(why) = &self.notice {
            let words = format!("! {why}");
            let words = Prose::new(look, &words, Ink::bold(theme.warn));
            let rows = Rect { height: words.height(row.width).min(2), ..row };
            fill(frame.buffer_mut(), rows, theme.page);
            frame.render_widget(words, rows);
        } else if let Some(line) = &self.typed {
            let prompt = Label::new([bold("Go to: ", theme.gold)]);
            let examples = match are_dots_hidden {
                true => "a square, like 10,12",
                false => "a square, like 8,13    a pair, n=100    a nim-value, v=5",
            };
            let [left, field] = row.layout(&Layout::horizontal([Length(prompt.width()), Fill(1)]));
            frame.render_widget(prompt, left);
            line.render(frame, field, look, examples, true);
        } else {
            let (squares, thing) = (view.zoom.span, if are_dots_hidden { "block" } else { "dot" });
            let scale =
                (squares > 1).then(|| span(format!(" A {thing} is {} squares wide", grouped(squares)), theme.dim));
            let scale = Label::new(scale);
            let [left, right] = row.layout(&Layout::horizontal([Fill(1), Length(scale.width())]));
            frame.render_widget(Breadcrumb(look, &["The Wythoff explorer"]), left);
            frame.render_widget(scale, right);
        }
    }
}
