//! A player at one puzzle: the answer, and the moves and words that show why it was right or wrong.

use std::collections::VecDeque;

use super::grade::main_move;
use super::riddle::{Ask, Riddle};
use crate::engine::{AnyMove, AnyPosition, Outcome, Player, Skill};
use crate::english::uncapitalised;
use crate::levels::Level;
use crate::play::denied::Denied;
use crate::play::hint::{Hint, Rung};
use crate::play::r#match::Match;
use crate::play::seats::{Seats, Side};

pub struct Attempt {
    pub riddle: Riddle,
    /// What is on the board.
    pub game: Match,
    /// What is being asked: after a miss, a second try is always at a move.
    pub ask: Ask,
    /// None until there is an answer.
    pub ruling: Option<Ruling>,
    is_second_try: bool,
    /// Whether the proof and a second try may follow the answer.
    has_leisure: bool,
    /// The moves of the demonstration that have yet to be made.
    script: VecDeque<AnyMove>,
}

pub struct Ruling {
    pub is_right: bool,
    pub words: String,
}

/// The puzzle's position, with the person in this seat and the computer in the other.
fn seated(riddle: &Riddle, person: Player) -> Match {
    let mut seats = Seats::default();
    seats.face_the_computer(Skill::Perfect);
    // The solver answers here, and no character.
    seats.rename(Side::Guest, "Computer");
    seats.swapped = person == Player::Two;
    Match::new(riddle.playthrough.clone(), seats)
}

impl Attempt {
    pub(super) fn new(riddle: Riddle, has_leisure: bool) -> Attempt {
        let mut game = seated(&riddle, riddle.playthrough.to_move());
        if riddle.ask == Ask::Seat {
            // Nobody has sat down yet.
            game.seats.vs_computer = false;
            Side::BOTH.into_iter().zip(["First", "Second"]).for_each(|(side, name)| game.seats.rename(side, name));
        }
        Attempt {
            ask: riddle.ask,
            riddle,
            game,
            ruling: None,
            is_second_try: false,
            has_leisure,
            script: VecDeque::new(),
        }
    }

    pub fn wants(&self, ask: Ask) -> bool {
        self.ruling.is_none() && self.ask == ask
    }

    /// Whether the answer that has just been given is the one that counts.
    pub fn counts(&self) -> bool {
        !self.is_second_try
    }

    fn mover_can_win(&self) -> bool {
        self.riddle.solved().outcome(self.riddle.playthrough.now()) == Outcome::Win
    }

    /// The question, and a few words more.
    pub fn question(&self) -> [&'static str; 2] {
        match self.ask {
            Ask::Seat => ["First or second?", "To win, would you move next, or let the computer?"],
            Ask::Move if !self.mover_can_win() => ["Try any first move.", "See what the computer does to it."],
            Ask::Move if self.is_second_try => ["Find the winning move.", "This try is just for you."],
            Ask::Move => ["Find the winning move.", "After it, you can win whatever the computer does."],
        }
    }

    /// Any winning move is right. Any other is answered by the computer.
    pub fn play(&mut self, mv: AnyMove) -> Result<(), Denied> {
        if !self.wants(Ask::Move) {
            return Err(Denied::NotYourTurn);
        }
        let (solved, before) = (self.riddle.solved().clone(), self.riddle.playthrough.now());
        self.game.playthrough.make(mv.clone()).map_err(Denied::Illegal)?;
        let (now, did) = (self.game.playthrough.now(), solved.recap(before, &mv));
        let is_right = solved.outcome(now) == Outcome::Loss;
        let mut words = match main_move(&solved, now) {
            None if is_right => format!("You {did}, and that wins at once."),
            Some(_) if is_right => format!("You {did}. That is safe to leave: the computer has no winning move."),
            None if solved.outcome(now) == Outcome::Draw => format!("You {did}, and that is only a draw."),
            None => format!("You {did}, and that loses at once."),
            Some(reply) => {
                let words = format!("You {did}, but then the computer {}", self.outcome_of(now, &reply));
                self.script.push_back(reply);
                words
            }
        };
        if let Some(best) = main_move(&solved, before).filter(|_| !is_right && !self.has_leisure) {
            words += &format!(" A winning move was to {}.", uncapitalised(&solved.offer(before, &best)));
        }
        self.ruling = Some(Ruling { is_right, words });
        Ok(())
    }

