//! A finished game, move by move: who could win, and where that changed.

use fastrand::Rng;

use super::denied::Denied;
use super::help::Help;
use super::hint::{Hint, Rung};
use super::r#match::{Match, Purpose};
use super::prospects::Prospects;
use crate::engine::Player;

pub struct Review {
    /// Wound back to just before the move under review, with the rest still to redo.
    game: Match,
    /// Who made each move.
    pub movers: Vec<Player>,
    /// None where the level does not say who could win.
    pub prospects: Option<Prospects>,
    /// As it stood at the end.
    pub score: [u32; 2],
    /// In a game that was lost from the start: the positions, up to the first slip, that would give that away.
    veiled: usize,
}

/// The second chance that a review offers. It never passes a lost position off as one that can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retry {
    /// From just before this move, where the game was not lost.
    Here,
    /// The same, but with no promise.
    PlayOn,
    /// To the move, counted from 0, that threw the last chance away.
    AtSlip(usize),
    /// A new game, with the seat chosen afresh.
    Afresh,
}

impl Review {
    /// It opens at the slip that gave the game away, if it may tell. None if no move was made, or the game is not solved.
    pub fn of(game: &Match) -> Option<Review> {
        let solved = game.solved().ok().filter(|_| game.has_begun())?;
        let prospects = game.allows(Help::Verdicts).ok().map(|()| Prospects::of(&game.playthrough, solved));
        let movers = game.playthrough.history.steps().iter().map(|step| step.by).collect();
        let mut review = Review { game: game.clone(), movers, prospects, score: game.score(), veiled: 0 };
        let from_the_start = review.prospects.as_ref().and_then(|prospects| prospects.0[0]);
        if game.winner().is_some_and(|winner| Some(winner) == from_the_start && !game.seats.is_computer(winner.other()))
        {
            let moves = review.movers.len();
            review.veiled = (0..moves).find(|&turn| review.is_slip(turn)).unwrap_or(moves) + 1;
        }
        review.go_to(review.prospects.as_ref().and_then(Prospects::turning_point).unwrap_or(0));
        Some(review)
    }

    /// From the first move, with nothing kept back. It says who could win if the game is solved.
    pub fn for_an_onlooker(game: &Match) -> Option<Review> {
        let prospects = game.solved().ok().map(|solved| Prospects::of(&game.playthrough, solved));
        let movers = game.playthrough.history.steps().iter().map(|step| step.by).collect();
        let mut review = Review { game: game.clone(), movers, prospects, score: game.score(), veiled: 0 };
        game.has_begun().then(|| review.go_to(0)).map(|()| review)
    }

    /// The move under review, counted from 0.
    pub fn turn(&self) -> usize {
        self.game.playthrough.history.steps().len()
    }

    /// To this move, or the last.
    pub fn go_to(&mut self, turn: usize) {
        let turn = turn.min(self.movers.len() - 1);
        while self.turn() > turn && self.game.playthrough.history.undo() {}
        while self.turn() < turn && self.game.playthrough.history.redo() {}
    }

    pub fn before(&self) -> &Match {
        &self.game
    }

    pub fn after(&self) -> Match {
        let mut after = self.game.clone();
        after.playthrough.history.redo();
        after
    }

    pub fn is_slip(&self, turn: usize) -> bool {
        self.prospects.as_ref().is_some_and(|prospects| prospects.is_slip(turn))
    }

    /// Whether who could win after this many moves is kept back until it is asked for.
    pub fn is_veiled(&self, made: usize) -> bool {
        made < self.veiled
    }

    /// Says that the game was lost from the start, if that has been kept back at this move.
    pub fn unveil(&mut self) -> Option<String> {
        self.game.allows(Help::LostFromTheStart).ok().filter(|()| self.is_veiled(self.turn()))?;
        let seat = ["first", "second"][self.prospects.as_ref()?.0[0]?.index()];
        self.veiled = 0;
        Some(format!("This game was lost from the start: whoever goes {seat} here can always win. Can you find how?"))
    }

