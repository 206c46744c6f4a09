//! What the lessons are answered with: a line that is typed or filled from the plot, and a row of buttons.

use ratatui::Frame;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect};

use crate::draw::{Dir, text};
use crate::play::pairs::{self, Pair};
use crate::ui::keys::{Binding, arrows, letter, up_down};
use crate::ui::look::Look;
use crate::ui::widgets::{Button, TextField, Zones};

const LONGEST_ANSWER: usize = 30;

pub const BUTTON_ROWS: u16 = 3;
pub const DONT_KNOW: &str = "I don't know";

pub fn dont_know<A>(action: A, help: &'static str) -> Binding<A> {
    letter('i', action).once().says(DONT_KNOW, help)
}

pub struct AnswerLine(pub TextField);

impl Default for AnswerLine {
    fn default() -> AnswerLine {
        AnswerLine(TextField::new("", LONGEST_ANSWER))
    }
}

impl AnswerLine {
    pub fn square(&self) -> Option<Pair> {
        pairs::parse(self.0.text()).ok()
    }

    pub fn pick(&mut self, (a, b): Pair) {
        self.0 = TextField::selected(&format!("{a},{b}"), LONGEST_ANSWER);
    }

    /// Leaves a refused answer to be mended, or typed over.
    pub fn select(&mut self) {
        self.0 = TextField::selected(self.0.text(), LONGEST_ANSWER);
    }

    /// While something is being typed, ← and → belong to the text.
    pub fn aiming<A>(&self, action: impl Fn(Dir) -> A) -> Binding<A> {
        let keys = if self.0.is_in_use() { up_down(action) } else { arrows(action) };
        keys.says("pick a square", "Pick a square. Or click it, and click again to answer")
    }
}

/// Side by side, each added to the zones.
pub fn render_buttons<T: Copy + PartialEq>(
    frame: &mut Frame,
    row: Rect,
    look: Look,
    buttons: &[(T, &str)],
    chosen: Option<T>,
    zones: &mut Zones<T>,
) {
    const PADDING: u16 = 4;
    let widths = buttons.iter().map(|(_, label)| Length(text::width(label) as u16 + PADDING));
    for (&(target, label), area) in buttons.iter().zip(row.layout_vec(&Layout::horizontal(widths).spacing(1))) {
        frame.render_widget(Button { look, label, chosen: (chosen == Some(target)).then_some(look.theme.gold) }, area);
        zones.add(area, target);
    }
}
