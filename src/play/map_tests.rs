//! Maps, with no screen: whose the circles are, and for which n.

use super::tests::{against_perfect, played_well, seated};
use super::*;
use crate::engine::{Player, Skill};
use crate::games::coach::Coords;
use crate::levels::Library;

pub(super) fn positions(game: &Match, maps: &Maps) -> Map {
    Map::of(game, Subject::Positions, maps).unwrap()
}

fn draw(map: &mut Map, numbers: &[u64]) {
    numbers.iter().for_each(|&n| map.circles.set(Coords::of(&[n]), true));
}

pub(super) fn circled(game: &Match, numbers: &[u64]) -> Map {
    let mut map = positions(game, &Maps::new());
    draw(&mut map, numbers);
    map
}

fn save(map: &mut Map, maps: &mut Maps) {
    map.circles.save(|name, before, after| {
        assert_eq!(maps.insert(name.into(), after.clone()).unwrap_or_default(), *before);
        after.clone()
    });
}

fn numbers(map: &Map) -> Vec<u64> {
    map.circles.all().iter().map(|at| at.0[0]).collect()
}

#[test]
fn a_wrong_circle_is_played_out_and_loses() {
    let game = &mut against_perfect("pennies-16");
    let mut map = circled(game, &[0, 5, 9]);
    let Finding { blamed, claimed_safe, .. } = map.check(game).unwrap();
    assert_eq!(blamed, [9, 5].map(|n| Coords::of(&[n])));
    assert!(!played_well(map.play_out(blamed[0], claimed_safe, game).unwrap()).has_person_won());
    let (finding, places) = map.try_rule("n % 5 == 0", game).unwrap();
    assert_eq!((finding.blamed, places), (vec![], map.reveal(game).unwrap().0));
    assert!(circled(game, &[0, 5, 10, 15]).check(game).unwrap().words.contains("it is a proof"));
}

#[test]
fn the_seat_in_a_game_played_out_follows_belief_and_not_truth() {
    for level in ["pennies-16", "chase", "rook size=5", "diagonals"] {
        let game = &mut against_perfect(level);
        let map = Map::of(game, Subject::all_of(&game.playthrough).next().unwrap(), &Maps::new()).unwrap();
        for (at, is_thought_safe) in map.region.backwards().flat_map(|at| [(at, false), (at, true)]) {
            let played = map.play_out(at, is_thought_safe, game);
            assert_eq!(played.is_err(), map.is_an_ending(at), "{level} {at:?}");
            assert!(played.iter().all(|played| played.is_computers_turn() == is_thought_safe), "{level} {at:?}");
        }
    }
}

#[test]
fn circles_copied_from_the_solver_are_neither_stored_nor_praised() {
    let (game, maps) = (&mut against_perfect("pennies-16"), &mut Maps::new());
    let mut map = circled(game, &[0]);
    map.reveal(game).unwrap();
    draw(&mut map, &[0, 5, 10, 15]);
    let words = map.check(game).unwrap().words;
    assert!(words.contains("solver's") && !words.contains("proof"), "{words}");
    save(&mut map, maps);
    assert_eq!((numbers(&map), numbers(&positions(game, maps))), (vec![0, 5, 10, 15], vec![0]));
}

#[test]
fn a_map_without_checks_is_kept_apart_and_leaves_the_earlier_one_whole() {
    let (maps, free, strict) = (&mut Maps::new(), against_perfect("pennies-16"), against_perfect("pennies-16 hints=0"));
    let round = Match { purpose: Purpose::Trial(Trial::of("pennies-16".into())), ..free.clone() };
    for (game, drawn) in [(&free, &[0, 5][..]), (&strict, &[3]), (&round, &[4])] {
        let mut map = positions(game, maps);
        assert!(numbers(&map).is_empty());
        map.circles.clear();
        draw(&mut map, drawn);
        save(&mut map, maps);
    }
    assert_eq!([&free, &strict, &round].map(|game| numbers(&positions(game, maps))), [vec![0, 5], vec![3], vec![]]);
}

#[test]
fn a_dictated_map_is_put_away_only_while_the_star_is_at_stake() {
    let (maps, first) = (&mut Maps::new(), &mut against_perfect("pennies-16"));
    let mut map = positions(first, maps);
    while let Some(&at) = map.check(first).unwrap().blamed.first() {
        map.circles.set(at, true);
    }
    save(&mut map, maps);
    for game in [&*first, &seated("pennies-16", Some(Skill::Hard)), &seated("pennies-16", None)] {
        assert_eq!(numbers(&positions(game, maps)), [0, 5, 10, 15]);
    }
    let next = &mut against_perfect("pennies-16");
    let mut map = positions(next, maps);
    draw(&mut map, &[1]);
    save(&mut map, maps);
    assert_eq!((numbers(&map), numbers(&positions(first, maps))), (vec![1], vec![0, 5, 10, 15]));
    map.circles.bring_back(next, maps).unwrap();
    assert_eq!((numbers(&map), next.is_aided), (vec![0, 1, 5, 10, 15], true));
    map.circles.clear();
    draw(&mut map, &[2]);
    save(&mut map, maps);
    assert_eq!(numbers(&positions(&against_perfect("pennies-16"), maps)), [2]);
}

#[test]
fn every_number_key_of_every_level_has_a_map_that_agrees_with_its_games() {
    let mut seen = std::collections::BTreeSet::new();
    for level in Library::built_in().levels.iter().filter(|level| seen.insert(level.spec.entry.name)) {
        let game = &mut against_perfect(level.id.as_ref().unwrap());
        for subject in Subject::all_of(&game.playthrough.clone()) {
            let mut map = Map::of(game, subject, &Maps::new()).unwrap();
            let Some(work) = map.homework(Help::Confirmation, Reach::OfTheMap, game) else { continue };
            assert!(matches!(map.check(game), Err(Denied::Unsolved)));
            let which_n = map.which_n.as_mut().unwrap();
            which_n.learn(work.solve(&Default::default()).unwrap());
            let key = which_n.vary.name();
            let stars = map.reveal(game).unwrap().0;
            for at in map.region.backwards().take(8) {
                let Ok(mut played) = map.play_out(at, false, game) else { continue };
                assert_eq!(played.playthrough.spec.values.get(key).to_string(), at.0[0].to_string());
                let solved = played.playthrough.solve().unwrap();
                let winner = Solution::of(&played.playthrough, &solved).winner;
                assert_eq!(winner == Some(Player::Two), stars.contains(&at), "{}", played.playthrough.spec);
            }
            for &at in &stars {
                assert_eq!(map.check(game).unwrap().blamed, [at]);
                map.circles.set(at, true);
            }
            assert!(map.check(game).unwrap().blamed.is_empty());
        }
    }
}

#[test]
fn the_circles_of_a_key_are_shared_by_its_values_and_by_no_other_rules() {
    let maps = &mut Maps::new();
    let open = |words: &str, maps: &Maps| {
        let game = against_perfect(words);
        Map::of(&game, Subject::all_of(&game.playthrough).next().unwrap(), maps).unwrap()
    };
    let mut map = open("minuses count=11", maps);
    draw(&mut map, &[4]);
    save(&mut map, maps);
    assert_eq!(["minuses count=5", "minuses ring=true"].map(|words| numbers(&open(words, maps))), [vec![4], vec![]]);
}
