//! A game between two seated players: whose turn it is, what may be taken back, and what has been won.

use fastrand::Rng;

use super::denied::Denied;
use super::playthrough::Playthrough;
use super::seats::{Seats, Side};
use super::series_record::{Aid, Series};
use super::stars::Stars;
use super::trial::{self, Trial};
use crate::catalog::Solved;
use crate::engine::{AnyMove, Player, Skill, choose_move};
use crate::english::joined;
use crate::levels::{Level, Library};

/// A long game offers its shortcut only after this many moves, in which the player has met it.
const MOVES_BEFORE_SHORTCUT: usize = 6;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Purpose {
    #[default]
    Ordinary,
    Trial(Trial),
    /// To play out a position from the map, or a rule. It is not saved, and the game that it came from waits.
    FromMap,
    /// To try a round of a series again, for no point. It is not saved either.
    Practice,
}

#[derive(Clone)]
pub struct Match {
    pub playthrough: Playthrough,
    pub seats: Seats,
    pub purpose: Purpose,
    /// The wins of each side before this game.
    pub earlier_wins: [u32; 2],
    /// Whether there has been a hint or an undo, or the game began with moves already made.
    pub is_aided: bool,
    /// How often a hint, or any other help that tells the secret, has been shown.
    pub hints_taken: u32,
    /// The series of which this is a round.
    pub series: Option<Series>,
}

impl Match {
    pub fn new(playthrough: Playthrough, seats: Seats) -> Match {
        let is_aided = !playthrough.history.steps().is_empty();
        Match {
            playthrough,
            seats,
            purpose: Purpose::Ordinary,
            earlier_wins: [0; 2],
            is_aided,
            hints_taken: 0,
            series: None,
        }
    }

    /// The next round of a run at the third star. The player has yet to choose a seat.
    pub fn round_of(trial: Trial, like: &Playthrough, mut seats: Seats, rng: &mut Rng) -> Match {
        let title = format!("Round {} of {}", trial.won.len() + 1, trial::rounds(like));
        let level = Level { title, family: "Third star".into(), hints: 0, ..trial::fresh_level(like, &trial.won, rng) };
        seats.challenge(Skill::Perfect);
        seats.face_the_computer(Skill::Perfect);
        Match { purpose: Purpose::Trial(trial), ..Match::new(Playthrough::begin(&level, rng), seats) }
    }

    /// Of a run at this level's third star.
    pub fn first_round(level: &Level, seats: Seats, rng: &mut Rng) -> Match {
        Match::round_of(Trial::of(level.id.clone().unwrap_or_default()), &Playthrough::begin(level, rng), seats, rng)
    }

    pub fn level(&self) -> &Level {
        &self.playthrough.level
    }

    pub fn trial(&self) -> Option<&Trial> {
        if let Purpose::Trial(trial) = &self.purpose { Some(trial) } else { None }
    }

    pub fn solved(&self) -> Result<&Solved, Denied> {
        let why_not = if self.playthrough.unsolved.is_some() { Denied::Unsolvable } else { Denied::Unsolved };
        self.playthrough.solved.as_ref().ok_or(why_not)
    }

    /// Why this game cannot go on. One that is only too large to solve can, between two people.
    pub fn obstacle(&self) -> Option<String> {
        match self.playthrough.unsolved.as_ref()? {
            why if !why.is_too_large() => Some(why.to_string()),
            why => self.seats.vs_computer.then(|| format!("{why} Or press Esc, and play it with a friend.")),
        }
    }

    pub fn to_move(&self) -> Player {
        self.playthrough.to_move()
    }

    pub fn has_begun(&self) -> bool {
        !self.playthrough.history.steps().is_empty()
    }

    pub fn is_over(&self) -> bool {
        self.playthrough.ending().is_some()
    }

    pub fn is_computers_turn(&self) -> bool {
        self.seats.is_computer(self.to_move()) && !self.is_over()
    }

    pub fn is_persons_turn(&self) -> bool {
        !self.seats.is_computer(self.to_move()) && !self.is_over()
    }

    pub fn winner(&self) -> Option<Player> {
        self.playthrough.ending()?.winner(self.to_move())
    }

    pub fn has_person_won(&self) -> bool {
        self.winner().is_some_and(|winner| !self.seats.is_computer(winner))
    }

    pub fn has_computer_won(&self) -> bool {
        self.winner().is_some_and(|winner| self.seats.is_computer(winner))
    }