    /// What the move was.
    pub fn recap(&self) -> String {
        let later = self.after().playthrough;
        let step = &later.history.steps()[self.turn()];
        format!("{} {}.", self.game.seats.name(step.by), later.game.rules.recap(&step.before, &step.mv))
    }

    /// That, and what it was worth.
    pub fn words(&self) -> String {
        let verdict = self.prospects.as_ref().map_or_else(
            || "Was there a better move? With hints off, that is for you to find.".into(),
            |prospects| self.verdict(prospects),
        );
        format!("{} {verdict}", self.recap())
    }

    fn verdict(&self, prospects: &Prospects) -> String {
        let (turn, mover) = (self.turn(), self.game.to_move());
        let name = |player: Player| self.game.seats.name_in_sentence(player);
        let prospect = |winner: Option<Player>| {
            winner.map_or("it was a draw".into(), |winner| format!("{} could win", name(winner)))
        };
        let (before, after) = (prospect(prospects.0[turn]), prospect(prospects.0[turn + 1]));
        match (prospects.turning_point(), prospects.0[turn]) {
            _ if self.is_veiled(turn + 1) => "Was there a way to win? Think, or ask for a hint.".into(),
            _ if self.is_veiled(turn) => format!("That was a slip: after it, {after}."),
            (Some(point), _) if point == turn => {
                format!("This slip gave the game away: before, {before}; after, {after}.")
            }
            _ if prospects.is_slip(turn) => format!("That was a slip: before, {before}; after, {after}."),
            (None, _) if turn == 0 => format!("Nobody slipped in this game: from the very start, {before}."),
            (_, None) => "A good move: it kept the draw.".into(),
            (_, Some(winner)) if winner != mover => {
                format!("No move was better: {} could win after any of them.", name(winner))
            }
            _ if turn + 1 == self.movers.len() => "That won the game.".into(),
            _ => format!("A winning move: whatever the reply, {} could still win.", name(mover)),
        }
    }

    /// First what would have won, and then why.
    pub fn hint(&self, shown: Option<Rung>) -> Result<Hint, Denied> {
        Hint::above(shown.or(Some(Rung::Nudge)), &self.game)
    }

    pub fn retry(&self) -> Retry {
        let (Some(prospects), seats, turn) = (&self.prospects, &self.game.seats, self.turn()) else {
            return Retry::PlayOn;
        };
        let mover = self.game.to_move();
        let person = if seats.is_computer(mover) { mover.other() } else { mover };
        let is_own_slip = |&turn: &usize| self.movers[turn] == person && prospects.is_slip(turn);
        match (0..self.movers.len()).rfind(is_own_slip) {
            _ if !self.is_veiled(turn) && prospects.0[turn] != Some(person.other()) => Retry::Here,
            // Of two people, one can always make something of a position.
            _ if !seats.vs_computer => Retry::PlayOn,
            Some(slip) => Retry::AtSlip(slip),
            None => Retry::Afresh,
        }
    }

    /// A new game of the level, in which the player has yet to choose a seat.
    pub fn afresh(&self, rng: &mut Rng) -> Match {
        Match { purpose: Purpose::Ordinary, earlier_wins: self.score, ..self.game.rematch(rng) }
    }

    /// The game from just before this move, which counts as help. After a round of a series it is only practice.
    pub fn try_again(&self) -> Match {
        if self.game.series.is_some() {
            let mut again = self.game.playthrough.clone();
            again.level.family = "Practice, for no point".into();
            return Match { is_aided: true, purpose: Purpose::Practice, ..Match::new(again, self.game.seats.clone()) };
        }
        let purpose = self.game.trial().cloned().map_or(Purpose::Ordinary, Purpose::Trial);
        Match { is_aided: true, purpose, ..self.game.clone() }
    }
}
