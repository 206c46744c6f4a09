//! Who could win, at the start and after each move.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::engine::Player;
use crate::play::{Prospects, Seats};
use crate::ui::look::Look;
use crate::ui::widgets::{Label, Zones, bold, fill, scrolled, span};

/// Each cell has the initial of whoever could then win, and a slip has a "!". Its zone is the move that led to it.
pub fn render(
    frame: &mut Frame,
    row: Rect,
    prospects: &Prospects,
    seats: &Seats,
    chosen: Option<usize>,
    look: Look,
) -> Zones<usize> {
    let (theme, count, mut zones) = (look.theme, prospects.0.len(), Zones::default());
    let title = Label::new([span(" Who could win: ", theme.dim)]);
    let [left, cells] = row.layout(&Layout::horizontal([Length(title.width()), Fill(1)]));
    fill(frame.buffer_mut(), row, theme.panel);
    frame.render_widget(title, left);
    let mut initials = Player::BOTH.map(|player| seats.name(player).chars().next().unwrap_or(' '));
    if initials[0] == initials[1] {
        initials = Player::BOTH.map(|player| ['1', '2'][seats.side(player).index()]);
    }
    let width = (usize::from(cells.width) / count).clamp(3, 5) as u16;
    let focus = chosen.or(prospects.turning_point()).map_or(0, |turn| turn + 1);
    for (made, x) in scrolled(0, focus, count, (cells.width / width).into()).zip((cells.x..).step_by(width.into())) {
        let (cell, winner, turn) = (Rect { x, width, ..cells }, prospects.0[made], made.checked_sub(1));
        let colour = winner.map_or(theme.dim, |winner| theme.player(winner)).darker(0.18 * (made % 2) as f32);
        let (pointer, colour) = if turn.is_some() && turn == chosen { ("›", theme.text) } else { ("", colour) };
        let slip = if turn.is_some_and(|turn| prospects.is_slip(turn)) { "!" } else { "" };
        let initial = winner.map_or('=', |winner| initials[winner.index()]);
        fill(frame.buffer_mut(), cell, colour);
        frame.render_widget(Label::new([bold(format!("{pointer}{initial}{slip}"), theme.page)]).centred(), cell);
        zones.add(cell, turn.unwrap_or(0));
    }
    zones
}
