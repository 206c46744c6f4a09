//! Every board, at rest, in motion and under the pointer.

use rustc_hash::FxHashSet;

use super::{extreme, levels, place, playout};
use crate::Puzzle;
use crate::boards::{Switch, View};
use crate::engine::AnyMove;
use crate::gfx::{Area, Canvas, Point, Theme};

/// The play screen's board at 80×24.
const BOARD: Area = Area { x: 0.0, y: 6.0, w: 80.0, h: 38.0 };

fn view(puzzle: &Puzzle, area: Area) -> View<'_> {
    View { names: ["Ada", "Ben"], ..View::at_rest(area, &puzzle.history) }
}

fn picture(puzzle: &Puzzle, view: &View) -> Canvas {
    let mut canvas = Canvas::new(view.area.right() as u16, view.area.bottom() as u16 / 2, Theme::DARK);
    puzzle.kit.board.paint(view, &mut canvas);
    canvas
}

#[test]
fn boards_paint_at_any_size_and_moment() {
    let areas = [BOARD, Area::new(30.0, 12.0, 49.0, 24.0), Area::new(0.0, 6.0, 200.0, 100.0)];
    for puzzle in levels().chain(extreme()).flat_map(|start| playout(start, 3, 1)) {
        let preview = puzzle.kit.game.moves(puzzle.now()).take(50).last();
        for (area, t) in areas.into_iter().zip([0.3, 1.0, 0.7]) {
            let view = View { t, preview: preview.as_ref(), focus: preview.as_ref(), ..view(&puzzle, area) };
            let (painted, blank) =
                (picture(&puzzle, &view), Canvas::new(area.right() as u16, area.bottom() as u16 / 2, Theme::DARK));
            assert!(painted != blank || puzzle.ending().is_some(), "{} in {area:?}", place(&puzzle));
        }
    }
}

#[test]
fn every_reason_is_drawn() {
    for puzzle in
        levels().chain(extreme()).flat_map(|start| playout(start, 3, 4)).filter(|puzzle| puzzle.ending().is_none())
    {
        let plain = view(&puzzle, BOARD);
        let is_drawn = picture(&puzzle, &View { reason: Some(1.0), ..plain }) != picture(&puzzle, &plain);
        let is_new_level = puzzle.level.id.is_some() && puzzle.history.steps().is_empty();
        assert!(is_drawn || !is_new_level, "{}", place(&puzzle));
    }
}

#[test]
fn every_move_is_previewed_and_animated() {
    for puzzle in levels().flat_map(|start| playout(start, 4, 2)) {
        let at_rest = view(&puzzle, BOARD);
        let still = picture(&puzzle, &at_rest);
        for mv in puzzle.kit.game.moves(puzzle.now()).take(6) {
            assert!(picture(&puzzle, &View { preview: Some(&mv), ..at_rest }) != still, "{mv} in {}", place(&puzzle));
        }
        let moves = picture(&puzzle, &View { t: 0.3, ..at_rest }) != still;
        assert_eq!(moves, !puzzle.history.steps().is_empty(), "{}", place(&puzzle));
    }
}

#[test]
fn every_move_of_every_level_can_be_clicked_and_marked() {
    for puzzle in levels().flat_map(|start| playout(start, 5, 3)) {
        let (board, mut view) = (&puzzle.kit.board, view(&puzzle, BOARD));
        let (moves, mut clickable): (Vec<AnyMove>, _) =
            (puzzle.kit.game.moves(puzzle.now()).collect(), FxHashSet::default());
        for mv in &moves {
            // Only the boards of a sum need turning to, and then they stay in focus.
            if !clickable.contains(&mv.to_string()) {
                view.focus = board.switch(&view, Switch::Next).map(|_| mv);
                let cells = (0..80).flat_map(|col| (3..22).map(move |row| Point::of_cell(col, row)));
                clickable.extend(cells.filter_map(|cell| Some(board.hit(&view, cell)?.to_string())));
            }
            assert!(clickable.contains(&mv.to_string()), "{mv} in {}", place(&puzzle));
            let spot = board.spots(&view, std::slice::from_ref(mv))[0];
            assert!(spot.is_some_and(|spot| BOARD.contains(spot.centre())), "{mv} in {}", place(&puzzle));
        }
    }
}
