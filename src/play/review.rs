//! A finished game, move by move: who could win, and where that changed.

use super::denied::Denied;
use super::hint::{Hint, Rung};
use super::r#match::{Match, Purpose};
use super::prospects::Prospects;
use crate::engine::Player;

pub struct Review {
    /// Wound back to just before the move under review, with the rest still to redo.
    game: Match,
    pub prospects: Prospects,
    /// As it stood at the end.
    pub score: [u32; 2],
}

impl Review {
    /// It opens at the slip that gave the game away. None if no move was made, or the game is not solved.
    pub fn of(game: &Match) -> Option<Review> {
        let prospects = Prospects::of(&game.playthrough, game.solved().ok().filter(|_| game.has_begun())?);
        let mut review = Review { game: game.clone(), prospects, score: game.score() };
        review.go_to(review.prospects.turning_point().unwrap_or(0));
        Some(review)
    }

    /// The move under review, counted from 0.
    pub fn turn(&self) -> usize {
        self.game.playthrough.history.steps().len()
    }

    /// To this move, or the last.
    pub fn go_to(&mut self, turn: usize) {
        let turn = turn.min(self.prospects.0.len() - 2);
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

    /// What the move was, and what it changed.
    pub fn words(&self) -> String {
        let (turn, seats, later) = (self.turn(), &self.game.seats, self.after().playthrough);
        let prospect = |winner: Option<Player>| {
            winner.map_or("it was a draw".into(), |winner| format!("{} could win", seats.name_in_sentence(winner)))
        };
        let (before, after) = (prospect(self.prospects.0[turn]), prospect(self.prospects.0[turn + 1]));
        let verdict = match self.prospects.turning_point() {
            Some(point) if point == turn => format!("This slip gave the game away: before, {before}; after, {after}."),
            _ if self.prospects.is_slip(turn) => format!("That was a slip: before, {before}; after, {after}."),
            None if turn == 0 => format!("Nobody slipped in this game: from the very start, {before}."),
            _ => format!("It changed nothing: {before}."),
        };
        let step = &later.history.steps()[turn];
        format!("{} {}. {verdict}", seats.name(step.by), later.game.rules.recap(&step.before, &step.mv))
    }

    /// First what would have won, and then why.
    pub fn hint(&self, shown: Option<Rung>) -> Result<Hint, Denied> {
        Hint::above(shown.or(Some(Rung::Nudge)), &self.game)
    }

    /// The game from just before this move, which counts as help.
    pub fn try_again(&self) -> Match {
        let purpose = self.game.trial().cloned().map_or(Purpose::Ordinary, Purpose::Trial);
        Match { is_aided: true, purpose, ..self.game.clone() }
    }
}
