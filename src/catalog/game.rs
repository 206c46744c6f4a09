//! A game of any kind, before and after it is solved.

use std::ops::Deref;
use std::sync::Arc;

use super::erased::{AnyRules, AnyTheory, erase};
use crate::boards::{AnyBoard, Explains, PaperUse, View};
use crate::draw::pdf::PdfPage;
use crate::draw::{Area, Output, Point, at};
use crate::engine::{AnyPosition, History, Progress, Unsolved};
use crate::games::coach::{Axes, Coach};

/// A game with its board. It can be played, but says nothing of who wins.
#[derive(Clone)]
pub struct Game {
    pub rules: Arc<dyn AnyRules>,
    pub board: Arc<dyn AnyBoard>,
}

/// A game whose slow work is done. Only this says who wins.
#[derive(Clone)]
pub struct Solved(Arc<dyn AnyTheory>);

impl Game {
    pub(super) fn new<G: Coach>(game: Arc<G>, board: Arc<dyn Explains<G::Theory>>) -> Game {
        Game { rules: erase(game, board.clone()), board }
    }

    /// Whether [`Game::solve`] would return at once.
    pub fn is_quick(&self) -> bool {
        self.rules.is_quick()
    }

    /// Whether [`Game::solve`] might find the game too large, or endless.
    pub fn may_be_refused(&self) -> bool {
        self.rules.may_be_refused()
    }

    pub fn solve(&self, progress: &Progress) -> Result<Solved, Unsolved> {
        self.rules.solve(progress).map(Solved)
    }

    /// For asking about one position only, and not for play.
    pub fn solve_at(&self, at: &AnyPosition, progress: &Progress) -> Result<Solved, Unsolved> {
        self.rules.solve_at(at, progress).map(Solved)
    }

    /// Where a position is one to three numbers: what they are.
    pub fn axes(&self) -> Option<Axes> {
        self.rules.chart().map(|chart| chart.axes())
    }

    /// What a rule calls those numbers. Nothing is solved to find that out.
    pub fn axis_names(&self) -> Option<&'static [&'static str]> {
        self.rules.chart().map(|chart| chart.names())
    }
}

/// Its board on paper, at the position that a history has reached. Lengths are in millimetres.
impl Game {
    /// It fits any place, but is at its best in one of [`Game::paper_room`].
    pub fn print(&self, page: &mut PdfPage, place: Area, history: &History, usage: PaperUse) {
        /// A line along the edge of the place is not cut in half.
        const BLEED: f32 = 0.5;
        let outer = place.inset(-BLEED, -BLEED);
        page.picture(outer, at(outer.w, outer.h), |painter| {
            self.board.print(&on_paper(painter.area().inset(BLEED, BLEED), history, usage), painter)
        });
    }

    /// The width and height that it would like, up to [`PaperUse::most_room`].
    pub fn paper_room(&self, history: &History, usage: PaperUse) -> Point {
        let (wish, most) = (self.board.paper_room(&on_paper(Area::default(), history, usage)), usage.most_room());
        at(wish.x.min(most.x), wish.y.min(most.y))
    }

    /// How to play on it, such as "Put a penny on each circle."
    pub fn paper_advice(&self, history: &History) -> String {
        self.board.paper_advice(&on_paper(Area::default(), history, PaperUse::Play))
    }
}

fn on_paper(area: Area, history: &History, usage: PaperUse) -> View<'_> {
    View { usage, ..View::at_rest(area, history, Output::paper()) }
}

impl Deref for Solved {
    type Target = dyn AnyTheory;

    fn deref(&self) -> &dyn AnyTheory {
        &*self.0
    }
}
