//! The moves of a finished game in a row, over who could win after each.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::draw::Rgb;
use crate::engine::Player;
use crate::play::{Prospects, Review, Seats};
use crate::ui::look::Look;
use crate::ui::widgets::{Label, Zones, bold, fill, scrolled, span};

/// The moves, who could win, and the legend.
pub const ROWS: u16 = 3;
const TITLE_WIDTH: u16 = 16;
/// Beside a move's number: a pointer, a space, an initial, a "!" and a gap.
const CELL_MARGIN: u16 = 5;

/// For the help page. `more` is said only of a strip that has verdicts.
pub fn about(review: &Review, more: &str) -> String {
    let verdicts = format!(
        " Under each is who could win after it, with best play. A ! marks a slip: a move that threw away a win or a \
         draw.{more}"
    );
    format!("The strip lists the moves, and who made them.{}", if review.prospects.is_some() { &verdicts } else { "" })
}

/// One for each player, and never the same.
fn initials(seats: &Seats) -> [char; 2] {
    match Player::BOTH.map(|player| seats.name(player).chars().next().unwrap_or(' ')) {
        [one, two] if one != two && one.is_alphabetic() && two.is_alphabetic() => [one, two],
        _ => Player::BOTH.map(|player| ['A', 'B'][seats.side(player).index()]),
    }
}

fn render_cell(frame: &mut Frame, cell: Rect, words: String, ink: Rgb, ground: Rgb) {
    fill(frame.buffer_mut(), cell, ground);
    frame.render_widget(Label::new([bold(words, ink)]).centred(), cell);
}

fn render_legend(frame: &mut Frame, row: Rect, prospects: &Prospects, seats: &Seats, look: Look) {
    let (theme, initials) = (look.theme, initials(seats));
    let players = Player::BOTH.map(|player| (initials[player.index()], theme.player(player), seats.name(player)));
    let draw = prospects.0.contains(&None).then_some(('=', theme.text, "a draw"));
    let signs = [('!', theme.warn, "this player slipped")].into_iter().chain(players).chain(draw);
    let entry = |(sign, colour, meaning)| [bold(format!(" {sign}"), colour), span(format!(": {meaning}  "), theme.dim)];
    frame.render_widget(Label::new(signs.flat_map(entry)), row);
}

/// With one row, only the moves. Each zone is a move.
pub fn render(frame: &mut Frame, area: Rect, review: &Review, look: Look) -> Zones<usize> {
    let (theme, seats, mut zones) = (look.theme, &review.before().seats, Zones::default());
    let (initials, count) = (initials(seats), review.movers.len() + 1);
    let prospects = review.prospects.as_ref().filter(|_| area.height >= ROWS);
    let [moves, winners, legend] = area.layout(&Layout::vertical([Length(1), Fill(1), Fill(1)]));
    let [_, cells] = moves.layout(&Layout::horizontal([Length(TITLE_WIDTH), Fill(1)]));
    fill(frame.buffer_mut(), area, theme.panel);
    frame.render_widget(span(" Whose move", theme.dim), moves);
    if let Some(prospects) = prospects {
        frame.render_widget(span(" Who could win", theme.dim), winners);
        render_legend(frame, legend, prospects, seats, look);
    }
    let width = review.movers.len().to_string().len() as u16 + CELL_MARGIN;
    let shown = scrolled(0, review.turn() + 1, count, (cells.width / width).into());
    for (made, x) in shown.zip((cells.x + 1..).step_by(width.into())) {
        let cell = Rect { x, width: width - 1, ..cells };
        match made.checked_sub(1) {
            None => render_cell(frame, cell, "start".into(), theme.dim, theme.panel),
            Some(turn) => {
                let (mover, is_slip, is_chosen) = (review.movers[turn], review.is_slip(turn), turn == review.turn());
                let (pointer, slip) = (if is_chosen { "›" } else { " " }, if is_slip { "!" } else { " " });
                let (ink, ground) = match (is_chosen, is_slip) {
                    (true, _) => (theme.page, theme.text),
                    (_, true) => (theme.page, theme.warn),
                    _ => (theme.player(mover), theme.raised),
                };
                render_cell(frame, cell, format!("{pointer}{made} {}{slip}", initials[mover.index()]), ink, ground);
            }
        }
        if let Some(winner) = prospects.map(|prospects| prospects.0[made]) {
            let (sign, colour) = match winner {
                _ if review.is_veiled(made) => ('?', theme.dim),
                Some(winner) => (initials[winner.index()], theme.player(winner)),
                None => ('=', theme.dim),
            };
            let under = Rect { y: winners.y, ..cell };
            render_cell(frame, under, sign.into(), theme.page, colour);
            zones.add(under, made.saturating_sub(1));
        }
        zones.add(cell, made.saturating_sub(1));
    }
    zones
}
