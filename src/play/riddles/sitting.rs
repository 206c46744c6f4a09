//! One go at Today's five, Rush or practice: which puzzle comes next, and what an answer counts for.

use std::time::Duration;

use fastrand::Rng;

use super::attempt::Attempt;
use super::daily::{DAILY, five_of};
use super::day::Day;
use super::dice::Dice;
use super::logbook::{HighScore, Logbook};
use super::riddle::{Ask, Riddle};
use super::setter::Setter;

/// Outside the daily five, one puzzle in this many asks for a seat, which can be guessed.
const SEAT_ODDS: u64 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Daily,
    Rush,
    Practice,
}

impl Mode {
    pub const ALL: [Mode; 3] = [Mode::Daily, Mode::Rush, Mode::Practice];

    pub fn title(self) -> &'static str {
        match self {
            Mode::Daily => "Today's five",
            Mode::Rush => "Rush",
            Mode::Practice => "Practice",
        }
    }
}

#[derive(Clone)]
pub enum Sitting {
    Daily(Daily),
    Rush(Rush),
    Practice { in_a_row: u32 },
}

#[derive(Clone)]
pub struct Daily {
    pub day: Day,
    pub answers: Vec<bool>,
    /// Only the first go counts, and only if it is opened on its own date. It may then run past midnight.
    pub counts: bool,
}

impl Daily {
    /// Today's are taken up where they were left.
    pub fn of(day: Day, today: Day, logbook: &Logbook) -> Daily {
        if day == today {
            Daily { day, answers: logbook.answers_on(day).into(), counts: true }
        } else {
            Daily::for_fun(day)
        }
    }

    pub fn for_fun(day: Day) -> Daily {
        Daily { day, answers: Vec::new(), counts: false }
    }

    pub fn is_over(&self) -> bool {
        self.answers.len() >= DAILY
    }
}

#[derive(Clone, Copy)]
pub struct Rush {
    pub score: HighScore,
    pub lives: u8,
    pub is_out_of_time: bool,
}

impl Rush {
    pub const TIME: Duration = Duration::from_secs(180);
    pub const LIVES: u8 = 3;
    /// Harder puzzles are worth more, so that a player who has moved up does not score less for it.
    pub const POINTS_PER_GRADE: u32 = 10;

    pub fn new(today: Day, logbook: &Logbook, rng: &mut Rng) -> Rush {
        let is_free = |run: &u32| logbook.high_scores().iter().all(|score| score.run != *run);
        let run = std::iter::repeat_with(|| rng.u32(..)).find(is_free).expect("the numbers never run out");
        Rush { score: HighScore { run, day: today, points: 0, solved: 0 }, lives: Rush::LIVES, is_out_of_time: false }
    }

    pub fn worth(riddle: &Riddle) -> u32 {
        Rush::POINTS_PER_GRADE * u32::from(riddle.grade.number())
    }

    /// In the table of high scores, from 0.
    pub fn place(&self, logbook: &Logbook) -> Option<usize> {
        logbook.high_scores().iter().position(|score| *score == self.score)
    }
}

/// Which game the next puzzle is from, where the sitting leaves that open.
#[derive(Clone, Copy)]
enum Wish {
    Any,
    Same(&'static str),
    Other(&'static str),
}

impl Sitting {
    pub fn mode(&self) -> Mode {
        match self {
            Sitting::Daily(_) => Mode::Daily,
            Sitting::Rush(_) => Mode::Rush,
            Sitting::Practice { .. } => Mode::Practice,
        }
    }

    /// Time is the caller's to watch.
    pub fn run_out_of_time(&mut self) {
        if let Sitting::Rush(rush) = self {
            rush.is_out_of_time = true;
        }
    }

    /// Whether there is no puzzle to come.
    pub fn is_over(&self) -> bool {
        match self {
            Sitting::Daily(daily) => daily.is_over(),
            Sitting::Rush(rush) => rush.lives == 0 || rush.is_out_of_time,
            Sitting::Practice { .. } => false,
        }
    }

    /// The next puzzle of a sitting that is not over, from another game than the last.
    pub fn next(&self, last: Option<&Attempt>, logbook: &Logbook, rng: &mut Rng) -> Attempt {
        self.pose(last.map_or(Wish::Any, |last| Wish::Other(last.riddle.game())), logbook, rng)
    }

    pub fn another_like(&self, last: &Attempt, logbook: &Logbook, rng: &mut Rng) -> Attempt {
        self.pose(Wish::Same(last.riddle.game()), logbook, rng)
    }

    fn pose(&self, wish: Wish, logbook: &Logbook, rng: &mut Rng) -> Attempt {
        let riddle = match self {
            Sitting::Daily(daily) => five_of(daily.day).swap_remove(daily.answers.len()),
            _ => suited_to(logbook, wish, &mut Dice::seeded(rng.u64(..))),
        };
        Attempt::new(riddle, self.mode() != Mode::Rush)
    }

    /// For the first answer to each puzzle. It goes in the logbook at once, so that quitting undoes nothing.
    pub fn count(&mut self, riddle: &Riddle, is_right: bool, logbook: &mut Logbook) {
        match self {
            Sitting::Daily(daily) => {
                daily.answers.push(is_right);
                if daily.counts {
                    logbook.note_answers(daily.day, &daily.answers);
                }
                return;
            }
            Sitting::Rush(Rush { score, .. }) if is_right => {
                (score.points, score.solved) = (score.points + Rush::worth(riddle), score.solved + 1);
                logbook.note_score(*score);
            }
            Sitting::Rush(rush) => rush.lives = rush.lives.saturating_sub(1),
            Sitting::Practice { in_a_row } => *in_a_row = if is_right { *in_a_row + 1 } else { 0 },
        }
        logbook.follow(riddle.game(), is_right);
    }
}

/// At the player's grade in its game.
fn suited_to(logbook: &Logbook, wish: Wish, dice: &mut Dice) -> Riddle {
    let mut setters = Setter::shuffled(dice);
    setters.sort_by_key(|setter| match wish {
        Wish::Any => false,
        Wish::Same(game) => setter.entry.name != game,
        Wish::Other(game) => setter.entry.name == game,
    });
    let asks = if dice.one_in(SEAT_ODDS) { [Ask::Seat, Ask::Move] } else { [Ask::Move, Ask::Seat] };
    let mut tries = setters.into_iter().flat_map(|setter| asks.map(|ask| (setter, ask)));
    tries
        .find_map(|(setter, ask)| setter.set(ask, logbook.grade_in(setter.entry.name), dice))
        .expect("some game has a puzzle")
}