    /// What the computer's move does, to follow its name.
    fn outcome_of(&self, at: &AnyPosition, mv: &AnyMove) -> String {
        let solved = self.riddle.solved();
        let (did, next) = (solved.recap(at, mv), solved.after(at, mv));
        match (solved.outcome(&next), solved.ending(&next)) {
            (Outcome::Draw, _) => format!("{did}. Now it can hold you to a draw."),
            (_, Some(_)) => format!("{did}, and won."),
            _ => format!("{did}. Now you have no winning move."),
        }
    }

    /// The winner's move is then shown, after the loser's most stubborn one if the loser starts.
    pub fn sit(&mut self, seat: Player) {
        let (solved, start) = (self.riddle.solved(), self.riddle.playthrough.now());
        let Some(first) = main_move(solved, start).filter(|_| self.wants(Ask::Seat)) else { return };
        let (did, next) = (solved.recap(start, &first), solved.after(start, &first));
        let reply = main_move(solved, &next).filter(|_| !self.mover_can_win());
        let words = match (seat, &reply) {
            (Player::One, None) => format!("Going first wins. Say you {did}: then the computer has no winning move."),
            (Player::Two, None) => format!("Going first wins. The computer {}", self.outcome_of(start, &first)),
            (Player::One, Some(reply)) => {
                format!("No first move wins. Say you {did}. Then the computer {}", self.outcome_of(&next, reply))
            }
            (Player::Two, Some(reply)) => format!(
                "No first move wins, so this is safe to leave. Say the computer {did}. To win: {}.",
                uncapitalised(&solved.offer(&next, reply))
            ),
        };
        let is_right = (seat == Player::One) == self.mover_can_win();
        (self.game, self.ruling) = (seated(&self.riddle, seat), Some(Ruling { is_right, words }));
        self.script = [first].into_iter().chain(reply).collect();
    }

    /// The next move of the demonstration.
    pub fn coming(&self) -> Option<&AnyMove> {
        self.script.front()
    }

    /// Whether an answer was wrong, and the moves that show it have yet to be made.
    pub fn offers_a_refutation(&self) -> bool {
        !self.script.is_empty() && self.ruling.as_ref().is_some_and(|ruling| !ruling.is_right)
    }

    pub fn make_coming(&mut self) {
        if let Some(mv) = self.script.pop_front() {
            self.game.playthrough.make(mv).expect("the solver's moves are legal");
        }
    }

    pub fn offers_another_try(&self) -> bool {
        self.has_leisure && self.ruling.as_ref().is_some_and(|ruling| !ruling.is_right)
    }

    /// Sets the position up again, for a move that does not count.
    pub fn try_again(&mut self) {
        if self.offers_another_try() {
            self.game = seated(&self.riddle, self.riddle.playthrough.to_move());
            (self.ask, self.ruling, self.is_second_try, self.script) = (Ask::Move, None, true, VecDeque::new());
        }
    }

    pub fn offers_proof(&self) -> bool {
        self.has_leisure && (self.ruling.is_some() || self.is_second_try)
    }

    /// The last hint, and the game at the puzzle's own position, which it is about.
    pub fn proof(&self) -> Result<(Hint, Match), Denied> {
        let mut game = seated(&self.riddle, self.riddle.playthrough.to_move());
        game.playthrough.level.hints = if self.offers_proof() { Level::ALL_HINTS } else { 0 };
        Ok((game.ask_hint(Some(Rung::Moves))?, game))
    }
}
