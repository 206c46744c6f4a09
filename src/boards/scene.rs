use super::{Claim, Figure, PaperUse, View};
use crate::draw::{Area, Output, Point};
use crate::engine::{AnyMove, Outcome, Player, Rules, Step};

/// All that a board may depend on, in the game's own types.
pub struct Scene<'a, G: Rules> {
    pub game: &'a G,
    pub area: Area,
    pub output: Output,
    view: View<'a>,
}

/// A move that was made.
pub struct Played<'a, G: Rules> {
    pub before: &'a G::Position,
    pub mv: &'a G::Move,
    pub after: &'a G::Position,
    pub by: Player,
}

impl<'a, G: Rules> Scene<'a, G> {
    pub fn new(game: &'a G, view: &View<'a>) -> Self {
        Scene { game, area: view.area, output: view.output, view: *view }
    }

    pub fn now(&self) -> &'a G::Position {
        self.view.now.get()
    }

    pub fn to_move(&self) -> Player {
        self.view.to_move
    }

    pub fn name(&self, player: Player) -> &'a str {
        self.view.names[player.index()]
    }

    /// The moves so far, oldest first.
    pub fn played(&self) -> impl DoubleEndedIterator<Item = Played<'a, G>> + ExactSizeIterator + use<'a, G> {
        let typed = |step: &'a Step| Played {
            before: step.before.get(),
            mv: step.mv.get(),
            after: step.after.get(),
            by: step.by,
        };
        self.view.steps.iter().map(typed)
    }

    pub fn last(&self) -> Option<Played<'a, G>> {
        self.played().next_back()
    }

    /// Whether the position is one that a move has yet to make, as when a hint marks the reply to that move.
    pub fn is_supposed(&self) -> bool {
        self.last().map_or_else(|| self.game.start() != *self.now(), |last| last.after != self.now())
    }

    /// The last move while it is still in motion, and how far along it is, from 0 to 1 and not eased.
    pub fn moving(&self) -> Option<(Played<'a, G>, f32)> {
        self.last().filter(|_| self.view.t < 1.0).map(|last| (last, self.view.t))
    }

    /// The legal move that is about to be made.
    pub fn preview(&self) -> Option<&'a G::Move> {
        self.view.preview.map(AnyMove::get)
    }

    /// Whether it is a picture of what the game is like, as in the menu.
    pub fn is_on_show(&self) -> bool {
        self.view.is_on_show
    }

    /// What it is for, if it is printed.
    pub fn usage(&self) -> PaperUse {
        self.view.usage
    }

    /// False for one of the boards of a sum, which is never printed twice over for a second game.
    pub fn is_alone(&self) -> bool {
        self.view.is_alone
    }

    /// The same scene, somewhere else.
    pub fn moved_to(&self, area: Area) -> Self {
        Scene::new(self.game, &View { area, ..self.view })
    }

    /// The illegal move that has just been tried.
    pub fn refused(&self) -> Option<&'a G::Move> {
        self.view.refused.map(AnyMove::get)
    }

    /// The handle that has been clicked, while its move is not yet finished.
    pub fn anchor(&self) -> Option<Point> {
        self.view.anchor
    }

    /// The picture that the step of a reason asks for.
    pub fn figure(&self) -> Figure {
        self.view.evidence.map(|evidence| evidence.figure).unwrap_or_default()
    }

    /// The positions that the step of a reason says are safe to leave.
    pub fn claimed_safe(&self) -> impl Iterator<Item = &'a G::Position> + use<'a, G> {
        self.claimed(Outcome::Loss)
    }

    /// The positions that it says have this result.
    pub fn claimed(&self, result: Outcome) -> impl Iterator<Item = &'a G::Position> + use<'a, G> {
        self.view.evidence.into_iter().flat_map(|evidence| &evidence.claims).filter_map(move |claim| match claim {
            Claim::Outcome(at, outcome) if *outcome == result => Some(at.get()),
            _ => None,
        })
    }

    /// The legal move that a scrolling board keeps in view. Unlike the preview, it does not follow the pointer.
    pub fn focus(&self) -> Option<&'a G::Move> {
        self.view.focus.map(AnyMove::get)
    }
}
