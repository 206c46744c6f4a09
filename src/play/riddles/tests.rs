use fastrand::Rng;

use super::*;
use crate::engine::{Outcome, Player};
use crate::play::Hint;

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

fn riddles(ask: Ask) -> impl Iterator<Item = Riddle> {
    let orders = Setter::all().iter().flat_map(|setter| (1..=4).map(move |grade| (setter, grade)));
    orders.filter_map(move |(setter, grade)| setter.set(ask, grade.into(), &mut Dice::seeded(grade.into())))
}

/// Plays the demonstration, which must leave a player who was wrong with no way to win.
fn is_right(mut attempt: Attempt) -> bool {
    while attempt.coming().is_some() {
        attempt.make_coming();
    }
    let (ruling, game) = (attempt.ruling.as_ref().unwrap(), &attempt.game);
    let winner = attempt.riddle.solved().outcome(game.playthrough.now()).winner(game.to_move());
    assert_eq!(winner.is_some_and(|winner| !game.seats.is_computer(winner)), ruling.is_right, "{}", ruling.words);
    assert!(game.is_over() || game.is_persons_turn() != ruling.is_right, "{}", ruling.words);
    assert!(Hint::fits(&ruling.words, Hint::LINES), "{}", ruling.words);
    ruling.is_right
}

#[test]
fn every_winning_move_is_accepted_and_every_other_refuted() {
    for riddle in riddles(Ask::Move) {
        let (game, now) = (riddle.solved(), riddle.playthrough.now());
        for mv in game.moves(now) {
            let mut attempt = Attempt::new(riddle.clone(), false);
            attempt.play(mv.clone()).unwrap();
            assert!(attempt.proof().is_err() && attempt.play(mv.clone()).is_err());
            assert_eq!(is_right(attempt), game.best_moves(now).any(|best| best == mv));
        }
    }
}

#[test]
fn the_wrong_seat_is_refuted_and_the_proof_waits_for_an_answer() {
    for (riddle, seat) in riddles(Ask::Seat).flat_map(|riddle| Player::BOTH.map(|seat| (riddle.clone(), seat))) {
        let first_wins = riddle.solved().outcome(riddle.playthrough.now()) == Outcome::Win;
        let mut attempt = Attempt::new(riddle, true);
        assert!(attempt.proof().is_err());
        attempt.sit(seat);
        assert!(!attempt.proof().unwrap().0.steps.is_empty());
        assert_eq!(is_right(attempt), first_wins == (seat == Player::One));
    }
}

#[test]
fn a_streak_outlasts_any_change_of_the_clock() {
    let mut logbook = Logbook::default();
    for date in ["2027-12-30", "2027-12-31", "2031-06-01", "1999-01-01", "2028-01-01"] {
        logbook.note_answers(day(date), &[true, false, true, true, false]);
    }
    logbook.note_answers(day("2028-01-02"), &[true; 4]);
    let streaks =
        ["2027-12-31", "2028-01-01", "2028-01-02", "2028-01-03", "2031-06-01"].map(|date| logbook.streak(day(date)));
    assert_eq!((streaks, logbook.longest_streak()), ([2, 3, 3, 0, 1], 3));
}

#[test]
fn only_the_first_go_on_the_day_counts() {
    let (today, mut logbook) = (day("2027-03-14"), Logbook::default());
    let riddle = five_of(today).remove(0);
    for daily in [Daily::of(day("2027-03-13"), today, &logbook), Daily::for_fun(today)] {
        Sitting::Daily(daily).count(&riddle, true, &mut logbook);
    }
    assert!(logbook.is_empty());
    Sitting::Daily(Daily::of(today, today, &logbook)).count(&riddle, false, &mut logbook);
    assert_eq!(Daily::of(today, today, &logbook).answers, [false]);
}

#[test]
fn difficulty_follows_the_player_in_that_game_alone() {
    let (mut logbook, mut rng, mut sitting) =
        (Logbook::default(), Rng::with_seed(1), Sitting::Practice { in_a_row: 0 });
    let nim = Attempt::new(riddles(Ask::Move).find(|riddle| riddle.game() == "nim").unwrap(), true);
    for (is_right, grade) in [(true, 2), (true, 3), (true, 4), (false, 2), (false, 1)] {
        sitting.count(&nim.riddle, is_right, &mut logbook);
        let next = sitting.another_like(&nim, &logbook, &mut rng).riddle;
        assert_eq!((next.game(), next.grade.number(), logbook.grade_in("rook")), ("nim", grade, Grade::EASIEST));
    }
}

#[test]
fn each_run_has_one_place_among_the_ten_best() {
    let (mut logbook, riddle) = (Logbook::default(), riddles(Ask::Move).next().unwrap());
    for solved in 1..=12 {
        let mut sitting = Sitting::Rush(Rush::new(day("2027-03-14"), &logbook, &mut Rng::with_seed(1)));
        for answer in 0..solved + 3 {
            assert!(!sitting.is_over());
            sitting.count(&riddle, answer < solved, &mut logbook);
        }
        assert!(sitting.is_over());
    }
    logbook.absorb(logbook.clone());
    assert!(logbook.high_scores().iter().map(|score| score.solved).eq((3..=12).rev()));
}
