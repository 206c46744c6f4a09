//! Draws the menu's list.

use ratatui::Frame;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{List, ListState};

use super::rows::{MenuRow, Target, suggestion};
use super::title::spectrum;
use crate::draw::{Ink, Rgb, text};
use crate::play::Stars;
use crate::ui::context::Context;
use crate::ui::widgets::{Label, Panel, bold, scrollbar, span};

/// From this many rows, the list has a margin above and below.
const ROOMY: u16 = 25;

/// The headings climb through the title's colours.
fn family_colour(cx: &Context, family: &str) -> Rgb {
    let built_in = cx.library.levels.partition_point(|level| level.is_built_in);
    let place = cx.library.levels[..built_in].iter().position(|level| level.family == family);
    spectrum(place.map_or(1.0, |place| place as f32 / built_in as f32))
}

/// Three stars for one level, and a count for several. Nothing until one has been won.
fn stars_of(row: &MenuRow, cx: &Context) -> String {
    let levels = row.choices.iter().filter_map(|&(_, target)| {
        if let Target::Level(place) = target { cx.library.levels[place].id.as_deref() } else { None }
    });
    match levels.map(|id| usize::from(cx.store.record().stars_of(Some(id)).count())).sum() {
        0 => String::new(),
        count if row.choices.len() == 1 => Stars::from_count(count as u8).to_string(),
        count => format!("{count}★"),
    }
}

fn heading(row: &MenuRow, width: u16, cx: &Context) -> Line<'static> {
    let theme = cx.look().theme;
    let colour = family_colour(cx, &row.title).darker(theme.page.luma() * 0.45);
    let mut line = Label::new([bold(format!(" {} ", row.title), colour)]).fitted(width - 1);
    line.push_span(span("─".repeat(usize::from(width - 1).saturating_sub(line.width())), theme.raised));
    line
}

fn entry(row: &MenuRow, width: u16, is_chosen: bool, suggested: Option<Target>, cx: &Context) -> Line<'static> {
    let theme = cx.look().theme;
    let is_suggested = row.choices.iter().any(|&(_, target)| Some(target) == suggested);
    let badge = if is_suggested { span("next", theme.hint) } else { span(stars_of(row, cx), theme.gold) };
    let colour = if matches!(row.choices[0].1, Target::Broken(_)) { theme.warn } else { theme.text };
    let room = usize::from(width).saturating_sub(badge.width());
    let title = text::fitted(&format!(" {} {}", if is_chosen { "›" } else { " " }, row.title), room);
    let gap = Span::raw(" ".repeat(room.saturating_sub(text::width(&title))));
    Line::from(vec![span(title, colour), gap, badge])
}

/// Returns where each entry in view was drawn.
pub fn render(
    frame: &mut Frame,
    area: Rect,
    rows: &[MenuRow],
    state: &mut ListState,
    cx: &Context,
) -> Vec<(Rect, usize)> {
    let (look, chosen, suggested) = (cx.look(), state.selected().unwrap_or(0), suggestion(cx).map(Target::Level));
    let room = area.inner(Margin::new(0, u16::from(area.height >= ROOMY)));
    let lines = Rect { width: room.width - 1, ..room };
    let items = rows.iter().enumerate().map(|(place, row)| match row {
        // There may be thousands, and those this far off cannot be in view.
        _ if place.abs_diff(chosen) > lines.height.into() => Line::default(),
        row if row.is_heading() => heading(row, lines.width, cx),
        row => entry(row, lines.width, place == chosen, suggested, cx),
    });
    let highlight = Style::from(Ink::bold(look.theme.page)).bg(look.theme.gold.into());
    // A list does not scroll back by itself when its window grows.
    *state.offset_mut() = state.offset().min(rows.len().saturating_sub(lines.height.into()));
    frame.render_widget(Panel(look), area);
    frame.render_stateful_widget(List::new(items).highlight_style(highlight).scroll_padding(1), lines, state);
    scrollbar(look, room, state.offset(), rows.len(), frame.buffer_mut());
    lines.rows().zip(state.offset()..rows.len()).filter(|&(_, place)| !rows[place].is_heading()).collect()
}
