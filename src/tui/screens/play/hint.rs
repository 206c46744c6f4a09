//! The solver's view of the position, drawn over the board.

use crate::boards::View;
use crate::engine::{AnyMove, Outcome, distinct_best_moves};
use crate::gfx::{Area, Canvas, Ink, at};
use crate::tui::bout::Bout;
use crate::words::list;

/// More marks than this would hide the board.
const MOST_MARKS: usize = 60;

pub struct Hint {
    text: String,
    marked: Vec<AnyMove>,
}

impl Hint {
    pub fn of(bout: &Bout) -> Hint {
        let (game, now) = (&*bout.puzzle.kit.game, bout.puzzle.now());
        let (mover, other) = (bout.seats.name(bout.to_move()), bout.to_move().other());
        let marked: Vec<AnyMove> = distinct_best_moves(game, now).take(MOST_MARKS).collect();
        let moves = match &marked[..] {
            [only] => format!("{} (:{only})", game.offer(now, only)),
            several => list(several, "or"),
        };
        let text = match game.outcome(now) {
            Outcome::Win => format!("{mover} can win from here. ★ {moves}."),
            Outcome::Draw => format!("With best play this is a draw. ★ {moves} keeps it so."),
            Outcome::Loss => format!(
                "There is no winning move here: with best play, {}. Play on, and hope for a slip!",
                bout.seats.does(other, "win")
            ),
        };
        Hint { text, marked }
    }

    pub fn next_marked(&self, from: Option<&AnyMove>) -> Option<AnyMove> {
        let next = self.marked.iter().position(|mv| Some(mv) == from).map_or(0, |place| place + 1);
        self.marked.get(next).or(self.marked.first()).cloned()
    }

    pub fn render(&self, canvas: &mut Canvas, bout: &Bout, view: &View, mut words: Area) {
        let (theme, board) = (canvas.theme, &bout.puzzle.kit.board);
        canvas.chip(words.cut_left(7.0).corner() + at(3.0, 0.0), "Hint", Ink::bold(theme.page), theme.hint);
        canvas.paragraph(&mut words, &self.text, theme.hint);
        let spots: Vec<_> = self
            .marked
            .iter()
            .zip(board.spots(view, &self.marked))
            .filter_map(|(mv, spot)| Some((mv, spot?)))
            .collect();
        canvas.clipped(view.area, |canvas| {
            for (_, spot) in spots.iter().filter(|(_, spot)| spot.h >= 4.0) {
                canvas.outline(spot.inset(-1.0, -1.0), 2.0, theme.hint);
            }
            for &(mv, spot) in &spots {
                let is_crowded =
                    spots.iter().any(|&(other, near)| other != mv && (near.centre() - spot.centre()).length() < 7.0);
                let tag = if is_crowded { "★".to_string() } else { format!("★ {}", board.tag(view, mv)) };
                let place = if spot.h >= 8.0 { spot.point(0.5, 1.0) - at(0.0, 1.0) } else { spot.centre() };
                canvas.chip(place, &tag, Ink::bold(theme.page), theme.hint);
            }
        });
    }
}
