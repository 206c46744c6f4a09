use super::playthrough::Playthrough;
use crate::catalog::Solved;
use crate::engine::Player;

/// Who could win, at the start of a game and after each move. None is a draw.
pub struct Prospects(pub Vec<Option<Player>>);

impl Prospects {
    pub fn of(playthrough: &Playthrough, solved: &Solved) -> Prospects {
        let positions = playthrough.history.steps().iter().map(|step| &step.before).chain([playthrough.now()]);
        Prospects(positions.enumerate().map(|(made, at)| solved.outcome(at).winner(Player::after(made))).collect())
    }

    /// Whether this move, counted from 0, changed who could win. Only a mistake can.
    pub fn is_slip(&self, turn: usize) -> bool {
        self.0.get(turn + 1).is_some_and(|after| *after != self.0[turn])
    }

    /// The slip that gave the game away: the last.
    pub fn turning_point(&self) -> Option<usize> {
        (0..self.0.len()).rfind(|&turn| self.is_slip(turn))
    }
}
