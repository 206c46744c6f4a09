use std::marker::PhantomData;
use std::sync::Arc;

use super::{Arrows, Board, Scene, View};
use crate::draw::{Area, Painter, Point};
use crate::engine::{AnyMove, Solvable};

/// Which of several boards to turn to.
#[derive(Clone, Copy, Debug)]
pub enum Switch {
    /// The one where the last move was made.
    Last,
    Next,
    At(Point),
}

/// Any game's [`Board`].
pub trait AnyBoard: Send + Sync {
    fn paint(&self, view: &View, painter: &mut Painter);
    fn print(&self, view: &View, painter: &mut Painter);
    fn paper_room(&self, view: &View) -> Point;
    fn paper_advice(&self, view: &View) -> String;
    fn arrows(&self, view: &View) -> Arrows;
    fn spots(&self, view: &View, moves: &[AnyMove]) -> Vec<Option<Area>>;
    fn hit(&self, view: &View, pointer: Point) -> Option<AnyMove>;
    fn is_handle(&self, view: &View, pointer: Point) -> bool;
    fn tag(&self, view: &View, mv: &AnyMove) -> String;
    fn ending_shows(&self) -> bool;

    fn waits_for_release(&self, _view: &View) -> bool {
        false
    }

    /// Where there are several boards, or pages of moves: a move on the one asked for, to aim at.
    fn switch(&self, _view: &View, _to: Switch) -> Option<AnyMove> {
        None
    }
}

/// A board that can also draw why a position is won or lost, given its game's theory `T`.
pub trait Explains<T: ?Sized>: AnyBoard {
    fn paint_reason(&self, view: &View, theory: &T, painter: &mut Painter, t: f32);
}

pub fn erase<G: Solvable, B: Board<G> + 'static>(game: Arc<G>) -> Arc<dyn Explains<G::Theory>> {
    Arc::new(ErasedBoard::<G, B>(game, PhantomData))
}

struct ErasedBoard<G, B>(Arc<G>, PhantomData<fn() -> B>);

impl<G: Solvable, B: Board<G>> ErasedBoard<G, B> {
    fn laid_out<R>(&self, view: &View, ask: impl FnOnce(&B, &Scene<G>) -> R) -> R {
        let scene = Scene::new(&*self.0, view);
        ask(&B::lay_out(&scene), &scene)
    }
}

impl<G: Solvable, B: Board<G>> AnyBoard for ErasedBoard<G, B> {
    fn paint(&self, view: &View, painter: &mut Painter) {
        painter.clipped(view.area, |painter| self.laid_out(view, |board, scene| board.paint(scene, painter)));
    }

    fn print(&self, view: &View, painter: &mut Painter) {
        B::print(&Scene::new(&*self.0, view), painter);
    }

    fn paper_room(&self, view: &View) -> Point {
        B::paper_room(&Scene::new(&*self.0, view))
    }

    fn paper_advice(&self, view: &View) -> String {
        B::paper_advice(&Scene::new(&*self.0, view))
    }

    fn arrows(&self, view: &View) -> Arrows {
        self.laid_out(view, B::arrows)
    }

    fn spots(&self, view: &View, moves: &[AnyMove]) -> Vec<Option<Area>> {
        self.laid_out(view, |board, scene| moves.iter().map(|mv| board.spot(scene, mv.get())).collect())
    }

    fn hit(&self, view: &View, pointer: Point) -> Option<AnyMove> {
        let can_move = view.area.contains(pointer) && self.0.ending(view.now.get()).is_none();
        can_move.then(|| self.laid_out(view, |board, scene| board.hit(scene, pointer)))?.map(AnyMove::new)
    }

    fn is_handle(&self, view: &View, pointer: Point) -> bool {
        self.laid_out(view, |board, scene| board.is_handle(scene, pointer))
    }

    fn waits_for_release(&self, view: &View) -> bool {
        self.laid_out(view, B::waits_for_release)
    }

    fn tag(&self, view: &View, mv: &AnyMove) -> String {
        self.laid_out(view, |board, scene| board.tag(scene, mv.get()))
    }

    fn ending_shows(&self) -> bool {
        B::ENDING_SHOWS
    }

    fn switch(&self, view: &View, to: Switch) -> Option<AnyMove> {
        let Switch::At(pointer) = to else { return None };
        self.laid_out(view, |board, scene| board.turn_to(scene, pointer)).map(AnyMove::new)
    }
}

impl<G: Solvable, B: Board<G>> Explains<G::Theory> for ErasedBoard<G, B> {
    fn paint_reason(&self, view: &View, theory: &G::Theory, painter: &mut Painter, t: f32) {
        painter.clipped(view.area, |painter| {
            self.laid_out(view, |board, scene| board.paint_reason(scene, theory, painter, t));
        });
    }
}
