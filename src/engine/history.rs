use super::{AnyMove, AnyPosition, Player};

/// One move, with the positions on either side of it.
#[derive(Clone, Debug)]
pub struct Step {
    pub before: AnyPosition,
    pub mv: AnyMove,
    pub after: AnyPosition,
    pub by: Player,
}

/// The moves of one game, with those that were undone kept for redo.
#[derive(Clone, Debug)]
pub struct History {
    start: AnyPosition,
    steps: Vec<Step>,
    played: usize,
    first: Player,
}

impl History {
    pub fn new(start: AnyPosition) -> History {
        History::begun_by(Player::One, start)
    }

    /// For a game that is taken up part of the way through.
    pub fn begun_by(first: Player, start: AnyPosition) -> History {
        History { start, steps: Vec::new(), played: 0, first }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps[..self.played]
    }

    pub fn now(&self) -> &AnyPosition {
        self.steps().last().map_or(&self.start, |step| &step.after)
    }

    pub fn to_move(&self) -> Player {
        Player::after(self.first.index() + self.played)
    }

    /// Adds a move, and forgets whatever could have been redone.
    pub fn push(&mut self, mv: AnyMove, after: AnyPosition) {
        let step = Step { before: self.now().clone(), mv, after, by: self.to_move() };
        self.steps.truncate(self.played);
        self.steps.push(step);
        self.played += 1;
    }

    pub fn undo(&mut self) -> bool {
        let possible = self.played > 0;
        self.played -= usize::from(possible);
        possible
    }

    pub fn redo(&mut self) -> bool {
        let possible = self.played < self.steps.len();
        self.played += usize::from(possible);
        possible
    }

    /// The moves so far, as `--moves` takes them.
    pub fn notation(&self) -> String {
        self.steps().iter().map(|step| step.mv.to_string()).collect::<Vec<_>>().join(" ")
    }
}
