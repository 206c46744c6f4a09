//! The words round the two boards.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use super::areas::ScreenAreas;
use crate::catalog::disguises::{Echo, Role};
use crate::draw::Ink;
use crate::engine::{AnyMove, Player};
use crate::play::Twins;
use crate::ui::look::Look;
use crate::ui::widgets::{Breadcrumb, Label, Prose, TextField, bold, fill, span};

/// The typing line's share of its row, and that of the advice beside it.
const TYPING_SHARES: [u16; 2] = [1, 2];

fn name(player: Player) -> &'static str {
    Twins::PLAYERS[player.index()]
}

pub fn render_heading(frame: &mut Frame, areas: &ScreenAreas, twins: &Twins, look: Look) {
    fill(frame.buffer_mut(), areas.header, look.theme.panel);
    let path = Breadcrumb(look, &["The same game in disguise", twins.title]);
    frame.render_widget(path, areas.header.inner(Margin::new(1, 0)));
    frame.render_widget(Prose::new(look, &twins.sentence(), look.theme.text).centred(), areas.sentence);
}

/// Under each board: the move that is about to be made, or else the one that was.
pub fn render_moves(frame: &mut Frame, areas: &ScreenAreas, twins: &Twins, aim: Option<(Role, &AnyMove)>, look: Look) {
    for role in Role::BOTH {
        let board = twins.board(role);
        let offer = |mv: &AnyMove| board.game.rules.offer(board.now(), mv);
        let coming = aim.map(|(chosen, mv)| match twins.echo(chosen, mv) {
            _ if role == chosen => offer(mv),
            Echo::Move(echo) => offer(&echo),
            Echo::Extra(extra) => extra.words,
        });
        let (words, ink) = match (coming, board.history.steps().last()) {
            (Some(words), _) => (words, Ink::bold(look.theme.player(twins.to_move()))),
            (_, Some(last)) => {
                let recap = board.game.rules.recap(&last.before, &last.mv);
                (format!("{} {recap}", name(last.by)), look.theme.player(last.by).into())
            }
            _ => (twins.last_extra().unwrap_or_default().into(), look.theme.text.into()),
        };
        frame.render_widget(Prose::new(look, &words, ink).centred(), areas.offers[role.index()]);
    }
}

/// Whose turn it is, or who has won.
pub fn render_standing(frame: &mut Frame, row: Rect, twins: &Twins, look: Look) {
    let (theme, mover) = (look.theme, twins.to_move());
    let spans = match twins.ending().map(|ending| ending.winner(mover)) {
        None => [
            bold(format!("{}'s turn", name(mover)), theme.player(mover)),
            span(" · You move for both players, on either board.", theme.dim),
        ],
        Some(Some(winner)) => {
            [bold(format!("{} wins", name(winner)), theme.player(winner)), bold(", on both boards!", theme.text)]
        }
        Some(None) => [bold("A draw", theme.gold), bold(", on both boards!", theme.text)],
    };
    frame.render_widget(Label::new(spans).centred(), row);
}

pub fn render_typing(frame: &mut Frame, row: Rect, line: &TextField, advice: &str, look: Look) {
    let prompt = Label::new([bold("Move: ", look.theme.gold)]);
    let [field, rest] = TYPING_SHARES.map(Fill);
    let [left, field, rest] = row.layout(&Layout::horizontal([Length(prompt.width()), field, rest]));
    frame.render_widget(prompt, left);
    line.render(frame, field, look, "", true);
    frame.render_widget(Label::new([span(format!(" {advice}"), look.theme.dim)]), rest);
}
