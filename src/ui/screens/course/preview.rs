//! A course as a card, for the menu.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Rect};

use super::banner::{SIGN_ROWS, render_title};
use super::trail::Trail;
use crate::levels::Course;
use crate::ui::context::Context;
use crate::ui::widgets::{Panel, Prose};

/// From this many rows, the title is in large letters.
const ROOMY: u16 = 26;
const TRAIL_WIDTH: u16 = 48;

pub fn render_preview(frame: &mut Frame, area: Rect, course: &Course, cx: &Context) {
    let (look, is_roomy) = (cx.look(), area.height >= ROOMY);
    let inside = area.inner(Margin::new(1 + u16::from(is_roomy), is_roomy.into()));
    let note = Prose::new(look, &course.note, look.theme.text);
    let rows = [Length(if is_roomy { SIGN_ROWS } else { 1 }), Length(note.height(inside.width)), Length(1), Fill(1)];
    let [title, words, _, levels] = inside.layout(&Layout::vertical(rows));
    frame.render_widget(Panel(look), area);
    if is_roomy {
        render_title(frame, title, &course.title, look);
    }
    frame.render_widget(note, words);
    let trail = Trail { look, course, headway: &cx.store.headway(course), chosen: None };
    trail.render(frame, levels.centered_horizontally(Max(TRAIL_WIDTH)), &mut 0);
}
