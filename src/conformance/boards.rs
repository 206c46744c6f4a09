//! Every board, at rest, in motion and under the pointer.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use rustc_hash::FxHashSet;

use super::{extreme, levels, place, playout, samples_of, solved};
use crate::boards::{self, Switch, View};
use crate::draw::{Area, Output, Painter, Point, Theme, paint_cells};
use crate::engine::AnyMove;
use crate::play::Playthrough;

/// The play screen's board at 80×24.
pub const BOARD: Area = Area { x: 0.0, y: 6.0, w: 80.0, h: 38.0 };

pub fn view(played: &Playthrough, area: Area) -> View<'_> {
    View { names: ["Ada", "Ben"], ..View::at_rest(area, &played.history) }
}

fn on_the_table(area: Area, paint: impl FnOnce(&mut Painter)) -> Buffer {
    let window = Rect::new(0, 0, area.right() as u16, area.bottom() as u16 / 2);
    let mut buffer = Buffer::empty(window);
    paint_cells(&mut buffer, window, Theme::DARK, Output::default(), |painter| {
        painter.fill(window.into(), painter.theme.page);
        boards::felt(painter, area);
        paint(painter);
    });
    buffer
}

pub fn picture(played: &Playthrough, view: &View) -> Buffer {
    on_the_table(view.area, |painter| played.game.board.paint(view, painter))
}

pub fn picture_of_reason(played: &Playthrough) -> Buffer {
    on_the_table(BOARD, |painter| solved(played).paint_reason(&view(played, BOARD), painter, 1.0))
}

#[test]
fn boards_paint_at_any_size_and_moment() {
    let areas = [BOARD, Area::new(30.0, 12.0, 49.0, 24.0), Area::new(0.0, 6.0, 200.0, 100.0)];
    for played in levels().chain(extreme()).flat_map(|start| playout(start, 3, 1)) {
        let preview = played.game.rules.moves(played.now()).take(50).last();
        for (area, t) in areas.into_iter().zip([0.3, 1.0, 0.7]) {
            let view = View { t, preview: preview.as_ref(), focus: preview.as_ref(), ..view(&played, area) };
            let (painted, blank) = (picture(&played, &view), on_the_table(area, |_| {}));
            assert!(painted != blank || played.ending().is_some(), "{} in {area:?}", place(&played));
        }
    }
}

#[test]
fn every_reason_is_drawn() {
    for played in levels().flat_map(|start| playout(start, 30, 4)).filter(|played| played.ending().is_none()) {
        let is_drawn = picture_of_reason(&played) != picture(&played, &view(&played, BOARD));
        let is_ending = || solved(&played).left(played.now()) <= 2 * solved(&played).endgame();
        assert!(is_drawn || (samples_of(&played).reason_ends_undrawn && is_ending()), "{}", place(&played));
    }
}

#[test]
fn every_move_is_previewed_and_animated() {
    for played in levels().flat_map(|start| playout(start, 4, 2)) {
        let at_rest = view(&played, BOARD);
        let still = picture(&played, &at_rest);
        for mv in played.game.rules.moves(played.now()).take(6) {
            assert!(picture(&played, &View { preview: Some(&mv), ..at_rest }) != still, "{mv} in {}", place(&played));
        }
        let moves = picture(&played, &View { t: 0.3, ..at_rest }) != still;
        assert_eq!(moves, !played.history.steps().is_empty(), "{}", place(&played));
    }
}

#[test]
fn every_move_of_every_level_can_be_clicked_and_marked() {
    for played in levels().flat_map(|start| playout(start, 5, 3)) {
        let (board, mut view) = (&played.game.board, view(&played, BOARD));
        let (moves, mut clickable): (Vec<AnyMove>, _) =
            (played.game.rules.moves(played.now()).collect(), FxHashSet::default());
        for mv in &moves {
            // Only the boards of a sum need turning to, and then they stay in focus.
            if !clickable.contains(&mv.to_string()) {
                view.focus = board.switch(&view, Switch::Next).map(|_| mv);
                let cells = (0..80).flat_map(|col| (3..22).map(move |row| Point::from(Position::new(col, row))));
                clickable.extend(cells.filter_map(|cell| Some(board.hit(&view, cell)?.to_string())));
            }
            assert!(clickable.contains(&mv.to_string()), "{mv} in {}", place(&played));
            let spot = board.spots(&view, std::slice::from_ref(mv))[0];
            assert!(spot.is_some_and(|spot| BOARD.contains(spot.centre())), "{mv} in {}", place(&played));
        }
    }
}
