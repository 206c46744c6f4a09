use std::collections::HashMap;

use fastrand::Rng;

use super::tests::seated;
use super::*;
use crate::boards::art::faces::Mood;
use crate::draw::text;
use crate::engine::{Outcome, Skill};

const LATELY: [Lately; 3] = [Lately::Nothing, Lately::Undo, Lately::Hint];

fn move_at_random(game: &mut Match, rng: &mut Rng) {
    let played = &mut game.playthrough;
    let mv = rng.choice(played.game.rules.moves(played.now()).collect::<Vec<_>>()).unwrap();
    played.make(mv).unwrap();
}

#[test]
fn before_the_end_a_reaction_is_the_same_in_every_position_of_every_game() {
    let mut rng = Rng::with_seed(1);
    for (skill, swapped) in Skill::ALL.into_iter().flat_map(|skill| [(skill, false), (skill, true)]) {
        let (mut said, mut outcomes) = (HashMap::new(), Vec::new());
        for words in ["nim piles=1,4,5", "nim piles=3,4,5", "pennies-16", "rook-8", "pile count=61"].repeat(6) {
            let mut game = seated(words, Some(skill));
            game.seats.swapped = swapped;
            while !game.is_over() {
                let moves = game.playthrough.history.steps().len();
                let all = LATELY.map(|lately| [false, true].map(|moving| game.reaction(lately, moving).unwrap()));
                assert_eq!(*said.entry(moves).or_insert(all), all, "{words} after {moves} moves");
                assert!(
                    all.as_flattened().iter().all(|said| !matches!(said.mood, Mood::Won | Mood::Lost | Mood::Drawn))
                );
                outcomes.push((moves, game.solved().unwrap().outcome(game.playthrough.now())));
                move_at_random(&mut game, &mut rng);
            }
            let mood = if game.has_person_won() { Mood::Lost } else { Mood::Won };
            assert_eq!(game.reaction(Lately::Hint, true).unwrap().mood, mood);
        }
        assert!((0..3).all(|moves| [Outcome::Win, Outcome::Loss].iter().all(|&it| outcomes.contains(&(moves, it)))));
    }
}

#[test]
fn friends_have_no_character_between_them() {
    assert_eq!(seated("rook-8", None).reaction(Lately::Nothing, false), None);
}

#[test]
fn every_line_fits_both_bubbles_with_no_word_broken() {
    for who in Skill::ALL.map(Character::of) {
        let before = [who.greets, who.greets_again, who.thinks, who.has_moved, who.in_a_long_game];
        let others = [who.at_an_undo, who.at_a_hint, who.has_won, who.has_lost, who.has_drawn];
        for line in [before, others].concat().concat().into_iter().map(|line| line.replace('…', "...")) {
            for (cols, rows) in [(10, 4), (22, 2)] {
                let wrapped = text::wrapped(&line, cols);
                assert!(wrapped.len() <= rows && wrapped.join(" ") == line, "{wrapped:?}");
            }
        }
    }
}

#[test]
fn a_character_has_its_own_name_unless_it_is_given_one_or_the_person_has_it() {
    let names = |host: &str, guest: &str| {
        let mut seats = Seats::default();
        seats.rename(Side::Host, host);
        seats.rename(Side::Guest, guest);
        (seats.side_name(Side::Guest).to_string(), seats.flags()[6..].join(" "))
    };
    assert_eq!(names("", ""), ("Rusty".into(), "".into()));
    assert_eq!(names("Ada", ""), ("Rusty".into(), "--names Ada".into()));
    assert_eq!(names("", "Max"), ("Max".into(), "--names You,Max".into()));
    assert_eq!(names("Ada", "Computer"), ("Computer".into(), "--names Ada,Computer".into()));
    assert_eq!(names("rusty", ""), ("Computer".into(), "--names rusty".into()));
}
