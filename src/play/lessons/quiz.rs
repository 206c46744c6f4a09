//! Practice, the hardest lesson, and the placement test: one question at a time.

use fastrand::Rng;

use super::lesson::{Lesson, Score};
use super::questions;
use crate::games::wythoff::{Source, is_move, winning_targets};
use crate::maths::golden;
use crate::play::pairs::{self, Pair};

const TEST_LENGTH: u32 = 10;

/// The test asks this many positions to be classified, and then for moves.
const TEST_CLASSIFIES: u32 = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Classify,
    FindMove,
    /// Showing that the move found is right: first the difference, and then ⌊nφ⌋.
    Difference(Pair),
    RoundDown(Pair),
    Answered {
        is_right: bool,
        words: String,
    },
    Scored,
}

pub struct Quiz {
    pub lesson: Lesson,
    pub score: Score,
    pub at: Pair,
    pub stage: Stage,
    /// The learner's move, and the reply to it if it was wrong.
    pub moves: Vec<Pair>,
    difficulty: u32,
}

impl Quiz {
    pub fn new(lesson: Lesson, rng: &mut Rng) -> Quiz {
        let mut quiz = Quiz {
            lesson,
            score: Score::default(),
            at: (0, 0),
            stage: Stage::Scored,
            moves: Vec::new(),
            difficulty: 0,
        };
        quiz.ask(rng);
        quiz
    }

    /// The next question, or the end of the test.
    pub fn ask(&mut self, rng: &mut Rng) {
        let asked = self.score.asked;
        let (difficulty, is_move) = match self.lesson {
            Lesson::Placement if asked == TEST_LENGTH => return self.stage = Stage::Scored,
            Lesson::Placement if asked < TEST_CLASSIFIES => (2 * asked, false),
            Lesson::Placement => (2 * (asked - TEST_CLASSIFIES), true),
            lesson => (self.difficulty, lesson == Lesson::Hardest),
        };
        let source = [Source::First, Source::Both, Source::Second][asked as usize % 3];
        let draw = || {
            if is_move { questions::to_win(difficulty, source, rng) } else { questions::to_classify(difficulty, rng) }
        };
        self.at = std::iter::repeat_with(draw).take(9).find(|&at| at != self.at).unwrap_or(self.at);
        self.stage = if is_move { Stage::FindMove } else { Stage::Classify };
        self.moves.clear();
    }

    fn mark(&mut self, is_right: bool, words: String) {
        self.score = Score { asked: self.score.asked + 1, right: self.score.right + u32::from(is_right) };
        self.difficulty = if is_right { self.difficulty + 1 } else { self.difficulty.saturating_sub(2) };
        self.stage = Stage::Answered { is_right, words };
    }

    pub fn classify(&mut self, is_p_position: bool) {
        self.mark(golden::is_p_position(self.at.0, self.at.1) == is_p_position, questions::working(self.at));
    }

    fn try_move(&mut self, to @ (x, y): Pair) -> Result<(), String> {
        if !is_move(self.at, to) {
            return Err(format!("No move leads to {x},{y}. Take from one pile, or the same from both."));
        }
        self.moves = vec![to];
        match winning_targets(x, y).next() {
            None if self.lesson == Lesson::Hardest => self.stage = Stage::Difference(to),
            None => self.mark(true, questions::working(to)),
            Some(reply @ (a, b)) => {
                self.moves.push(reply);
                let (answer, wins) = (pairs::move_in_words(to, reply).to_lowercase(), pairs::wins_in_words(self.at));
                let words = format!("From {x},{y} I {answer}, leaving {a},{b}: a P-position, so I win.");
                self.mark(false, format!("{words}\nYou could have left {wins}."));
            }
        }
        Ok(())
    }

    pub fn takes_text(&self) -> bool {
        matches!(self.stage, Stage::FindMove | Stage::Difference(_) | Stage::RoundDown(_))
    }

