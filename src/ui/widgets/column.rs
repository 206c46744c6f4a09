use ratatui::Frame;
use ratatui::layout::Rect;

use super::words::{Label, Prose};

/// What is left of an area that is filled from the top, for contents whose number and heights are not known ahead.
pub struct Column(pub Rect);

impl Column {
    /// Fewer if they have run out.
    pub fn rows(&mut self, count: u16) -> Rect {
        let taken = Rect { height: count.min(self.0.height), ..self.0 };
        (self.0.y, self.0.height) = (taken.bottom(), self.0.height - taken.height);
        taken
    }

    pub fn label(&mut self, frame: &mut Frame, label: Label) {
        frame.render_widget(label, self.rows(1));
    }

    pub fn prose(&mut self, frame: &mut Frame, prose: Prose) {
        let area = self.rows(prose.height(self.0.width));
        frame.render_widget(prose, area);
    }
}
