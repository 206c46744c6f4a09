//! The map: the player circles the positions that seem safe to leave, checks them, or tries a rule.

use super::denied::Denied;
use super::guess::{Guess, Verdict};
use super::r#match::{Match, Purpose};
use super::playthrough::Playthrough;
use super::proof::{Marks, Mistake, first_mistake, played_from};
use super::region::Region;
use super::seats::Seats;
use crate::catalog::Solved;
use crate::engine::{AnyPosition, Outcome, Player, Skill};
use crate::games::coach::Coords;
use crate::maths::formula::{FormulaError, Rule};

/// The answer to a map or a rule.
#[derive(Debug, Default)]
pub struct Finding {
    pub words: String,
    /// The positions that show it to be wrong, the worst first.
    pub blamed: Vec<Coords>,
}

pub struct Map {
    pub playthrough: Playthrough,
    solved: Solved,
    pub region: Region,
    pub marks: Marks,
}

impl Map {
    /// What a game's marks are stored under.
    pub fn name_for(playthrough: &Playthrough) -> String {
        playthrough.level.spec.to_string()
    }

    pub fn of(game: &Match, marks: Marks) -> Result<Map, Denied> {
        let (solved, playthrough) = (game.solved()?.clone(), game.playthrough.clone());
        let region = playthrough.game.axes().map(Region::of_map).filter(|region| region.backwards().next().is_some());
        Ok(Map { region: region.ok_or(Denied::NoMap)?, playthrough, solved, marks })
    }

    /// The position nearest the end of the game.
    pub fn end(&self) -> Coords {
        self.region.backwards().next().unwrap_or_default()
    }

    pub fn is_line(&self) -> bool {
        self.region.axes.meanings.len() == 1
    }

    pub fn coords(&self, position: &AnyPosition) -> Option<Coords> {
        self.solved.chart()?.coords(position)
    }

    pub fn name(&self, at: Coords) -> String {
        self.solved.chart().map(|chart| chart.name(at)).unwrap_or_default()
    }

    fn position(&self, at: Coords) -> AnyPosition {
        self.solved.chart().expect("only a game with a chart has a map").position(at)
    }

    pub fn is_an_ending(&self, at: Coords) -> bool {
        self.region.contains(at) && self.solved.ending(&self.position(at)).is_some()
    }

    pub fn circle(&mut self, at: Coords, is_circled: bool) {
        _ = if is_circled { self.marks.insert(at) } else { self.marks.remove(&at) };
    }

    pub fn check(&self) -> Finding {
        let (range, rules) =
            (self.region.in_words(), "no move joins two circles, and from everywhere else a move reaches one");
        let words = match first_mistake(&self.solved, &self.region, &self.marks) {
            Some(Mistake { at, reaches, words }) => {
                return Finding { words, blamed: [at].into_iter().chain(reaches).collect() };
            }
            None if self.region.axes.is_closed => format!("Your map is right, and it is a proof for {range}: {rules}."),
            None => format!("Your map is right for {range}, by the solver."),
        };
        Finding { words, blamed: Vec::new() }
    }

    /// The solver's own map, from the end back.
    pub fn safe_places(&self) -> Vec<Coords> {
        self.region.backwards().filter(|&at| self.solved.outcome(&self.position(at)) == Outcome::Loss).collect()
    }

    /// Whether a rule holds, and the places on the map of which it is true.
    pub fn test_rule(&self, text: &str) -> Result<(Finding, Vec<Coords>), FormulaError> {
        let rule = Rule::parse(text, self.region.axes.names())?;
        let guess = Guess::new(&self.playthrough.game, self.region.axes, None).expect("the usual bound is in reach");
        let verdict = guess.test(&rule)?;
        let blamed = if let Verdict::Fails(at, _) = verdict { vec![at] } else { Vec::new() };
        let places = self.region.backwards().filter(|at| rule.holds(&at.0) == Ok(true)).collect();
        Ok((Finding { words: guess.in_words(verdict), blamed }, places))
    }

    /// The person takes the side that they believed in, and the perfect computer the side that wins.
    pub fn play_out(&self, at: Coords, mut seats: Seats) -> Result<Match, Denied> {
        let mut played = played_from(&self.playthrough, at).ok_or(Denied::CannotPlayOut)?;
        let mover_wins = played.solve().map_err(|_| Denied::CannotPlayOut)?.outcome(played.now()) == Outcome::Win;
        seats.face_the_computer(Skill::Perfect);
        seats.swapped = (played.to_move() == Player::One) == mover_wins;
        Ok(Match { purpose: Purpose::FromMap, ..Match::new(played, seats) })
    }
}
