//! Shows a hint: its words, and its marks on the board.

use ratatui::Frame;
use ratatui::layout::Rect;

use crate::boards::View;
use crate::draw::{Ink, Painter, Rgb, at};
use crate::engine::AnyMove;
use crate::play::{Hint, Match, Rung};
use crate::ui::look::Look;
use crate::ui::widgets::Speech;

pub fn mark(painter: &mut Painter, game: &Match, view: &View, moves: &[AnyMove], sign: &str, colour: Rgb) {
    let board = &game.playthrough.game.board;
    let spots: Vec<_> = moves.iter().zip(board.spots(view, moves)).filter_map(|(mv, spot)| Some((mv, spot?))).collect();
    painter.clipped(view.area, |painter| {
        for (_, spot) in spots.iter().filter(|(_, spot)| spot.h >= 4.0) {
            let reach = painter.pen();
            painter.outline(spot.inset(-reach, -reach), 1.0, colour);
        }
        for &(mv, spot) in &spots {
            let is_crowded =
                spots.iter().any(|&(other, near)| other != mv && (near.centre() - spot.centre()).length() < 7.0);
            let tag = if is_crowded { sign.to_string() } else { format!("{sign} {}", board.tag(view, mv)) };
            let place = if is_crowded && spot.h < 4.0 && spot.w >= 7.0 {
                spot.point(0.0, 0.5)
            } else if spot.h >= 8.0 {
                spot.point(0.5, 1.0) - at(0.0, 1.0)
            } else {
                spot.centre()
            };
            painter.chip(place, &tag, Ink::bold(painter.theme.page), colour);
        }
    });
}

/// The best moves, or in a lost position the reply that waits for the move in view.
pub fn paint_marks(hint: &Hint, painter: &mut Painter, game: &Match, view: &View) {
    mark(painter, game, view, &hint.marked, "★", painter.theme.hint);
    if let Some((next, answer)) = view.preview.and_then(|mv| hint.reply_to(mv, game)?.answer) {
        let other = game.to_move().other();
        let replying = View { now: &next, to_move: other, preview: None, focus: Some(&answer), ..*view };
        mark(painter, game, &replying, std::slice::from_ref(&answer), "then", painter.theme.player(other));
    }
}

pub fn render_words(hint: &Hint, frame: &mut Frame, area: Rect, game: &Match, preview: Option<&AnyMove>, look: Look) {
    let reply = preview.and_then(|mv| hint.reply_to(mv, game));
    speak(frame, area, hint.rung, reply.as_ref().map_or(&hint.words, |reply| &reply.words), game, look);
}

pub fn speak(frame: &mut Frame, area: Rect, rung: Rung, words: &str, game: &Match, look: Look) {
    let place = format!("{} of {}", rung as u8, game.hint_cap());
    frame.render_widget(Speech { look, tag: ["Hint", &place], words, colour: look.theme.hint }, area);
}
