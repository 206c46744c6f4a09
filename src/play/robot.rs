//! A robot that knows only the player's rule, against the perfect computer.

use rustc_hash::FxHashMap;

use super::r#match::{Match, Purpose};
use super::playthrough::Playthrough;
use super::proof::{Marks, played_from};
use super::region::Region;
use super::seats::{Seats, Side};
use crate::catalog::Solved;
use crate::engine::{AnyMove, AnyPosition, Outcome, Player, Progress, Skill, Unsolved};
use crate::games::coach::Coords;

/// A start that is chosen to test the rule is at most this many moves from where the rule fails.
const LONGEST_LEAD: usize = 4;
/// The game's own start is used unless it is further than this from there.
const LONGEST_OWN_LEAD: usize = 12;

/// How the robot's game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Wins,
    /// No move reaches a position of the rule.
    Stuck,
    /// From a position of the rule, the computer reached another.
    Matched,
    /// The robot left a position of the rule, and that lost the game.
    LeftALoser,
    /// The computer won by leaving a position that the rule leaves out.
    Overlooked,
}

/// A rule that is ready to play: all that the worker thread needs.
#[derive(Clone)]
pub struct Robot {
    pub(super) like: Playthrough,
    pub(super) solved: Solved,
    pub region: Region,
    /// The rule, as it was typed.
    pub rule: String,
    /// The places on the map of which it is true.
    pub places: Marks,
}

/// The robot's whole game.
pub struct Outing {
    /// Played as far as it goes.
    pub game: Match,
    /// How many moves came before the robot's start: one, where the game forces it.
    pub opening: usize,
    pub fate: Fate,
    pub is_own_start: bool,
}

/// For each place from which the rule can be made to fail: in how few moves.
type Leads = FxHashMap<Coords, usize>;

impl Robot {
    fn is_of_the_rule(&self, solved: &Solved, at: &AnyPosition) -> bool {
        solved.chart().and_then(|chart| chart.coords(at)).is_some_and(|at| self.places.contains(&at))
    }

    /// The robot goes to a position of the rule, or wins with a move of which the rule cannot speak. The computer
    /// plays any best move, and so any move at all if it is lost.
    fn choices(&self, solved: &Solved, at: &AnyPosition, is_robots_turn: bool) -> Vec<AnyMove> {
        let suits_robot = |mv: &AnyMove| {
            let next = solved.after(at, mv);
            let is_off_the_map = solved.chart().and_then(|chart| chart.coords(&next)).is_none();
            self.is_of_the_rule(solved, &next) || is_off_the_map && solved.ending(&next) == Some(Outcome::Loss)
        };
        match solved.outcome(at) {
            _ if is_robots_turn => solved.moves(at).filter(suits_robot).collect(),
            Outcome::Loss => solved.moves(at).collect(),
            Outcome::Win | Outcome::Draw => solved.best_moves(at).collect(),
        }
    }

    /// If the game stops at a position that has just been reached.
    fn fate_at(&self, solved: &Solved, at: &AnyPosition, robot_moved: bool) -> Option<Fate> {
        match (solved.ending(at), robot_moved) {
            (Some(Outcome::Win), true) => Some(Fate::LeftALoser),
            (Some(Outcome::Loss), false) if self.is_of_the_rule(solved, at) => Some(Fate::Matched),
            (Some(Outcome::Loss), false) => Some(Fate::Overlooked),
            (Some(_), _) => Some(Fate::Wins),
            (None, false) if self.is_of_the_rule(solved, at) => Some(Fate::Matched),
            (None, _) => None,
        }
    }

    /// How many moves after this one the rule can be made to fail.
    fn lead_after(&self, solved: &Solved, next: &AnyPosition, robot_moved: bool, leads: &Leads) -> Option<usize> {
        match self.fate_at(solved, next, robot_moved) {
            Some(Fate::Wins) => None,
            Some(_) => Some(0),
            None => leads.get(&solved.chart()?.coords(next)?).copied(),
        }
    }

