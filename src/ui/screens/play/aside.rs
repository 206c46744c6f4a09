//! The small table beside a step of a reason.

use ratatui::Frame;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Margin, Rect};

use crate::draw::Ink;
use crate::games::reason::Aside;
use crate::ui::look::Look;
use crate::ui::widgets::{Label, Panel, Prose, bold, fill, span};

pub fn render(frame: &mut Frame, area: Rect, aside: &Aside, look: Look) {
    let (theme, inside) = (look.theme, area.inner(Margin::new(1, 0)));
    let heading = Prose::new(look, &aside.heading, Ink::bold(theme.gold));
    let conclusion = Prose::new(look, &aside.conclusion, Ink::bold(theme.hint));
    let heights = [heading.height(inside.width), aside.rows.len() as u16, conclusion.height(inside.width)];
    let has_gaps = heights.iter().sum::<u16>() + 2 <= inside.height;
    let [top, table, foot] =
        inside.layout(&Layout::vertical(heights.map(Length)).spacing(u16::from(has_gaps)).flex(Flex::Center));
    frame.render_widget(Panel(look), area);
    frame.render_widget(heading, top);
    for ((row, line), place) in aside.rows.iter().zip(table.rows()).zip(0..) {
        if place % 2 == 0 && !look.output.has_few_colours() {
            fill(frame.buffer_mut(), line, theme.panel.mix(theme.raised, 0.5));
        }
        let ink = |words: String| if row.is_lit { bold(words, theme.hint) } else { span(words, theme.text) };
        let right = if row.is_lit { format!("★ {}", row.right) } else { row.right.clone() };
        frame.render_widget(Label::new([ink(row.left.clone())]), line);
        frame.render_widget(Label::new([ink(right)]).on_the_right(), line);
    }
    frame.render_widget(conclusion, foot);
}
