//! Draws the menu's list.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{List, ListState};

use super::rows::{MenuRow, Target};
use super::standing::Standing;
use super::title::spectrum;
use crate::draw::{Ink, Rgb, Theme, text};
use crate::play::Tally;
use crate::ui::context::Context;
use crate::ui::widgets::{Panel, bold, fill, scrollbar, span, stars_span, tally_bar};

/// From this many rows, the list has a margin above and below.
const ROOMY: u16 = 25;

/// The headings climb through the title's colours.
fn family_colour(cx: &Context, family: &str) -> Rgb {
    let built_in = cx.library.levels.partition_point(|level| level.is_built_in);
    let place = cx.library.levels[..built_in].iter().position(|level| level.family == family);
    spectrum(place.map_or(1.0, |place| place as f32 / built_in as f32))
}

/// `first` is the row under it.
fn heading(row: &MenuRow, first: Option<&MenuRow>, width: u16, standing: &Standing, cx: &Context) -> Line<'static> {
    let theme = cx.look().theme;
    let colour = family_colour(cx, &row.title).darker(theme.page.luma() * 0.45);
    let tally = first.and_then(|first| first.levels().next()).map(|place| standing.packs[place]);
    tally_bar(&row.title, colour, tally, width, theme)
}

fn entry(row: &MenuRow, width: u16, is_chosen: bool, standing: &Standing, theme: Theme) -> Line<'static> {
    let tally = match row.choices[0].1 {
        Target::Course(place) => standing.courses[place],
        _ => Tally::of(row.levels().map(|place| standing.stars[place])),
    };
    let stars = match (row.levels().next(), row.choices.len()) {
        _ if tally.most == 0 => String::new(),
        (Some(place), 1) => format!(" {}", standing.stars[place]),
        _ => format!(" {tally}"),
    };
    let next = if row.levels().any(|place| Some(place) == standing.next) { " next" } else { "" };
    let is_side_trip = row.levels().next().is_some() && row.levels().all(|place| standing.is_side_trip(place));
    let (colour, [open, close]) = match row.choices[0].1 {
        Target::Broken(_) => (theme.warn, ["", ""]),
        _ if is_side_trip => (theme.dim, ["(", ")"]),
        _ => (theme.text, ["", ""]),
    };
    let room = usize::from(width).saturating_sub(next.len() + text::width(&stars));
    let start = format!(" {} {open}{}", if is_chosen { "›" } else { " " }, row.title);
    let title = text::fitted(&start, room.saturating_sub(close.len())) + close;
    let gap = Span::raw(" ".repeat(room.saturating_sub(text::width(&title))));
    Line::from(vec![span(title, colour), gap, bold(next, theme.hint), stars_span(stars, tally, theme)])
}

/// Returns where each entry in view was drawn.
pub fn render(
    frame: &mut Frame,
    area: Rect,
    rows: &[MenuRow],
    standing: &Standing,
    state: &mut ListState,
    cx: &Context,
) -> Vec<(Rect, usize)> {
    let (look, chosen) = (cx.look(), state.selected().unwrap_or(0));
    let margin = u16::from(area.height >= ROOMY);
    let parts = Layout::vertical([Fill(1), Length(1)]).spacing(margin);
    let [room, total] = area.inner(Margin::new(0, margin)).layout(&parts);
    let lines = Rect { width: room.width - 1, ..room };
    let items = rows.iter().enumerate().map(|(place, row)| match row {
        // There may be thousands, and those this far off cannot be in view.
        _ if place.abs_diff(chosen) > lines.height.into() => Line::default(),
        row if row.is_heading() => heading(row, rows.get(place + 1), lines.width, standing, cx),
        row => entry(row, lines.width, place == chosen, standing, look.theme),
    });
    let highlight = Style::from(Ink::bold(look.theme.page)).bg(look.theme.gold.into());
    // A list does not scroll back by itself when its window grows.
    *state.offset_mut() = state.offset().min(rows.len().saturating_sub(lines.height.into()));
    frame.render_widget(Panel(look), area);
    frame.render_stateful_widget(List::new(items).highlight_style(highlight).scroll_padding(1), lines, state);
    fill(frame.buffer_mut(), total, look.theme.raised);
    let title = cx.store.player().owning("stars").unwrap_or("All your stars".into());
    frame.render_widget(tally_bar(&title, look.theme.gold, Some(standing.total), lines.width, look.theme), total);
    scrollbar(look, room, state.offset(), rows.len(), frame.buffer_mut());
    lines.rows().zip(state.offset()..rows.len()).filter(|&(_, place)| !rows[place].is_heading()).collect()
}
