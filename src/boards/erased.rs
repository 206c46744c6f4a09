use std::marker::PhantomData;
use std::sync::Arc;

use super::{Arrows, Board, Scene};
use crate::engine::{AnyMove, AnyPosition, History, Player, Step};
use crate::games::Game;
use crate::gfx::{Area, Canvas, Point};

/// A [`Scene`] with its types erased.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub area: Area,
    pub now: &'a AnyPosition,
    pub to_move: Player,
    pub steps: &'a [Step],
    /// How far along the last move's animation is. At rest it is 1.
    pub t: f32,
    pub preview: Option<&'a AnyMove>,
    pub focus: Option<&'a AnyMove>,
    pub refused: Option<&'a AnyMove>,
    pub anchor: Option<Point>,
    /// While the last hint is shown: how far it has unfolded.
    pub reason: Option<f32>,
    /// Empty where nobody is playing yet.
    pub names: [&'a str; 2],
}

impl<'a> View<'a> {
    pub fn at_rest(area: Area, history: &'a History) -> View<'a> {
        let (now, to_move, steps) = (history.now(), history.to_move(), history.steps());
        View {
            area,
            now,
            to_move,
            steps,
            t: 1.0,
            preview: None,
            focus: None,
            refused: None,
            anchor: None,
            reason: None,
            names: ["", ""],
        }
    }
}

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
    fn paint(&self, view: &View, canvas: &mut Canvas);
    fn arrows(&self, view: &View) -> Arrows;
    fn spots(&self, view: &View, moves: &[AnyMove]) -> Vec<Option<Area>>;
    fn hit(&self, view: &View, pointer: Point) -> Option<AnyMove>;
    fn is_handle(&self, view: &View, pointer: Point) -> bool;
    fn tag(&self, view: &View, mv: &AnyMove) -> String;
    fn ending_shows(&self) -> bool;

    /// Where there are several boards: a move on the one asked for, to aim at.
    fn switch(&self, _view: &View, _to: Switch) -> Option<AnyMove> {
        None
    }
}

pub fn erase<G: Game, B: Board<G> + 'static>(game: Arc<G>) -> Arc<dyn AnyBoard> {
    Arc::new(Erased::<G, B>(game, PhantomData))
}

struct Erased<G, B>(Arc<G>, PhantomData<fn() -> B>);

impl<G: Game, B: Board<G>> Erased<G, B> {
    fn laid_out<R>(&self, view: &View, ask: impl FnOnce(&B, &Scene<G>) -> R) -> R {
        let scene = Scene::new(&*self.0, view);
        ask(&B::lay_out(&scene), &scene)
    }
}

impl<G: Game, B: Board<G>> AnyBoard for Erased<G, B> {
    fn paint(&self, view: &View, canvas: &mut Canvas) {
        canvas.clipped(view.area, |canvas| {
            self.laid_out(view, |board, scene| match view.reason {
                Some(t) => board.paint_reason(scene, canvas, t),
                None => board.paint(scene, canvas),
            });
        });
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

    fn tag(&self, view: &View, mv: &AnyMove) -> String {
        self.laid_out(view, |board, scene| board.tag(scene, mv.get()))
    }

    fn ending_shows(&self) -> bool {
        B::ENDING_SHOWS
    }
}
