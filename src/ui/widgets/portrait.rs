//! One of the computer's characters, on a ground of its own colour.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::picture::Picture;
use crate::boards::art::faces::{self, Mood};
use crate::draw::{Area, Brush, Painter};
use crate::engine::Skill;
use crate::ui::look::Look;

/// The share of its colour that the ground keeps when it is not lit.
const UNLIT: f32 = 0.15;

pub struct Portrait<'a> {
    pub look: Look<'a>,
    pub skill: Skill,
    pub mood: Mood,
    /// If not, it stands back, beside one that is.
    pub is_lit: bool,
}

impl Widget for Portrait<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let paint = |painter: &mut Painter| {
            let (mut area, panel) = (painter.area(), painter.theme.panel);
            let tinted =
                |amount: f32| panel.mix(faces::backdrop(self.skill), if self.is_lit { amount } else { amount * UNLIT });
            if painter.has_pixels() {
                area = area.inset(0.3, 0.2);
                let lamp = Area::around(area.point(0.45, 0.45), area.w * 1.4, area.h * 1.4);
                painter.round_rect(area, 1.2, Brush::radial(lamp, [(0.0, tinted(0.65)), (1.0, tinted(0.12))]));
                area.cut_top(area.h * 0.04);
            } else if !painter.is_sketch() && !painter.has_few_colours() {
                painter.fill(area, tinted(0.38));
            }
            faces::paint(painter, area, self.skill, self.mood);
        };
        Picture(self.look, paint).render(area, buffer);
    }
}
