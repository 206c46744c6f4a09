//! Shows a hint: its words, its marks on the board, and the reason unfolding.

use ratatui::Frame;
use ratatui::layout::Rect;

use crate::boards::View;
use crate::catalog::Solved;
use crate::draw::{Ink, Painter, Rgb, at};
use crate::engine::AnyMove;
use crate::play::{Hint, Match, Rung};
use crate::ui::context::Context;
use crate::ui::look::Look;
use crate::ui::time::{Animation, Time, Wake};
use crate::ui::widgets::Speech;

/// How long the pieces take to show the reason.
const UNFOLD: Time = Time::from_millis(400);

pub struct ShownHint {
    pub hint: Hint,
    unfolding: Animation,
}

fn mark(painter: &mut Painter, game: &Match, view: &View, moves: &[AnyMove], sign: &str, colour: Rgb) {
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

impl ShownHint {
    pub fn new(hint: Hint, cx: &Context) -> ShownHint {
        ShownHint { hint, unfolding: cx.animate(UNFOLD) }
    }

    pub fn is_reason(&self) -> bool {
        self.hint.rung == Rung::Reason
    }

    /// If the board is to show the reason: how far it has gone.
    pub fn reason<'a>(&self, game: &'a Match, now: Time) -> Option<(&'a Solved, f32)> {
        game.solved().ok().filter(|_| self.is_reason()).map(|solved| (solved, self.unfolding.t(now)))
    }

    pub fn wake(&self, now: Time) -> Wake {
        self.unfolding.wake(now)
    }

    /// The best moves, or in a lost position the reply that waits for the move in view.
    pub fn paint_marks(&self, painter: &mut Painter, game: &Match, view: &View) {
        mark(painter, game, view, &self.hint.marked, "★", painter.theme.hint);
        if let Some((next, answer)) = view.preview.and_then(|mv| self.hint.reply_to(mv, game)?.answer) {
            let other = game.to_move().other();
            let replying = View { now: &next, to_move: other, preview: None, focus: Some(&answer), ..*view };
            mark(painter, game, &replying, std::slice::from_ref(&answer), "then", painter.theme.player(other));
        }
    }

    pub fn render_words(&self, frame: &mut Frame, area: Rect, game: &Match, preview: Option<&AnyMove>, look: Look) {
        let reply = preview.and_then(|mv| self.hint.reply_to(mv, game)).map(|reply| reply.words);
        let words = format!("{}\n{}", self.hint.words, reply.unwrap_or_default());
        let step = format!("{} of {}", self.hint.rung as u8, game.level().hints);
        frame.render_widget(Speech { look, tag: ["Hint", &step], words: &words, colour: look.theme.hint }, area);
    }
}