    /// A typed answer. One that cannot be used is told why, and costs nothing.
    pub fn answer(&mut self, typed: &str) -> Result<(), String> {
        let is = |number: u64| crate::params::whole_number(typed) == Some(number.into());
        match self.stage {
            Stage::FindMove => self.try_move(pairs::parse(typed)?)?,
            Stage::Difference((x, y)) if is(x.abs_diff(y)) => self.stage = Stage::RoundDown((x, y)),
            Stage::Difference((x, y)) => return Err(format!("Not quite. Work out {} - {}.", x.max(y), x.min(y))),
            Stage::RoundDown((x, y)) if is(x.min(y)) => self.mark(true, questions::working((x, y))),
            Stage::RoundDown(_) => return Err("Not quite. Drop everything after the point.".into()),
            Stage::Classify | Stage::Answered { .. } | Stage::Scored => {}
        }
        Ok(())
    }

    pub fn is_answered(&self) -> bool {
        matches!(self.stage, Stage::Answered { .. } | Stage::Scored)
    }

    /// A test has one only at its end.
    pub fn score_to_keep(&self) -> Option<Score> {
        let is_whole = self.lesson != Lesson::Placement || self.score.asked == TEST_LENGTH;
        (is_whole && matches!(self.stage, Stage::Answered { .. })).then_some(self.score)
    }

    /// Where the test's score sends the learner.
    pub fn starting_point(&self) -> Lesson {
        match self.score.right {
            ..=5 => Lesson::Walkthrough,
            6..=8 => Lesson::Practice,
            _ => Lesson::Hardest,
        }
    }

    pub fn tally(&self) -> String {
        let Score { right, asked } = self.score;
        match self.lesson {
            Lesson::Placement => format!("Question {} of {TEST_LENGTH}", asked + u32::from(!self.is_answered())),
            _ => format!("{right} right out of {asked}"),
        }
    }

    pub fn words(&self) -> String {
        match &self.stage {
            Stage::Classify => "Is this a P-position: does the player to move lose?".into(),
            Stage::FindMove => {
                "You can win from here. Which piles do you leave? Type them, like 9,2, or pick a square.".into()
            }
            Stage::Difference((x, y)) => {
                format!("You leave {x},{y}. Now verify it. What is n, the difference between these piles?")
            }
            Stage::RoundDown((x, y)) => {
                let n = x.abs_diff(*y);
                format!("Yes. {n} × φ = {}. What is that, rounded down?", questions::times_phi(n))
            }
            Stage::Answered { words, .. } => words.clone(),
            Stage::Scored => {
                let (right, next) = (self.score.right, self.starting_point());
                format!("You scored {right} out of {TEST_LENGTH}.\nStart with: {}. {}", next.title(), next.blurb())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Answers the question, rightly or with some legal mistake.
    fn reply(quiz: &mut Quiz, is_right: bool) {
        let (a, b) = quiz.at;
        if quiz.stage == Stage::Classify {
            return quiz.classify(golden::is_p_position(a, b) == is_right);
        }
        let left = (0..a).map(|x| (x, b)).chain((0..b).map(|y| (a, y))).chain((1..=a.min(b)).map(|n| (a - n, b - n)));
        let (x, y) = { left }.find(|&(x, y)| golden::is_p_position(x, y) == is_right).unwrap();
        quiz.answer(&format!("{x},{y}")).unwrap();
    }

    #[test]
    fn the_test_places_a_learner_by_their_score() {
        for (right, lesson) in [(5, Lesson::Walkthrough), (6, Lesson::Practice), (9, Lesson::Hardest)] {
            let rng = &mut Rng::with_seed(right.into());
            let mut quiz = Quiz::new(Lesson::Placement, rng);
            for question in 0..TEST_LENGTH {
                reply(&mut quiz, question < right);
                assert_eq!(quiz.score_to_keep().is_some(), question == TEST_LENGTH - 1);
                quiz.ask(rng);
            }
            assert_eq!((&quiz.stage, quiz.score.right, quiz.starting_point()), (&Stage::Scored, right, lesson));
        }
    }

    #[test]
    fn an_illegal_move_costs_nothing_and_a_right_one_must_be_shown() {
        let mut quiz = Quiz { at: (6, 9), ..Quiz::new(Lesson::Hardest, &mut Rng::with_seed(1)) };
        for illegal in ["6,9", "7,9", "3,5", "nine"] {
            assert!(quiz.answer(illegal).is_err(), "{illegal}");
        }
        let accepted = ["4,7", "2", "3", "5", "4"].map(|typed| quiz.answer(typed).is_ok());
        assert_eq!((accepted, quiz.score), ([true, false, true, false, true], Score { right: 1, asked: 1 }));
    }
}
