//! Charts and fresh sizes, held against the exhaustive search.

use fastrand::Rng;

use super::{extreme, levels, open, reach, samples_of, searched, small, solution, solved};
use crate::catalog::GameSpec;
use crate::engine::{Outcome, Player};
use crate::play::Playthrough;
use crate::play::{Marks, Prospects, Region, first_mistake, fresh_level, played_from};

#[test]
fn charts_agree_with_exhaustive_search() {
    for played in small() {
        let game = &*solved(&played);
        let evaluations = searched(&played);
        let safety = game.chart().map(|chart| (chart, chart.safety(reach(chart, 1000), &Default::default()).unwrap()));
        for (at, truth) in evaluations.iter() {
            let place = || format!("{} at {at:?}", played.spec);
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
fn the_names_that_need_no_search_are_those_of_the_axes() {
    for played in levels().chain(small()) {
        assert_eq!(played.game.axis_names(), played.game.axes().map(|axes| axes.names), "{}", played.spec);
    }
}

#[test]
fn only_the_true_map_passes_and_each_mistake_can_be_played_out() {
    let mut rng = Rng::with_seed(3);
    for played in levels().chain(small()) {
        let game = &*solved(&played);
        let Some(chart) = game.chart() else { continue };
        let (region, is_safe) =
            (Region::of_map(chart.axes()), chart.safety(reach(chart, 100), &Default::default()).unwrap());
        let truth: Marks = region.backwards().filter(|&at| is_safe(at)).collect();
        assert_eq!(first_mistake(&solved(&played), &region, &truth), None, "{}", played.spec);
        let wrong: Marks = rng.choose_multiple(region.backwards(), 2).into_iter().collect();
        let mistake = first_mistake(&solved(&played), &region, &(&truth ^ &wrong)).unwrap();
        assert_eq!(Some(mistake.at), region.backwards().find(|at| wrong.contains(at)), "{}", played.spec);
        let replayed = played_from(&played, mistake.at).map(|again| solved(&again).outcome(again.now()));
        let position = chart.position(mistake.at);
        assert_eq!(replayed, game.ending(&position).is_none().then(|| game.outcome(&position)), "{}", played.spec);
    }
}

#[test]
fn fresh_sizes_are_new_and_favour_both_seats() {
    let mut rng = Rng::with_seed(4);
    for level in levels().filter(|level| solution(level).winner.is_some() && !samples_of(level).first_always_wins) {
        let mut second_wins = 0;
        for _ in 0..16 {
            let fresh = Playthrough::begin(&fresh_level(&level, &[], &mut rng), &mut rng);
            assert!(fresh.spec != level.spec && fresh.ending().is_none(), "{}", fresh.spec);
            second_wins += u32::from(solution(&fresh).winner == Some(Player::Two));
        }
        assert!((1..16).contains(&second_wins), "{}: {second_wins}", level.spec);
    }
    for level in extreme().chain(small()) {
        let fresh = level.spec.fresh(&level.game, &mut rng);
        let reread = GameSpec::new(fresh.entry).with_pairs(fresh.pairs(None)).unwrap();
        let [own, reread] = [&fresh, &reread].map(|spec| spec.draw(&mut rng).unwrap().1.rules);
        assert_eq!(
            (own.start(), own.rule(), own.small_print()),
            (reread.start(), reread.rule(), reread.small_print()),
            "{fresh}"
        );
    }
}

#[test]
fn a_review_finds_the_slip_that_gave_the_game_away() {
    let mut played = open("pennies-16");
    played.play("2 1 4 4 1 4").unwrap();
    let prospects = Prospects::of(&played, &solved(&played));
    assert_eq!((0..7).filter(|&turn| prospects.is_slip(turn)).collect::<Vec<_>>(), [0, 1, 2]);
    assert_eq!(prospects.turning_point(), Some(2));
}
