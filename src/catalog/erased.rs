//! Any game at all, behind the same traits as a particular one.

use std::sync::Arc;

use fastrand::Rng;

use crate::boards::{Explains, View};
use crate::draw::Painter;
use crate::engine::table::ValueTable;
use crate::engine::{
    AnyMove, AnyPosition, Moves, Nimber, Outcome, Pick, Progress, Rules, Solvable, Theory, TheoryOf, Unsolved,
};
use crate::games::coach::{Axes, Chart, Coach, Coords, Safety};
use crate::games::reason::Reason;
use crate::games::{AnyChart, Words};
use crate::params::Changes;

/// Why a move is refused, once the game has put it into words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

impl Refusal {
    pub fn new(sentence: &str) -> Refusal {
        Refusal(sentence.into())
    }
}

/// All that can be asked of a game without solving it.
pub trait AnyRules: Words<Position = AnyPosition, Move = AnyMove, Illegal = Refusal> {
    fn table(&self, to: u64) -> Option<ValueTable>;
    fn chart(&self) -> Option<&AnyChart>;
    fn fresh(&self, rng: &mut Rng) -> Option<Changes>;
    fn is_quick(&self) -> bool;
    fn may_be_refused(&self) -> bool;
    fn solve(&self, progress: &Progress) -> Result<Arc<dyn AnyTheory>, Unsolved>;
    fn solve_at(&self, at: &AnyPosition, progress: &Progress) -> Result<Arc<dyn AnyTheory>, Unsolved>;
}

/// All that can be asked of a solved game.
pub trait AnyTheory: AnyRules + Theory {
    fn nudge(&self, at: &AnyPosition) -> String;
    fn reason<'a>(&'a self, at: &'a AnyPosition) -> Reason<'a, AnyPosition, AnyMove>;
    fn shortcut(&self, at: &AnyPosition) -> Option<Changes>;

    /// The board with the view's evidence drawn on it, as `t` goes from 0 to 1.
    fn paint_reason(&self, view: &View, painter: &mut Painter, t: f32);
}

/// This lets an erased game be a part of a sum.
impl Solvable for dyn AnyRules {
    type Theory = dyn AnyTheory;
}

impl TheoryOf<dyn AnyRules> for dyn AnyTheory {
    fn solve(game: Arc<dyn AnyRules>, progress: &Progress) -> Result<Arc<Self>, Unsolved> {
        game.solve(progress)
    }

    fn is_quick(game: &dyn AnyRules) -> bool {
        game.is_quick()
    }

    fn may_be_refused(game: &dyn AnyRules) -> bool {
        game.may_be_refused()
    }
}

pub fn erase<G: Coach>(game: Arc<G>, board: Arc<dyn Explains<G::Theory>>) -> Arc<dyn AnyRules> {
    Arc::new(ErasedGame { game, board, theory: () })
}

/// `T` is nothing until the game is solved, and then its theory.
struct ErasedGame<G: Coach, T> {
    game: Arc<G>,
    board: Arc<dyn Explains<G::Theory>>,
    theory: T,
}

impl<G: Coach, T> ErasedGame<G, T> {
    /// Tries something that only an unfinished game allows, and has the game say why it failed.
    fn attempt<R>(&self, at: &G::Position, act: impl FnOnce(&G) -> Result<R, G::Illegal>) -> Result<R, Refusal> {
        if self.game.ending(at).is_some() {
            return Err(Refusal("The game is already over.".into()));
        }
        act(&self.game).map_err(|why| Refusal(self.game.refusal(at, why)))
    }

    fn typed_chart(&self) -> &dyn Chart<G::Position> {
        self.game.chart().expect("only a game with a chart is offered as one")
    }
}

impl<G: Coach, T: Send + Sync + 'static> Rules for ErasedGame<G, T> {
    type Position = AnyPosition;
    type Move = AnyMove;
    type Illegal = Refusal;

    fn start(&self) -> AnyPosition {
        AnyPosition::new(self.game.start())
    }

    fn lanes(&self, at: &AnyPosition) -> Vec<u64> {
        self.game.lanes(at.get())
    }

    fn move_at(&self, at: &AnyPosition, pick: Pick) -> AnyMove {
        AnyMove::new(self.game.move_at(at.get(), pick))
    }

    fn parse(&self, at: &AnyPosition, text: &str) -> Result<AnyMove, Refusal> {
        self.attempt(at.get(), |game| game.parse(at.get(), &text.trim().to_lowercase())).map(AnyMove::new)
    }

    fn parse_typed(&self, at: &AnyPosition, text: &str) -> Result<AnyMove, Refusal> {
        self.attempt(at.get(), |game| game.parse_typed(at.get(), &text.trim().to_lowercase())).map(AnyMove::new)
    }

    fn play(&self, at: &AnyPosition, mv: &AnyMove) -> Result<AnyPosition, Refusal> {
        self.attempt(at.get(), |game| game.play(at.get(), mv.get())).map(AnyPosition::new)
    }

    fn ending(&self, at: &AnyPosition) -> Option<Outcome> {
        self.game.ending(at.get())
    }

    fn pick_of(&self, at: &AnyPosition, mv: &AnyMove) -> Option<Pick> {
        self.game.pick_of(at.get(), mv.get())
    }

    fn moves<'a>(&'a self, at: &'a AnyPosition) -> Moves<'a, AnyMove> {
        Box::new(self.game.moves(at.get()).map(AnyMove::new))
    }
}

