//! The line on which a rule is typed.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;

use crate::draw::Point;
use crate::maths::formula::{FormulaError, Rule};
use crate::play::rule_examples;
use crate::ui::look::Look;
use crate::ui::widgets::{Edit, Label, TextField, bold, fill};

pub struct RuleLine {
    pub field: TextField,
    pub is_open: bool,
    pub error: Option<FormulaError>,
}

impl Default for RuleLine {
    fn default() -> RuleLine {
        RuleLine { field: TextField::new("", Rule::LONGEST), is_open: false, error: None }
    }
}

impl RuleLine {
    /// Typing replaces the last rule, and an arrow edits it.
    pub fn open(&mut self) {
        (self.field, self.is_open) = (TextField::selected(self.field.text(), Rule::LONGEST), true);
    }

    pub fn close(&mut self) {
        (self.is_open, self.error) = (false, None);
    }

    /// Whether the text has changed.
    pub fn edit(&mut self, edit: Edit) -> bool {
        let has_changed = self.is_open && self.field.edit(edit);
        self.error.take_if(|_| has_changed);
        has_changed
    }

    /// Whether the point is on the open line, whose cursor then goes there.
    pub fn click(&mut self, point: Point) -> bool {
        self.is_open && self.field.click(point)
    }

    /// With any error lit, or while it is empty, examples about numbers of these names.
    pub fn render(&self, frame: &mut Frame, row: Rect, names: &[&str], look: Look) {
        let (theme, field) = (look.theme, &self.field);
        let prompt = Label::new([bold("Rule: ", theme.gold)]);
        let [left, line] = row.layout(&Layout::horizontal([Length(prompt.width()), Fill(1)]));
        frame.render_widget(prompt, left);
        field.render(frame, line, look, &rule_examples(names, line.width.saturating_sub(2).into()), true);
        if let Some(error) = self.error.as_ref().filter(|_| field.text().chars().count() + 3 < line.width.into()) {
            let lit = Rect { x: line.x + 1 + error.span.start as u16, width: error.span.len() as u16, ..line };
            let above = Rect { y: lit.y - 1, ..lit };
            frame.buffer_mut().set_style(lit, Style::new().bg(theme.warn.darker(0.4).into()));
            fill(frame.buffer_mut(), above, theme.panel);
            frame.render_widget(bold("v".repeat(error.span.len()), theme.warn), above);
        }
    }
}
