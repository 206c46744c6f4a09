//! Reasons, charts and fresh settings, held against the exhaustive solver.

use fastrand::Rng;

use super::{extreme, levels, open, place, playout, small};
use crate::Puzzle;
use crate::coach::{Marks, Region, Story, first_mistake, fresh_level, played_from};
use crate::engine::{Outcome, Player, Solver};
use crate::gfx::text;

#[test]
fn reasons_and_charts_agree_with_exhaustive_search() {
    for puzzle in small() {
        let game = &*puzzle.kit.game;
        let mut solver = Solver::new(game);
        solver.solve(puzzle.now());
        let safety = game.chart().map(|chart| (chart, chart.safety(1000).unwrap()));
        for (at, truth) in solver.positions() {
            let place = || format!("{} at {at:?}", puzzle.setting);
            if game.ending(at).is_none() {
                assert!(game.reason(at).claim.is_none_or(|claim| claim == truth.outcome), "{}", place());
            }
            if let Some((chart, is_safe, coords)) =
                safety.as_ref().and_then(|(chart, is_safe)| Some((chart, is_safe, chart.coords(at)?)))
            {
                assert_eq!(
                    (&chart.position(coords), is_safe(coords)),
                    (at, truth.outcome == Outcome::Loss),
                    "{}",
                    place()
                );
            }
        }
    }
}

#[test]
fn reasons_hold_at_the_limits_and_fit_above_the_board() {
    for puzzle in
        levels().chain(extreme()).flat_map(|start| playout(start, 15, 2)).filter(|puzzle| puzzle.ending().is_none())
    {
        let (game, reason) = (&puzzle.kit.game, puzzle.kit.game.reason(puzzle.now()));
        assert!(reason.claim.is_none_or(|claim| claim == game.outcome(puzzle.now())), "{}", place(&puzzle));
        for words in [reason.words, game.nudge()] {
            assert!(text::wrapped(&words, 70).len() <= 3, "{words} in {}", place(&puzzle));
        }
    }
}

#[test]
fn only_the_true_map_passes_and_each_mistake_can_be_played_out() {
    let mut rng = Rng::with_seed(3);
    for puzzle in levels().chain(small()) {
        let game = &*puzzle.kit.game;
        let Some(chart) = game.chart() else { continue };
        let (region, is_safe) = (Region::of_map(chart.axes()), chart.safety(100).unwrap());
        let truth: Marks = region.backwards().filter(|&at| is_safe(at)).collect();
        assert_eq!(first_mistake(game, &region, &truth), None, "{}", puzzle.setting);
        let wrong: Marks = rng.choose_multiple(region.backwards(), 2).into_iter().collect();
        let mistake = first_mistake(game, &region, &(&truth ^ &wrong)).unwrap();
        assert_eq!(Some(mistake.at), region.backwards().find(|at| wrong.contains(at)), "{}", puzzle.setting);
        let played = played_from(&puzzle, mistake.at)
            .map(|played| played.prepare().map(|()| played.kit.game.outcome(played.now())));
        let position = chart.position(mistake.at);
        assert_eq!(played, game.ending(&position).is_none().then(|| Ok(game.outcome(&position))), "{}", puzzle.setting);
    }
}

#[test]
fn fresh_settings_are_new_and_favour_both_seats() {
    let mut rng = Rng::with_seed(4);
    // The first player wins every whole bar of Chomp.
    for level in levels().filter(|level| level.solve().winner.is_some() && level.setting.entry.name != "chomp") {
        let mut second_wins = 0;
        for _ in 0..16 {
            let fresh = Puzzle::begin(&fresh_level(&level, &[], &mut rng), &mut rng);
            fresh.prepare().unwrap();
            assert!(fresh.setting != level.setting && fresh.ending().is_none(), "{}", fresh.setting);
            second_wins += u32::from(fresh.solve().winner == Some(Player::Two));
        }
        assert!((1..16).contains(&second_wins), "{}: {second_wins}", level.setting);
    }
    for level in extreme().chain(small()) {
        assert!(level.setting.with(&level.kit.game.fresh(&mut rng)).is_ok(), "{}", level.setting);
    }
}

#[test]
fn a_review_finds_the_slip_that_gave_the_game_away() {
    let mut puzzle = open("pennies-16");
    puzzle.play("2 1 4 4 1 4").unwrap();
    let story = Story::of(&puzzle);
    assert_eq!((0..7).filter(|&turn| story.is_slip(turn)).collect::<Vec<_>>(), [0, 1, 2]);
    assert_eq!(story.turning_point(), Some(2));
}
