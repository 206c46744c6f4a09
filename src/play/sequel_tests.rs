//! What follows a game against the computer, and what its review keeps back.

use fastrand::Rng;

use super::tests::{against_perfect, played_well, seated};
use super::{Match, Retry, Review, Sequel, Stars};
use crate::engine::Skill;
use crate::levels::Library;

fn played(level: &str, skill: Skill, moves: &str) -> Match {
    let mut game = seated(level, Some(skill));
    game.playthrough.play(moves).unwrap();
    game
}

fn offers(game: &Match, held: Stars) -> Vec<Sequel> {
    Sequel::after(game, &Library::built_in(), |level| if level.id == game.level().id { held } else { Stars::None })
}

#[test]
fn after_a_win_the_first_button_follows_the_stars() {
    for (skill, is_aided, held, first) in [
        (Skill::Easy, false, Stars::One, "Harder opponent"),
        (Skill::Hard, true, Stars::One, "Harder opponent"),
        (Skill::Perfect, true, Stars::One, "Play again"),
        (Skill::Perfect, false, Stars::Two, "Next level"),
        (Skill::Easy, false, Stars::Three, "Next level"),
    ] {
        assert_eq!(offers(&Match { is_aided, ..played("nim-one", skill, "0") }, held)[0].label(), first);
    }
}

#[test]
fn a_loss_offers_the_same_whoever_could_have_won() {
    let thrown_away = played("nim-one", Skill::Hard, "1 0");
    let mut hopeless = played("nim-one", Skill::Hard, "0");
    hopeless.seats.swapped = true;
    for held in (0..=3).map(Stars::from_count) {
        let offered = offers(&hopeless, held);
        assert_eq!(offered, offers(&thrown_away, held));
        assert!(offered[0] == Sequel::PlayAgain && !offered.contains(&Sequel::Rematch));
    }
    assert_eq!(Sequel::again(&hopeless), Sequel::PlayAgain);
}

#[test]
fn a_harder_opponent_stays_with_its_level() {
    let (library, rng) = (Library::built_in(), &mut Rng::with_seed(1));
    let climbed = played("nim-one", Skill::Medium, "0").against(Skill::Hard, rng).against(Skill::Perfect, rng);
    assert_eq!(climbed.rematch(rng).seats.skill, Skill::Perfect);
    for (game, usual) in [
        (climbed.next_round(&library, rng), Skill::Medium),
        (climbed.against(Skill::Easy, rng), Skill::Easy),
        (climbed, Skill::Medium),
        (against_perfect("nim-one"), Skill::Perfect),
    ] {
        assert_eq!(game.on_to(&library.levels[0], rng).seats.skill, usual);
    }
}

#[test]
fn a_review_says_only_when_asked_that_a_game_was_lost_from_the_start() {
    for (level, swapped, seat) in [("count-20", false, "second"), ("pennies-16", true, "first")] {
        let mut game = against_perfect(level);
        game.seats.swapped = swapped;
        let mut review = Review::of(&played_well(game)).unwrap();
        for turn in 0..review.movers.len() {
            review.go_to(turn);
            assert!(review.is_veiled(turn + 1) && review.words().ends_with("ask for a hint."));
            assert_eq!(review.retry(), Retry::Afresh);
        }
        assert!(review.unveil().unwrap().contains(&format!("whoever goes {seat}")));
        assert!(!review.is_veiled(0) && review.unveil().is_none() && review.retry() == Retry::Afresh);
    }
    let mut review = Review::of(&played_well(against_perfect("count-20 hints=0"))).unwrap();
    assert!(review.unveil().is_none() && review.retry() == Retry::PlayOn);
}

#[test]
fn try_again_is_offered_only_where_the_game_was_not_lost() {
    let mut review = Review::of(&played("count-20", Skill::Easy, "1 2 3 4 5 8 9 12 13 16 17 20")).unwrap();
    assert_eq!(review.turn(), 2);
    for turn in 0..review.movers.len() {
        review.go_to(turn);
        assert_eq!(review.is_veiled(turn), turn < 2);
        assert_eq!(review.retry(), if turn == 2 { Retry::Here } else { Retry::AtSlip(2) });
    }
}
