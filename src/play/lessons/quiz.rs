//! Practice, the hardest lesson, and the placement test: one question at a time.

use fastrand::Rng;

use super::check::{Check, Step};
use super::lesson::{Lesson, Score};
use super::questions;
use crate::english::capitalised;
use crate::games::wythoff::{Source, is_move, winning_targets};
use crate::maths::golden;
use crate::play::pairs::{self, Pair};

pub(super) const TEST_LENGTH: u32 = 10;

/// The test asks this many positions to be classified, and then for moves.
const TEST_CLASSIFIES: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marked {
    Right,
    Wrong,
    /// "I don't know."
    Passed,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Classify,
    FindMove,
    Check(Check),
    Answered { marked: Marked, words: String },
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
    /// Whether the learner has already caught one wrong move of their own at this question.
    is_second_try: bool,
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
            is_second_try: false,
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
        self.is_second_try = false;
    }

    fn mark(&mut self, marked: Marked, words: String) {
        let is_right = marked == Marked::Right;
        self.score = Score { asked: self.score.asked + 1, right: self.score.right + u32::from(is_right) };
        self.difficulty = if is_right { self.difficulty + 1 } else { self.difficulty.saturating_sub(2) };
        self.stage = Stage::Answered { marked, words };
    }

    /// The test comes before the lessons, so it keeps the formula, the rays and the dots to itself.
    pub fn may_show_pattern(&self) -> bool {
        self.lesson != Lesson::Placement
    }

    /// Why a position is of its kind.
    fn reason(&self, at @ (a, b): Pair) -> String {
        match winning_targets(a, b).next() {
            _ if self.may_show_pattern() => questions::working(at),
            None => format!("{a},{b} is a P-position. Whatever is taken from it, the other player can win."),
            Some(to) => format!("The player to move wins: {}, which is a P-position.", pairs::move_and_landing(at, to)),
        }
    }

    fn winning_move(&self) -> Option<Pair> {
        winning_targets(self.at.0, self.at.1).next()
    }

    fn mark_class(&mut self, marked: Marked) {
        self.moves.extend(self.winning_move());
        let mut words = self.reason(self.at);
        if let Some(to) = self.winning_move().filter(|_| self.may_show_pattern()) {
            words += &format!("\nTo win, {}.", pairs::move_and_landing(self.at, to));
        }
        self.mark(marked, words);
    }

    /// A move that loses is shown its reply, and one that would have won.
    fn mark_move(&mut self, marked: Marked, left @ (x, y): Pair) {
        let words = match winning_targets(x, y).next().zip(self.winning_move()) {
            None => self.reason(left),
            Some((reply, better)) => {
                self.moves.push(reply);
                let (reply, better) = (pairs::move_and_landing(left, reply), pairs::move_and_landing(self.at, better));
                format!(
                    "{x},{y} is not a P-position. From there I {reply}, which is one. So I win.\nA winning move: {better}."
                )
            }
        };
        self.mark(marked, words);
    }

    pub fn takes_yes_or_no(&self) -> bool {
        matches!(self.stage, Stage::Classify | Stage::Check(Check { step: Step::Compare, .. }))
    }

    /// Of the position asked, or of the one that the learner's move leaves.
    pub fn classify(&mut self, is_p_position: bool) {
        let is_right = |(a, b): Pair| golden::is_p_position(a, b) == is_p_position;
        match self.stage {
            Stage::Classify => self.mark_class(if is_right(self.at) { Marked::Right } else { Marked::Wrong }),
            Stage::Check(Check { left, step: Step::Compare }) => match (is_right(left), is_p_position) {
                (true, true) => self.mark_move(Marked::Right, left),
                (true, false) if !self.is_second_try => {
                    (self.stage, self.is_second_try) = (Stage::FindMove, true);
                    self.moves.clear();
                }
                _ => self.mark_move(Marked::Wrong, left),
            },
            _ => {}
        }
    }

    /// "I don't know": the answer is shown, and the question counts as asked.
    pub fn pass(&mut self) {
        match (&self.stage, self.winning_move()) {
            (Stage::Classify, _) => self.mark_class(Marked::Passed),
            (Stage::FindMove, Some(to)) => {
                self.moves = vec![to];
                let words = format!("{}.\n{}", capitalised(&pairs::move_and_landing(self.at, to)), self.reason(to));
                self.mark(Marked::Passed, words);
            }
            (&Stage::Check(Check { left, .. }), Some(better)) => {
                let mut words = self.reason(left);
                if !golden::is_p_position(left.0, left.1) {
                    words += &format!("\nA winning move: {}.", pairs::move_and_landing(self.at, better));
                }
                self.mark(Marked::Passed, words);
            }
            _ => {}
        }
    }

    /// ", like 7,3".
    fn example(&self) -> String {
        questions::example_move(self.at, &self.moves).map(|(x, y)| format!(", like {x},{y}")).unwrap_or_default()
    }

    /// What picking this square would do, if a move leads there.
    pub fn preview(&self, to: Pair) -> Option<String> {
        is_move(self.at, to).then(|| format!("{}.", capitalised(&pairs::move_and_landing(self.at, to))))
    }

    fn try_move(&mut self, typed: &str) -> Result<(), String> {
        let to @ (x, y) =
            pairs::parse(typed).map_err(|_| format!("Type the two piles that you leave{}.", self.example()))?;
        if !is_move(self.at, to) {
            return Err("No move leads there. Take from one pile, or the same from both.".into());
        }
        self.moves = vec![to];
        match self.lesson {
            Lesson::Hardest => self.stage = Stage::Check(Check::of(to)),
            _ => self.mark_move(if golden::is_p_position(x, y) { Marked::Right } else { Marked::Wrong }, to),
        }
        Ok(())
    }

    pub fn takes_text(&self) -> bool {
        !self.is_answered() && !self.takes_yes_or_no()
    }

    /// A typed answer. One that cannot be used is told why, and costs nothing.
    pub fn answer(&mut self, typed: &str) -> Result<(), String> {
        match self.stage {
            Stage::FindMove => self.try_move(typed)?,
            Stage::Check(check) => self.stage = Stage::Check(check.answer(typed)?),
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
            Stage::Classify => "Take any number from one pile, or the same from both. The last counter wins.\n\
                                Is this a P-position, safe to leave: does the player to move lose?"
                .into(),
            Stage::FindMove => {
                let opening = match self.is_second_try {
                    true => "Well checked: that move loses. Have one more try.",
                    false => "It is your turn, and you can win.",
                };
                format!("{opening} Which piles do you leave? Pick a square, or type them{}.", self.example())
            }
            Stage::Check(check) => {
                format!("You {}.\n{}", pairs::move_and_landing(self.at, check.left), check.question())
            }
            Stage::Answered { words, .. } => words.clone(),
            Stage::Scored => {
                let (right, next) = (self.score.right, self.starting_point());
                format!("You scored {right} out of {TEST_LENGTH}.\nStart with: {}. {}", next.title(), next.blurb())
            }
        }
    }
}
