//! Each game's theory, held against the exhaustive solver.

use rustc_hash::FxHashSet;

use super::{extreme, levels, place, playout, small};
use crate::engine::{AnyMove, Nimber, Outcome, Solver};
use crate::games::coach::Coords;
use crate::games::table::Entries;

#[test]
fn theory_agrees_with_exhaustive_search_on_every_small_position() {
    for puzzle in small() {
        let game = &*puzzle.kit.game;
        let mut solver = Solver::new(game);
        solver.solve(puzzle.now());
        let solved = solver.positions();
        for (at, truth) in solved {
            let place = || format!("{} at {at:?}", puzzle.setting);
            assert_eq!(game.outcome(at), truth.outcome, "{}", place());
            assert!(game.nim_value(at).is_none_or(|value| value == truth.nim_value), "{}", place());
            let keeps_result = |mv: &AnyMove| solved[&game.after(at, mv)].outcome.reversed() == truth.outcome;
            let best = game.moves(at).filter(|mv| truth.outcome != Outcome::Loss && keeps_result(mv));
            assert_eq!(game.best_moves(at).collect::<FxHashSet<_>>(), best.collect(), "{}", place());
            assert!(game.moves(at).all(|mv| game.left(&game.after(at, &mv)) <= game.left(at)), "{}", place());
        }
    }
}

/// No search reaches these, but a best move must still hand the other player the opposite result.
#[test]
fn theory_is_consistent_at_the_limits() {
    for puzzle in extreme().flat_map(|start| playout(start, 12, 1)).filter(|puzzle| puzzle.ending().is_none()) {
        let (game, now) = (&*puzzle.kit.game, puzzle.now());
        let outcome = game.outcome(now);
        let result_of = |mv: AnyMove| game.outcome(&game.after(now, &mv)).reversed();
        assert_eq!(game.best_moves(now).next().is_none(), outcome == Outcome::Loss, "{}", place(&puzzle));
        assert!(game.best_moves(now).take(5).all(|mv| result_of(mv) == outcome), "{}", place(&puzzle));
        assert!(game.moves(now).take(30).all(|mv| result_of(mv) <= outcome), "{}", place(&puzzle));
    }
}

#[test]
fn nim_values_are_given_where_they_are_promised() {
    let promised = ["counting", "pile", "slide", "rook", "two-piles", "nim", "minuses", "heaps", "sum", "wythoff"];
    for puzzle in small().chain(levels()).flat_map(|start| playout(start, 5, 2)) {
        let value = puzzle.kit.game.nim_value(puzzle.now());
        if puzzle.setting.to_string().contains("last=loses") {
            assert_eq!(value, None, "{}", place(&puzzle));
        } else if promised.contains(&puzzle.setting.entry.name) {
            let is_lost = puzzle.kit.game.outcome(puzzle.now()) == Outcome::Loss;
            assert_eq!(value.map(|value| value == Nimber::ZERO), Some(is_lost), "{}", place(&puzzle));
        }
    }
}

#[test]
fn tables_agree_with_exhaustive_search() {
    for puzzle in small() {
        let game = &*puzzle.kit.game;
        let (Some(chart), Some(mut table)) = (game.chart(), game.table(200)) else { continue };
        if let Entries::Line(series) = &mut table.entries {
            series.extend_to(200);
        }
        let mut solver = Solver::new(game);
        solver.solve(puzzle.now());
        for (Coords([a, b, _]), truth) in
            solver.positions().iter().filter_map(|(at, truth)| Some((chart.coords(at)?, truth)))
        {
            let entry = match &table.entries {
                Entries::Line(series) => series.value(a),
                Entries::Plane(value) => value(a, b),
            };
            assert_eq!(entry == 0, truth.outcome == Outcome::Loss, "{} at {a},{b}", puzzle.setting);
            assert!(table.is_misere || Nimber(entry) == truth.nim_value, "{} at {a},{b}", puzzle.setting);
        }
    }
}
