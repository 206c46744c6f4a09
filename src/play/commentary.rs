//! The robot's game, a step at a time, with words for each.

use super::r#match::Match;
use super::robot::{Fate, Outing};
use crate::engine::{AnyPosition, Outcome};
use crate::english::{Noun, list};
use crate::games::coach::Coords;

/// More places than this are counted, and not named.
const MOST_NAMED: usize = 4;

/// What there is to see at one step.
pub struct Moment {
    /// As it stands after the step.
    pub game: Match,
    pub words: String,
    /// Whether the step was a move.
    pub has_moved: bool,
    /// At the last step: where the rule let the robot down.
    pub blamed: Vec<Coords>,
}

impl Outing {
    fn moves(&self) -> usize {
        self.game.playthrough.history.steps().len() - self.opening
    }

    /// Step 0 is the start, each move has a step, and the last says how it went.
    pub fn last_step(&self) -> usize {
        self.moves() + 1
    }

    pub fn moment(&self, step: usize) -> Moment {
        let mut game = self.game.clone();
        (step..self.moves()).for_each(|_| _ = game.playthrough.history.undo());
        let (words, blamed) = match step {
            0 => (self.introduction(&game), Vec::new()),
            _ if step >= self.last_step() => (self.verdict(), self.blamed()),
            _ => (self.last_move(&game, step == self.moves()), Vec::new()),
        };
        Moment { game, words, has_moved: (1..self.last_step()).contains(&step), blamed }
    }

    pub fn coords(&self, at: &AnyPosition) -> Option<Coords> {
        self.game.playthrough.game.rules.chart()?.coords(at)
    }

    /// A position that is off the map is one where the game is over.
    fn name(&self, at: &AnyPosition) -> String {
        let named = self.game.playthrough.game.rules.chart().zip(self.coords(at));
        named.map_or("the end".into(), |(chart, at)| chart.name(at))
    }

    fn introduction(&self, game: &Match) -> String {
        let start = self.name(game.playthrough.now());
        let why = if self.is_own_start { "" } else { "To test it, this game has a new start. " };
        let seat = match game.is_computers_turn() {
            true => format!("Your rule says that {start} is safe to leave, so the computer must move first."),
            false => format!("Your rule says that {start} is not safe to leave, so the robot moves first."),
        };
        format!("The robot knows only your rule: it always leaves a star. {why}{seat}")
    }

    fn last_move(&self, game: &Match, is_last: bool) -> String {
        let (played, steps) = (&game.playthrough, game.playthrough.history.steps());
        let step = steps.last().expect("a move has been made");
        let (recap, now) = (played.game.rules.recap(&step.before, &step.mv), self.name(played.now()));
        match (game.seats.is_computer(step.by), self.coords(played.now())) {
            (true, None) => format!("The computer {recap}, and the game is over."),
            (false, None) => format!("The robot {recap}, and the game is over."),
            (true, _) if is_last && self.fate == Fate::Matched => {
                format!("The computer {recap}. Now the game is at {now}, and that has a star too!")
            }
            (true, _) if game.is_over() => format!("The computer {recap}. Now the game is at {now}, and it is over."),
            (true, _) => format!("The computer {recap}. Now the game is at {now}, so the robot looks for a star."),
            (false, _) => {
                format!("The robot {recap}. Now the game is at {now}, which your rule says is safe to leave.")
            }
        }
    }

    /// Where the last move was made from.
    fn before(&self) -> &AnyPosition {
        let played = &self.game.playthrough;
        played.history.steps().last().map_or(played.now(), |step| &step.before)
    }

    fn blamed(&self) -> Vec<Coords> {
        let now = self.game.playthrough.now();
        let places = match self.fate {
            Fate::Wins => vec![],
            Fate::Stuck | Fate::LeftALoser => vec![now],
            Fate::Matched | Fate::Overlooked => vec![self.before(), now],
        };
        places.into_iter().filter_map(|at| self.coords(at)).collect()
    }

    fn verdict(&self) -> String {
        let [before, now] = [self.before(), self.game.playthrough.now()].map(|at| self.name(at));
        match self.fate {
            Fate::Wins => {
                "The robot wins! The computer cannot beat your rule from any start on this map, if the robot may \
                 choose who moves first."
                    .into()
            }
            Fate::Stuck => self.why_stuck(),
            Fate::Matched => format!(
                "Your rule lets the robot down. It says that {before} and {now} are both safe to leave, but one move \
                 joins them. Only one player can win, so they cannot both be safe."
            ),
            Fate::LeftALoser => {
                format!("The robot loses. Your rule says that {now} is safe to leave, but whoever leaves it has lost.")
            }
            Fate::Overlooked => format!(
                "The robot loses. Your rule says that {before} is safe to leave, but from there the computer won in \
                 one move."
            ),
        }
    }

    fn why_stuck(&self) -> String {
        let (played, rules) = (&self.game.playthrough, &self.game.playthrough.game.rules);
        let now = self.name(played.now());
        let reached: Vec<AnyPosition> = rules.moves(played.now()).map(|mv| rules.after(played.now(), &mv)).collect();
        let are_on_the_map = reached.iter().all(|at| self.coords(at).is_some());
        let moves = match &reached[..] {
            [_] if !are_on_the_map => format!("From {now} its only move loses."),
            [only] => format!("From {now} it can reach only {}, which has no star.", self.name(only)),
            few if few.len() <= MOST_NAMED && are_on_the_map => {
                let names = list(few.iter().map(|at| self.name(at)), "or");
                format!("From {now} it can reach {names}, and none has a star.")
            }
            many => format!(
                "From {now} it has {}, and none reaches a star.",
                Noun("move", "moves").count(many.len() as u64)
            ),
        };
        let is_lost = self.game.solved().is_ok_and(|solved| solved.outcome(played.now()) == Outcome::Loss);
        let lesson = match is_lost {
            true => format!("Your rule misses {now}, which is safe to leave."),
            false => "There is a winning move, but your rule misses the place where it lands.".into(),
        };
        format!("The robot is stuck. {moves} {lesson}")
    }
}