    /// The robot moves from any place that is not of its rule, and the computer from any that is.
    fn leads(&self, progress: &Progress) -> Result<Leads, Unsolved> {
        let (solved, mut leads) = (&self.solved, Leads::default());
        let chart = solved.chart().expect("only a game with a chart has a robot");
        for (at, done) in self.region.backwards().zip(0..) {
            progress.report(done, self.region.size())?;
            let (position, is_robots_turn) = (chart.position(at), !self.places.contains(&at));
            if solved.ending(&position).is_none() {
                let choices = self.choices(solved, &position, is_robots_turn);
                let lead_by = |mv| self.lead_after(solved, &solved.after(&position, mv), is_robots_turn, &leads);
                let soonest = choices.iter().filter_map(lead_by).min().map(|lead| lead + 1);
                leads.extend(soonest.or(choices.is_empty().then_some(0)).map(|lead| (at, lead)));
            }
        }
        Ok(leads)
    }

    /// Where the game itself starts, or comes by its one opening move.
    fn own_start(&self) -> Option<Coords> {
        let (solved, start) = (&self.solved, self.solved.start());
        let chart = solved.chart()?;
        let after_opening = || chart.coords(&solved.after(&start, &solved.moves(&start).next()?));
        chart.coords(&start).or_else(after_opening).filter(|&at| self.region.contains(at))
    }

    /// The best first. Those that show up the rule come before those that do not.
    fn starts(&self, leads: &Leads) -> Vec<Coords> {
        let own = self.own_start();
        let telling_own = own.filter(|own| leads.get(own).is_some_and(|&lead| lead <= LONGEST_OWN_LEAD));
        let all: Vec<Coords> = self.region.backwards().collect();
        let mut telling: Vec<Coords> = all.iter().copied().filter(|at| leads.contains_key(at)).collect();
        telling.sort_by_key(|at| leads[at].abs_diff(LONGEST_LEAD));
        telling_own.into_iter().chain(telling).chain(own).chain(all.into_iter().rev()).collect()
    }

    /// The robot takes the seat that its rule favours. None if no place on the map can be played from.
    pub fn play(&self, progress: &Progress) -> Result<Option<Outing>, Unsolved> {
        let leads = self.leads(progress)?;
        let found = self.starts(&leads).into_iter().find_map(|at| Some((at, played_from(&self.like, at)?)));
        let Some((start, mut played)) = found else { return Ok(None) };
        let (solved, opening) = (played.solve()?, played.history.steps().len());
        let robot = if self.places.contains(&start) { played.to_move().other() } else { played.to_move() };
        let fate = loop {
            let (now, is_robots_turn) = (played.now().clone(), played.to_move() == robot);
            let lead_by = |mv: &AnyMove| self.lead_after(&solved, &solved.after(&now, mv), is_robots_turn, &leads);
            // Where it makes no difference, the computer holds out as long as it can.
            let left = |mv: &AnyMove| std::cmp::Reverse(solved.left(&solved.after(&now, mv)));
            let choices = self.choices(&solved, &now, is_robots_turn).into_iter();
            let Some(mv) = choices.min_by_key(|mv| (lead_by(mv).unwrap_or(usize::MAX), left(mv))) else {
                break Fate::Stuck;
            };
            played.make(mv).expect("a listed move is legal");
            if let Some(fate) = self.fate_at(&solved, played.now(), is_robots_turn) {
                break fate;
            }
        };
        let mut seats = Seats::default();
        seats.face_the_computer(Skill::Perfect);
        seats.rename(Side::Host, "Robot");
        seats.rename(Side::Guest, "Computer");
        seats.swapped = robot == Player::Two;
        let game = Match { purpose: Purpose::FromMap, is_aided: true, ..Match::new(played, seats) };
        Ok(Some(Outing { game, opening, fate, is_own_start: Some(start) == self.own_start() }))
    }
}
