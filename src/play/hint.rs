//! The hint ladder: who wins, a nudge, the moves, and the reason.

use super::denied::Denied;
use super::r#match::Match;
use crate::engine::{AnyMove, AnyPosition, Outcome, distinct_best_moves};
use crate::english::{joined, list};

/// More marks than this would hide the board.
const MOST_MARKS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rung {
    Winner = 1,
    Nudge,
    Moves,
    Reason,
}

impl Rung {
    /// The rung above, if a level with this cap allows it. The top rung stays where it is.
    fn above(rung: Option<Rung>, cap: u8) -> Result<Rung, Denied> {
        let next = match rung {
            None => Rung::Winner,
            Some(Rung::Winner) => Rung::Nudge,
            Some(Rung::Nudge) => Rung::Moves,
            Some(Rung::Moves | Rung::Reason) => Rung::Reason,
        };
        match cap {
            0 => Err(Denied::NoHints),
            _ if next as u8 > cap => Err(Denied::HintsStopAt(cap)),
            _ => Ok(next),
        }
    }
}

pub struct Hint {
    pub rung: Rung,
    pub words: String,
    /// The best moves, on the rung that shows them.
    pub marked: Vec<AnyMove>,
}

/// What waits for a move that is tried in a lost position.
pub struct Reply {
    pub words: String,
    /// The position after the move tried, and the answer to it. None if that move ends the game.
    pub answer: Option<(AnyPosition, AnyMove)>,
}

impl Hint {
    /// The hint after the one shown, in a game that is not over.
    pub(super) fn above(shown: Option<Rung>, game: &Match) -> Result<Hint, Denied> {
        let (solved, now) = (game.solved()?, game.playthrough.now());
        let rung = Rung::above(shown, game.level().hints)?;
        let (mover, other) = (game.seats.name(game.to_move()), game.seats.name_in_sentence(game.to_move().other()));
        let marked: Vec<AnyMove> =
            distinct_best_moves(&**solved, now).take(if rung == Rung::Moves { MOST_MARKS } else { 0 }).collect();
        let moves = match &marked[..] {
            [only] => format!("{} (:{only})", solved.offer(now, only)),
            [several @ .., _] if several.len() >= 12 => format!("{}, and more", joined(&several[..10], ", ")),
            several => list(several, "or"),
        };
        let words = match (rung, solved.outcome(now)) {
            (Rung::Winner, Outcome::Win) => format!("{mover} can win from here. There is a way: can you find it?"),
            (Rung::Winner, Outcome::Draw) => "With best play, this is a draw.".into(),
            (Rung::Winner, Outcome::Loss) => {
                format!(
                    "There is no winning move here: with best play, {other} will win. Play on, and hope for a slip!"
                )
            }
            (Rung::Nudge, _) => solved.nudge(),
            (Rung::Moves, Outcome::Win) => format!("To win: ★ {moves}."),
            (Rung::Moves, Outcome::Draw) => format!("To keep the draw: ★ {moves}."),
            (Rung::Moves, Outcome::Loss) => "Every move has an answer. Try them, and see.".into(),
            (Rung::Reason, _) => solved.reason(now).words,
        };
        Ok(Hint { rung, words, marked })
    }

    pub fn next_marked(&self, from: Option<&AnyMove>) -> Option<AnyMove> {
        let next = self.marked.iter().position(|mv| Some(mv) == from).map_or(0, |place| place + 1);
        self.marked.get(next).or(self.marked.first()).cloned()
    }

    /// Only on the rung that shows the moves, and where there is none to show.
    pub fn reply_to(&self, mv: &AnyMove, game: &Match) -> Option<Reply> {
        let solved = game.solved().ok().filter(|_| self.rung == Rung::Moves && self.marked.is_empty())?;
        let next = solved.after(game.playthrough.now(), mv);
        let Some(answer) = solved.best_moves(&next).next() else {
            return Some(Reply { words: "This one loses at once.".into(), answer: None });
        };
        let other = game.seats.name_in_sentence(game.to_move().other());
        let words = format!("The answer to this one, for {other}: {}.", solved.offer(&next, &answer));
        Some(Reply { words, answer: Some((next, answer)) })
    }
}

impl Match {
    /// The hint after the one shown. It counts as help.
    pub fn ask_hint(&mut self, shown: Option<Rung>) -> Result<Hint, Denied> {
        let hint = Hint::above(shown, self)?;
        self.count_as_help();
        Ok(hint)
    }
}
