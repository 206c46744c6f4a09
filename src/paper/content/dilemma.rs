//! A position to decide: would you go first or second?

use std::cell::OnceCell;

use crate::catalog::{Game, Solved};
use crate::engine::{AnyMove, AnyPosition, History, Outcome};
use crate::english::{grouped, joined, uncapitalised};
use crate::games::coach::Coords;
use crate::play::Playthrough;

/// No more moves than this are tried, to see whether one ends the game.
const MOVES_TRIED: usize = 64;

pub struct Dilemma {
    /// At the position.
    pub played: Playthrough,
    solved: Solved,
    /// Each is worked out when it is first dealt.
    picture: OnceCell<(Game, History)>,
    answer: OnceCell<SeatAnswer>,
}

impl Dilemma {
    pub fn new(played: Playthrough, solved: &Solved) -> Dilemma {
        Dilemma { played, solved: solved.clone(), picture: OnceCell::new(), answer: OnceCell::new() }
    }

    pub fn answer(&self) -> &SeatAnswer {
        self.answer.get_or_init(|| SeatAnswer::of(&self.solved, self.played.now()))
    }

    /// For whoever goes first.
    pub fn outcome(&self) -> Outcome {
        self.solved.outcome(self.played.now())
    }

    /// Whether the next move ends the game, so that nobody needs to be asked who wins.
    pub fn is_trivial(&self) -> bool {
        let (game, now) = (&self.solved, self.played.now());
        let finishes = |mv: AnyMove| game.ending(&game.after(now, &mv)).is_some();
        game.moves(now).take(MOVES_TRIED).all(finishes)
            || (game.may_finish(now)
                && self.outcome() == Outcome::Win
                && game.best_moves(now).take(MOVES_TRIED).any(finishes))
    }

    fn coords(&self) -> Option<Coords> {
        self.solved.chart()?.coords(self.played.now())
    }

    /// What to draw: a game that starts here, with no trace of earlier moves, where the game's keys can say it.
    pub fn picture(&self) -> &(Game, History) {
        self.picture.get_or_init(|| self.afresh())
    }

    fn afresh(&self) -> (Game, History) {
        let Playthrough { spec, game, history, .. } = &self.played;
        let afresh = self.coords().and_then(|at| spec.starting_at(game, at)?.trial_game().ok());
        match afresh.filter(|afresh| afresh.rules.start() == *history.now()) {
            Some(afresh) => (afresh, History::new(history.now().clone())),
            None => (game.clone(), history.clone()),
        }
    }

    /// Its place on the map, if it has one: "a = 3, b = 5". Numbers that the level itself names are on its board.
    pub fn caption(&self) -> Option<String> {
        self.solved.chart().filter(|chart| chart.axes().names != chart.axes().meanings)?;
        let axes = self.played.game.axes().filter(|axes| axes.has_map)?;
        let named = axes.names().iter().zip(self.coords()?.0);
        Some(joined(named.map(|(name, number)| format!("{name} = {}", grouped(number))), ", "))
    }
}

/// Who should start from a position, and with which move.
pub struct SeatAnswer {
    pub outcome: Outcome,
    /// What follows "first", "second" or "a draw".
    pub words: String,
}

impl SeatAnswer {
    pub fn of(game: &Solved, at: &AnyPosition) -> SeatAnswer {
        let outcome = game.outcome(at);
        let best = game.best_moves(at).next().filter(|_| game.moves_matter());
        let words = match (outcome, best.as_ref().map(|mv| game.offer(at, mv))) {
            _ if game.ending(at).is_some() => "The game is over before it begins.".into(),
            _ if !game.moves_matter() => "The moves make no difference.".into(),
            (Outcome::Win, Some(offer)) => format!("To win: {}.", uncapitalised(&offer)),
            (_, Some(offer)) => format!("To keep the draw: {}.", uncapitalised(&offer)),
            (_, None) => "Every first move loses.".into(),
        };
        SeatAnswer { outcome, words }
    }
}
