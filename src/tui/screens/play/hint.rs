//! The hint ladder: who wins, a nudge, the moves, and the reason.

use crate::boards::View;
use crate::engine::{AnyMove, Outcome, distinct_best_moves};
use crate::gfx::{Area, Canvas, Ink, Rgb, at};
use crate::tui::Time;
use crate::tui::bout::Bout;
use crate::tui::screen::{Context, Wake};
use crate::tui::style::Span;
use crate::tui::widgets;
use crate::words::{joined, list};

/// More marks than this would hide the board.
const MOST_MARKS: usize = 60;

/// How long the pieces take to show the reason.
const UNFOLD: Time = Time::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rung {
    Winner = 1,
    Nudge,
    Moves,
    Reason,
}

impl Rung {
    /// The rung above, if a level with this cap allows it. The top rung stays where it is.
    pub fn above(rung: Option<Rung>, cap: u8) -> Result<Rung, String> {
        let next =
            [Rung::Winner, Rung::Nudge, Rung::Moves, Rung::Reason, Rung::Reason][rung.map_or(0, |rung| rung as usize)];
        match cap {
            0 => Err("This level has no hints.".into()),
            _ if next as u8 > cap => Err(format!("This level's hints stop at {cap}.")),
            _ => Ok(next),
        }
    }
}

pub struct Hint {
    pub rung: Rung,
    unfolding: Span,
    text: String,
    marked: Vec<AnyMove>,
}

fn mark(canvas: &mut Canvas, bout: &Bout, view: &View, moves: &[AnyMove], sign: &str, colour: Rgb) {
    let board = &bout.puzzle.kit.board;
    let spots: Vec<_> = moves.iter().zip(board.spots(view, moves)).filter_map(|(mv, spot)| Some((mv, spot?))).collect();
    canvas.clipped(view.area, |canvas| {
        for (_, spot) in spots.iter().filter(|(_, spot)| spot.h >= 4.0) {
            canvas.outline(spot.inset(-1.0, -1.0), 2.0, colour);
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
            canvas.chip(place, &tag, Ink::bold(canvas.theme.page), colour);
        }
    });
}

impl Hint {
    /// For a game that is not over.
    pub fn new(rung: Rung, bout: &Bout, cx: &Context) -> Hint {
        let (game, now) = (&*bout.puzzle.kit.game, bout.puzzle.now());
        let (mover, other) = (bout.seats.name(bout.to_move()), bout.to_move().other());
        let marked: Vec<AnyMove> =
            distinct_best_moves(game, now).take(if rung == Rung::Moves { MOST_MARKS } else { 0 }).collect();
        let moves = match &marked[..] {
            [only] => format!("{} (:{only})", game.offer(now, only)),
            [several @ .., _] if several.len() >= 12 => format!("{}, and more", joined(&several[..10], ", ")),
            several => list(several, "or"),
        };
        let text = match (rung, game.outcome(now)) {
            (Rung::Winner, Outcome::Win) => format!("{mover} can win from here. There is a way: can you find it?"),
            (Rung::Winner, Outcome::Draw) => "With best play, this is a draw.".into(),
            (Rung::Winner, Outcome::Loss) => {
                format!(
                    "There is no winning move here: with best play, {} will win. Play on, and hope for a slip!",
                    bout.seats.name_in_sentence(other)
                )
            }
            (Rung::Nudge, _) => game.nudge(),
            (Rung::Moves, Outcome::Win) => format!("To win: ★ {moves}."),
            (Rung::Moves, Outcome::Draw) => format!("To keep the draw: ★ {moves}."),
            (Rung::Moves, Outcome::Loss) => "Every move has an answer. Try them, and see.".into(),
            (Rung::Reason, _) => game.reason(now).words,
        };
        Hint { rung, unfolding: cx.span(UNFOLD), text, marked }
    }

    pub fn next_marked(&self, from: Option<&AnyMove>) -> Option<AnyMove> {
        let next = self.marked.iter().position(|mv| Some(mv) == from).map_or(0, |place| place + 1);
        self.marked.get(next).or(self.marked.first()).cloned()
    }

    /// How far the board has gone in showing the reason, if it is to.
    pub fn unfolded(&self, now: Time) -> Option<f32> {
        (self.rung == Rung::Reason).then(|| self.unfolding.t(now))
    }

    pub fn wake(&self, now: Time) -> Wake {
        self.unfolding.wake(now)
    }

    /// In a lost position: marks the reply that waits for the move in view, and says it.
    fn render_reply(&self, canvas: &mut Canvas, bout: &Bout, view: &View) -> Option<String> {
        let game = &bout.puzzle.kit.game;
        let mv = view.preview.filter(|_| self.rung == Rung::Moves && self.marked.is_empty())?;
        let (next, other) = (game.after(view.now, mv), bout.to_move().other());
        let Some(reply) = game.best_moves(&next).next() else { return Some("This one loses at once.".into()) };
        let replying = View { now: &next, to_move: other, preview: None, focus: Some(&reply), ..*view };
        mark(canvas, bout, &replying, std::slice::from_ref(&reply), "then", canvas.theme.player(other));
        Some(format!(
            "The answer to this one, for {}: {}.",
            bout.seats.name_in_sentence(other),
            game.offer(&next, &reply)
        ))
    }

    pub fn render(&self, canvas: &mut Canvas, bout: &Bout, view: &View, speech: Area) {
        mark(canvas, bout, view, &self.marked, "★", canvas.theme.hint);
        let words = format!("{}\n{}", self.text, self.render_reply(canvas, bout, view).unwrap_or_default());
        let step = format!("{} of {}", self.rung as u8, bout.puzzle.level.hints);
        widgets::speech(canvas, speech, ["Hint", &step], &words, canvas.theme.hint);
    }
}
