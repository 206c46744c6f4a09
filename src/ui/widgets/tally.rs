//! Stars that have been won, in a line of a list.

use ratatui::text::{Line, Span};

use super::words::{bold, span};
use crate::draw::{Rgb, Theme, text};
use crate::play::Tally;

const SHORTEST_BAR: usize = 3;

pub fn stars_span(words: String, tally: Tally, theme: Theme) -> Span<'static> {
    span(words, if tally.won > 0 { theme.gold } else { theme.dim })
}

/// A title, a bar that fills as the stars are won, and their count.
pub fn tally_bar(title: &str, colour: Rgb, tally: Option<Tally>, width: u16, theme: Theme) -> Line<'static> {
    let count = tally.map(|tally| stars_span(format!(" {tally}"), tally, theme)).unwrap_or_default();
    let room = usize::from(width).saturating_sub(count.width());
    let title = format!(" {} ", text::fitted(title, room.saturating_sub(SHORTEST_BAR + 2)));
    let length = room.saturating_sub(text::width(&title));
    let filled = tally.map_or(0, |tally| tally.share_of(length));
    let bar = [bold("═".repeat(filled), colour), span("─".repeat(length - filled), theme.faint)];
    [bold(title, colour)].into_iter().chain(bar).chain([count]).collect()
}