    /// This game included.
    pub fn wins(&self, side: Side) -> u32 {
        let has_won = self.winner().is_some_and(|winner| self.seats.side(winner) == side);
        self.earlier_wins[side.index()].saturating_add(has_won.into())
    }

    /// The wins of both sides.
    pub fn score(&self) -> [u32; 2] {
        Side::BOTH.map(|side| self.wins(side))
    }

    /// None unless it is the computer's turn, and the game is solved.
    pub fn computers_move(&self, rng: &mut Rng) -> Option<AnyMove> {
        let solved = self.solved().ok().filter(|_| self.is_computers_turn())?;
        choose_move(&**solved, self.playthrough.now(), self.seats.skill, rng)
    }

    /// Undo, a restart and other rules are all barred in a run at the third star, and once a round of a series is over.
    pub fn allows_second_thoughts(&self) -> Result<(), Denied> {
        if self.series.is_some() && self.is_over() {
            return Err(Denied::RoundCounted);
        }
        self.trial().map_or(Ok(()), |_| Err(Denied::InTrial))
    }

    pub fn allows_other_rules(&self) -> Result<(), Denied> {
        if self.series.is_some() { Err(Denied::InSeries) } else { self.allows_second_thoughts() }
    }

    /// Against the computer, goes back to the person's own turn.
    pub fn undo(&mut self) -> Result<(), Denied> {
        self.allows_second_thoughts()?;
        let history = &mut self.playthrough.history;
        let own_move = history.steps().iter().rposition(|step| !self.seats.is_computer(step.by));
        let own_move = own_move.ok_or(Denied::NothingToUndo)?;
        while history.steps().len() > own_move {
            history.undo();
        }
        self.note_aid(Aid::Undo);
        self.is_aided = true;
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), Denied> {
        self.allows_second_thoughts()?;
        if !self.playthrough.history.redo() {
            return Err(Denied::NothingToRedo);
        }
        self.is_aided = true;
        if self.is_computers_turn() {
            self.playthrough.history.redo();
        }
        Ok(())
    }

    /// Back to the first move, and to the whole game if it has been shortened. Any help still counts.
    pub fn restart(&mut self) -> Result<(), Denied> {
        self.allows_second_thoughts()?;
        if self.has_begun() {
            self.note_aid(Aid::Restart);
        }
        let whole = Playthrough::begin(self.level(), &mut Rng::with_seed(0));
        if whole.spec == whole.level.spec && whole.spec != self.playthrough.spec {
            self.playthrough = whole;
        }
        while self.playthrough.history.undo() {}
        Ok(())
    }

    pub fn offers_shortcut(&self) -> bool {
        self.playthrough.history.steps().len() >= MOVES_BEFORE_SHORTCUT && self.playthrough.has_shortcut()
    }

    /// Whether the person has got the best that the perfect computer allows, with no help. Some games are a draw.
    pub fn is_flawless(&self) -> bool {
        let has_lost = self.has_computer_won();
        self.is_over() && self.seats.vs_computer && self.seats.skill == Skill::Perfect && !self.is_aided && !has_lost
    }

    pub fn stars(&self) -> Stars {
        match (self.trial(), self.is_flawless()) {
            (Some(trial), true) if trial.won.len() + 1 >= trial::rounds(&self.playthrough) => Stars::Three,
            (None, true) => Stars::Two,
            (None, false) if self.seats.vs_computer && self.has_person_won() => Stars::One,
            _ => Stars::None,
        }
    }

    /// The id of the level in the menu whose stars are at stake.
    pub fn starred_level(&self, library: &Library) -> Option<String> {
        self.trial().map(|trial| trial.level.clone()).or_else(|| library.listed(self.level())?.id.clone())
    }

    /// A shell command that reopens this game on any machine.
    pub fn reopen_line(&self) -> String {
        let words = self.playthrough.address().into_iter().chain(self.seats.flags());
        // Notation has nothing that a shell acts on inside double quotes.
        format!(
            "nimcade play {} --moves \"{}\"",
            joined(words.map(|word| for_shell(&word)), " "),
            self.playthrough.history.notation()
        )
    }
}

fn for_shell(word: &str) -> String {
    // shlex would also quote the `=` and `,` of `piles=3,4`, which need none in an argument.
    let is_plain = word.chars().all(|c| c.is_ascii_alphanumeric() || "=,.-_".contains(c));
    if is_plain { word.to_string() } else { shlex::try_quote(word).unwrap_or_default().into_owned() }
}