impl<G: Coach, T: Send + Sync + 'static> Words for ErasedGame<G, T> {
    fn rule(&self) -> String {
        self.game.rule()
    }

    fn whole_rule(&self) -> String {
        self.game.whole_rule()
    }

    fn small_print(&self) -> String {
        self.game.small_print()
    }

    fn rule_on_paper(&self) -> String {
        self.game.rule_on_paper()
    }

    fn notation(&self) -> &'static str {
        self.game.notation()
    }

    fn offer(&self, at: &AnyPosition, mv: &AnyMove) -> String {
        self.game.offer(at.get(), mv.get())
    }

    fn recap(&self, at: &AnyPosition, mv: &AnyMove) -> String {
        self.game.recap(at.get(), mv.get())
    }

    fn refusal(&self, _: &AnyPosition, Refusal(said): Refusal) -> String {
        said
    }

    fn standing(&self, at: &AnyPosition) -> String {
        self.game.standing(at.get())
    }

    fn epilogue(&self, at: &AnyPosition) -> String {
        self.game.epilogue(at.get())
    }

    fn moves_matter(&self) -> bool {
        self.game.moves_matter()
    }
}

impl<G: Coach, T: Send + Sync + 'static> AnyRules for ErasedGame<G, T> {
    fn table(&self, to: u64) -> Option<ValueTable> {
        self.game.table(to)
    }

    fn chart(&self) -> Option<&AnyChart> {
        self.game.chart().is_some().then_some(self)
    }

    fn fresh(&self, rng: &mut Rng) -> Option<Changes> {
        self.game.fresh(rng)
    }

    fn is_quick(&self) -> bool {
        G::Theory::is_quick(&self.game)
    }

    fn may_be_refused(&self) -> bool {
        G::Theory::may_be_refused(&self.game)
    }

    fn solve(&self, progress: &Progress) -> Result<Arc<dyn AnyTheory>, Unsolved> {
        let theory = G::Theory::solve(self.game.clone(), progress)?;
        Ok(Arc::new(ErasedGame { game: self.game.clone(), board: self.board.clone(), theory }))
    }

    fn solve_at(&self, at: &AnyPosition, progress: &Progress) -> Result<Arc<dyn AnyTheory>, Unsolved> {
        let theory = G::Theory::solve_at(self.game.clone(), at.get(), progress)?;
        Ok(Arc::new(ErasedGame { game: self.game.clone(), board: self.board.clone(), theory }))
    }
}

impl<G: Coach, T> Chart<AnyPosition> for ErasedGame<G, T> {
    fn axes(&self) -> Axes {
        self.typed_chart().axes()
    }

    fn names(&self) -> &'static [&'static str] {
        self.typed_chart().names()
    }

    fn coords(&self, at: &AnyPosition) -> Option<Coords> {
        self.typed_chart().coords(at.get())
    }

    fn position(&self, coords: Coords) -> AnyPosition {
        AnyPosition::new(self.typed_chart().position(coords))
    }

    fn start_at(&self, coords: Coords) -> Changes {
        self.typed_chart().start_at(coords)
    }

    fn name(&self, coords: Coords) -> String {
        self.typed_chart().name(coords)
    }

    fn safety(&self, to: u64, progress: &Progress) -> Result<Safety<'_>, Unsolved> {
        self.typed_chart().safety(to, progress)
    }

    fn within_reach(&self, wanted: u64) -> u64 {
        self.typed_chart().within_reach(wanted)
    }

    fn turning_points(&self) -> Vec<u64> {
        self.typed_chart().turning_points()
    }
}

impl<G: Coach> Theory for ErasedGame<G, Arc<G::Theory>> {
    fn outcome(&self, at: &AnyPosition) -> Outcome {
        self.theory.outcome(at.get())
    }

    fn left(&self, at: &AnyPosition) -> u64 {
        self.theory.left(at.get())
    }

    fn endgame(&self) -> u64 {
        self.theory.endgame()
    }

    fn may_finish(&self, at: &AnyPosition) -> bool {
        self.theory.may_finish(at.get())
    }

    fn is_slow_after(&self, at: &AnyPosition) -> bool {
        self.theory.is_slow_after(at.get())
    }

    fn best_moves<'a>(&'a self, at: &'a AnyPosition) -> Moves<'a, AnyMove> {
        Box::new(self.theory.best_moves(at.get()).map(AnyMove::new))
    }

    fn nim_value(&self, at: &AnyPosition) -> Option<Nimber> {
        self.theory.nim_value(at.get())
    }

    fn moves_to<'a>(&'a self, at: &'a AnyPosition, target: Nimber) -> Moves<'a, AnyMove> {
        Box::new(self.theory.moves_to(at.get(), target).map(AnyMove::new))
    }
}

impl<G: Coach> AnyTheory for ErasedGame<G, Arc<G::Theory>> {
    fn nudge(&self, at: &AnyPosition) -> String {
        self.game.nudge(at.get())
    }

    fn reason<'a>(&'a self, at: &'a AnyPosition) -> Reason<'a, AnyPosition, AnyMove> {
        self.game.reason(&self.theory, at.get()).erased(AnyPosition::new, AnyMove::new)
    }

    fn shortcut(&self, at: &AnyPosition) -> Option<Changes> {
        self.game.shortcut(&self.theory, at.get())
    }

    fn paint_reason(&self, view: &View, painter: &mut Painter, t: f32) {
        self.board.paint_reason(view, &self.theory, painter, t);
    }
}
