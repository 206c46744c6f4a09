//! A game on show before it is opened: its board, and under that its story and its rule.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::picture::BoardPicture;
use super::words::Prose;
use crate::play::Playthrough;
use crate::ui::look::Look;

pub struct Showcase<'a> {
    pub look: Look<'a>,
    pub playthrough: &'a Playthrough,
    pub story: &'a str,
}

impl Showcase<'_> {
    /// From this many rows, the story is told too.
    pub const ROOMY: u16 = 22;

    /// Returns where the board is.
    pub fn render(self, frame: &mut Frame, area: Rect) -> Rect {
        let (look, rule) = (self.look, self.playthrough.rule());
        let (story, rule) = (Prose::new(look, self.story, look.theme.dim), Prose::new(look, &rule, look.theme.text));
        let is_roomy = area.height >= Showcase::ROOMY;
        let [gap, story_rows] = if is_roomy { [1, story.height(area.width).clamp(2, 4)] } else { [0, 0] };
        let parts = Layout::vertical([Fill(1), Length(gap), Length(story_rows), Length(rule.height(area.width))]);
        let [board, _, story_area, rule_area] = area.layout(&parts);
        frame.render_widget(BoardPicture::still(look, self.playthrough), board);
        frame.render_widget(story, story_area);
        frame.render_widget(rule, rule_area);
        board
    }
}
