//! What a player has done at puzzles. It holds dates and no counters, so a clock that is changed spoils nothing.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::daily::DAILY;
use super::day::Day;
use super::grade::Grade;

const HIGH_SCORES: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Logbook {
    /// Whether each answer so far was right.
    days: BTreeMap<Day, Vec<bool>>,
    /// By game.
    grades: BTreeMap<String, Standing>,
    /// The best first.
    rush: Vec<HighScore>,
}

/// Of two, the one with more answers behind it is the later, and compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Standing {
    answers: u32,
    grade: Grade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HighScore {
    /// Tells one run from another, since each is saved again at every right answer.
    pub run: u32,
    pub day: Day,
    pub points: u32,
    pub solved: u32,
}

impl Logbook {
    pub fn is_empty(&self) -> bool {
        *self == Logbook::default()
    }

    pub fn answers_on(&self, day: Day) -> &[bool] {
        self.days.get(&day).map_or(&[], |answers| &answers[..answers.len().min(DAILY)])
    }

    /// A miss is never washed off.
    pub(super) fn note_answers(&mut self, day: Day, answers: &[bool]) {
        let kept = self.days.entry(day).or_default();
        kept.iter_mut().zip(answers).for_each(|(kept, is_right)| *kept &= is_right);
        kept.extend(answers.iter().skip(kept.len()));
    }

    /// Whether all five were answered, rightly or not.
    pub fn is_done(&self, day: Day) -> bool {
        self.answers_on(day).len() == DAILY
    }

    /// The days done in a row, up to today, or up to yesterday while today can still be done.
    pub fn streak(&self, today: Day) -> u64 {
        today.and_earlier().skip(usize::from(!self.is_done(today))).take_while(|&day| self.is_done(day)).count() as u64
    }

    pub fn longest_streak(&self) -> u64 {
        let done: Vec<Day> = self.days.keys().copied().filter(|&day| self.is_done(day)).collect();
        done.chunk_by(|&day, next| next.before() == Some(day)).map(|run| run.len() as u64).max().unwrap_or(0)
    }

    pub fn grade_in(&self, game: &str) -> Grade {
        self.grades.get(game).map_or(Grade::EASIEST, |standing| standing.grade)
    }

    pub(super) fn follow(&mut self, game: &str, is_right: bool) {
        let standing = self.grades.entry(game.into()).or_insert(Standing { answers: 0, grade: Grade::EASIEST });
        *standing = Standing { answers: standing.answers.saturating_add(1), grade: standing.grade.after(is_right) };
    }

    pub fn high_scores(&self) -> &[HighScore] {
        &self.rush
    }

    /// Of equal scores, the one that was there first stays ahead.
    pub(super) fn note_score(&mut self, score: HighScore) {
        match self.rush.iter_mut().find(|kept| (kept.run, kept.day) == (score.run, score.day)) {
            Some(kept) if kept.points < score.points => *kept = score,
            Some(_) => {}
            None => self.rush.push(score),
        }
        self.rush.sort_by_key(|score| Reverse(score.points));
        self.rush.truncate(HIGH_SCORES);
    }

    /// Adds what another copy of the program has done. Doing so twice changes nothing.
    pub fn absorb(&mut self, other: Logbook) {
        other.days.iter().for_each(|(&day, answers)| self.note_answers(day, answers));
        other.rush.into_iter().for_each(|score| self.note_score(score));
        for (game, standing) in other.grades {
            self.grades.entry(game).and_modify(|kept| *kept = standing.max(*kept)).or_insert(standing);
        }
    }
}
