//! Whole quizzes, with no screen.

use fastrand::Rng;

use super::quiz::TEST_LENGTH;
use super::{Lesson, Marked, Quiz, Score, Stage};
use crate::games::wythoff::is_move;
use crate::maths::golden;
use crate::play::pairs::{self, Pair};

fn hardest_at(at: Pair) -> Quiz {
    let mut quiz = Quiz::new(Lesson::Hardest, &mut Rng::with_seed(1));
    quiz.at = at;
    quiz
}

fn marked(quiz: &Quiz) -> Option<Marked> {
    if let Stage::Answered { marked, .. } = quiz.stage { Some(marked) } else { None }
}

/// Answers a question of the test, rightly or with some legal mistake.
fn reply(quiz: &mut Quiz, is_right: bool) {
    let (a, b) = quiz.at;
    if quiz.stage == Stage::Classify {
        return quiz.classify(golden::is_p_position(a, b) == is_right);
    }
    let left = (0..a).map(|x| (x, b)).chain((0..b).map(|y| (a, y))).chain((1..=a.min(b)).map(|n| (a - n, b - n)));
    let (x, y) = { left }.find(|&(x, y)| golden::is_p_position(x, y) == is_right).unwrap();
    quiz.answer(&format!("{x},{y}")).unwrap();
}

/// Makes a move, and does the arithmetic of its check.
fn move_and_work(quiz: &mut Quiz, (x, y): Pair) {
    for typed in [format!("{x},{y}"), x.abs_diff(y).to_string(), golden::lower(x.abs_diff(y)).to_string()] {
        quiz.answer(&typed).unwrap();
    }
    assert!(quiz.takes_yes_or_no());
}

#[test]
fn the_test_places_a_learner_by_their_score_and_never_names_the_formula() {
    for (right, lesson) in
        [(0, Lesson::Walkthrough), (5, Lesson::Walkthrough), (6, Lesson::Practice), (9, Lesson::Hardest)]
    {
        let rng = &mut Rng::with_seed(right.into());
        let mut quiz = Quiz::new(Lesson::Placement, rng);
        for question in 0..TEST_LENGTH {
            if question >= right && rng.bool() {
                quiz.pass()
            } else {
                reply(&mut quiz, question < right)
            }
            assert_eq!(quiz.score_to_keep().is_some(), question == TEST_LENGTH - 1);
            assert!(!quiz.words().contains('φ') && !quiz.may_show_pattern(), "{}", quiz.words());
            quiz.ask(rng);
        }
        assert_eq!((&quiz.stage, quiz.score.right, quiz.starting_point()), (&Stage::Scored, right, lesson));
    }
}

#[test]
fn a_slip_in_the_check_costs_nothing_and_a_move_counts_only_once_it_is_checked() {
    let mut quiz = hardest_at((6, 9));
    for illegal in ["6,9", "7,9", "3,5", "nine"] {
        assert!(quiz.answer(illegal).is_err(), "{illegal}");
    }
    let accepted = ["4,7", "2", "3", "5", "4"].map(|typed| quiz.answer(typed).is_ok());
    assert_eq!((accepted, quiz.score), ([true, false, true, false, true], Score::default()));
    quiz.classify(true);
    assert_eq!(quiz.score, Score { right: 1, asked: 1 });
}

#[test]
fn every_legal_move_is_checked_and_only_a_true_yes_is_right() {
    let at = (9, 12);
    for left @ (x, y) in (0..=9).flat_map(|x| (0..=12).map(move |y| (x, y))).filter(|&left| is_move(at, left)) {
        for says_yes in [true, false] {
            let mut quiz = hardest_at(at);
            move_and_work(&mut quiz, left);
            quiz.classify(says_yes);
            let expected = match (golden::is_p_position(x, y), says_yes) {
                (true, true) => Some(Marked::Right),
                (false, false) => None,
                _ => Some(Marked::Wrong),
            };
            assert_eq!(marked(&quiz), expected, "{left:?}");
        }
    }
}

#[test]
fn catching_your_own_wrong_move_earns_one_more_try() {
    for (second, is_p_position, expected) in [((4, 7), true, Marked::Right), ((9, 1), false, Marked::Wrong)] {
        let mut quiz = hardest_at((9, 12));
        move_and_work(&mut quiz, (9, 0));
        quiz.classify(false);
        move_and_work(&mut quiz, second);
        quiz.classify(is_p_position);
        assert_eq!((marked(&quiz), quiz.score.asked), (Some(expected), 1));
    }
}

#[test]
fn any_step_may_be_passed_and_a_winning_move_is_then_shown() {
    for steps in 0..4 {
        let mut quiz = hardest_at((9, 12));
        ["9,0", "9", "14"][..steps].iter().for_each(|typed| quiz.answer(typed).unwrap());
        quiz.pass();
        assert_eq!((marked(&quiz), quiz.score), (Some(Marked::Passed), Score { right: 0, asked: 1 }));
        assert!(quiz.words().contains("5 from both, leaving 4,7"), "{}", quiz.words());
    }
}

#[test]
fn every_example_answer_is_a_legal_move_that_does_not_win() {
    for at in (2..40).flat_map(|a| (0..40).flat_map(move |b| [(a, b), (b, a)])) {
        let mut quiz = hardest_at(at);
        for words in [quiz.words(), quiz.answer("what").unwrap_err()] {
            let (x, y) = pairs::parse(words.split_once("like ").unwrap().1.trim_end_matches('.')).unwrap();
            assert!(is_move(at, (x, y)) && !golden::is_p_position(x, y), "{at:?}: {words}");
        }
    }
}
