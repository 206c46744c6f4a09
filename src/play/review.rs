//! A finished game, move by move: who could win, and where that changed.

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
}

impl Review {
    /// It opens at the slip that gave the game away, if it may tell. None if no move was made, or the game is not solved.
    pub fn of(game: &Match) -> Option<Review> {
        let solved = game.solved().ok().filter(|_| game.has_begun())?;
        let prospects = game.allows(Help::Verdicts).ok().map(|()| Prospects::of(&game.playthrough, solved));
        let movers = game.playthrough.history.steps().iter().map(|step| step.by).collect();
        let mut review = Review { game: game.clone(), movers, prospects, score: game.score() };
        review.go_to(review.prospects.as_ref().and_then(Prospects::turning_point).unwrap_or(0));
        Some(review)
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

    /// What the move was, and what it was worth.
    pub fn words(&self) -> String {
        let later = self.after().playthrough;
        let step = &later.history.steps()[self.turn()];
        let verdict = self.prospects.as_ref().map_or_else(
            || "Was there a better move? With hints off, that is for you to find.".into(),
            |prospects| self.verdict(prospects),
        );
        format!("{} {}. {verdict}", self.game.seats.name(step.by), later.game.rules.recap(&step.before, &step.mv))
    }

    fn verdict(&self, prospects: &Prospects) -> String {
        let (turn, mover) = (self.turn(), self.game.to_move());
        let name = |player: Player| self.game.seats.name_in_sentence(player);
        let prospect = |winner: Option<Player>| {
            winner.map_or("it was a draw".into(), |winner| format!("{} could win", name(winner)))
        };
        let (before, after) = (prospect(prospects.0[turn]), prospect(prospects.0[turn + 1]));
        match (prospects.turning_point(), prospects.0[turn]) {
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

    /// The game from just before this move, which counts as help. After a round of a series it is only practice.
    pub fn try_again(&self) -> Match {
        if self.game.series.is_some() {
            return Match { is_aided: true, ..Match::new(self.game.playthrough.clone(), self.game.seats.clone()) };
        }
        let purpose = self.game.trial().cloned().map_or(Purpose::Ordinary, Purpose::Trial);
        Match { is_aided: true, purpose, ..self.game.clone() }
    }
}
