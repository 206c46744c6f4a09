use std::sync::Arc;

use super::coach::{Axes, Chart, ChartOf, Coach, Coords, Reason, Safety};
use super::table::Table;
use super::{Game, Shortcut};
use crate::engine::{AnyMove, AnyPosition, Illegal, Moves, Nimber, Outcome, Pick, Progress, Rules, Theory, Unsolved};

/// Any game at all, behind the same traits as a particular one.
pub type AnyGame = dyn Game<Position = AnyPosition, Move = AnyMove>;

pub type AnyChart = dyn Chart<Position = AnyPosition, Move = AnyMove>;

pub fn erase<G: Game>(game: Arc<G>) -> Arc<AnyGame> {
    Arc::new(Erased(game))
}

struct Erased<G>(Arc<G>);

impl<G: Game> Rules for Erased<G> {
    type Position = AnyPosition;
    type Move = AnyMove;

    fn start(&self) -> AnyPosition {
        AnyPosition::new(self.0.start())
    }

    fn lanes(&self, at: &AnyPosition) -> Vec<u64> {
        self.0.lanes(at.get())
    }

    fn move_at(&self, at: &AnyPosition, pick: Pick) -> AnyMove {
        AnyMove::new(self.0.move_at(at.get(), pick))
    }

    fn parse(&self, at: &AnyPosition, text: &str) -> Result<AnyMove, Illegal> {
        self.refuse_if_over(at)?;
        self.0.parse(at.get(), &text.trim().to_lowercase()).map(AnyMove::new)
    }

    fn play(&self, at: &AnyPosition, mv: &AnyMove) -> Result<AnyPosition, Illegal> {
        self.refuse_if_over(at)?;
        self.0.play(at.get(), mv.get()).map(AnyPosition::new)
    }

    fn ending(&self, at: &AnyPosition) -> Option<Outcome> {
        self.0.ending(at.get())
    }

    fn pick_of(&self, at: &AnyPosition, mv: &AnyMove) -> Option<Pick> {
        self.0.pick_of(at.get(), mv.get())
    }

    fn moves<'a>(&'a self, at: &'a AnyPosition) -> Moves<'a, AnyMove> {
        Box::new(self.0.moves(at.get()).map(AnyMove::new))
    }
}

impl<G: Game> Erased<G> {
    fn inner_chart(&self) -> &dyn Chart<Position = G::Position, Move = G::Move> {
        self.0.chart().expect("only a game with a chart is offered as one")
    }

    fn refuse_if_over(&self, at: &AnyPosition) -> Result<(), Illegal> {
        self.ending(at).map_or(Ok(()), |_| Err(Illegal::new("The game is already over.")))
    }
}

impl<G: Game> Theory for Erased<G> {
    fn outcome(&self, at: &AnyPosition) -> Outcome {
        self.0.outcome(at.get())
    }

    fn left(&self, at: &AnyPosition) -> u64 {
        self.0.left(at.get())
    }

    fn endgame(&self) -> u64 {
        self.0.endgame()
    }

    fn best_moves<'a>(&'a self, at: &'a AnyPosition) -> Moves<'a, AnyMove> {
        Box::new(self.0.best_moves(at.get()).map(AnyMove::new))
    }

    fn nim_value(&self, at: &AnyPosition) -> Option<Nimber> {
        self.0.nim_value(at.get())
    }

    fn moves_to<'a>(&'a self, at: &'a AnyPosition, target: Nimber) -> Moves<'a, AnyMove> {
        Box::new(self.0.moves_to(at.get(), target).map(AnyMove::new))
    }

    fn may_be_refused(&self) -> bool {
        self.0.may_be_refused()
    }

    fn is_quick(&self) -> bool {
        self.0.is_quick()
    }

    fn prepare(&self, progress: &Progress) -> Result<(), Unsolved> {
        self.0.prepare(progress)
    }
}

impl<G: Game> Game for Erased<G> {
    fn rule(&self) -> String {
        self.0.rule()
    }

    fn small_print(&self) -> String {
        self.0.small_print()
    }

    fn table(&self, to: u64) -> Option<Table> {
        self.0.table(to)
    }

    fn notation(&self) -> &'static str {
        self.0.notation()
    }

    fn offer(&self, at: &AnyPosition, mv: &AnyMove) -> String {
        self.0.offer(at.get(), mv.get())
    }

    fn recap(&self, at: &AnyPosition, mv: &AnyMove) -> String {
        self.0.recap(at.get(), mv.get())
    }

    fn epilogue(&self, at: &AnyPosition) -> String {
        self.0.epilogue(at.get())
    }

    fn shortcut(&self, at: &AnyPosition) -> Option<Shortcut> {
        self.0.shortcut(at.get())
    }
}

impl<G: Game> Coach for Erased<G> {
    fn nudge(&self) -> String {
        self.0.nudge()
    }

    fn reason(&self, at: &AnyPosition) -> Reason {
        self.0.reason(at.get())
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> String {
        self.0.fresh(rng)
    }

    fn moves_matter(&self) -> bool {
        self.0.moves_matter()
    }

    fn chart(&self) -> ChartOf<'_, AnyPosition, AnyMove> {
        self.0.chart().is_some().then_some(self)
    }
}

impl<G: Game> Chart for Erased<G> {
    fn axes(&self) -> Axes {
        self.inner_chart().axes()
    }

    fn coords(&self, at: &AnyPosition) -> Option<Coords> {
        self.inner_chart().coords(at.get())
    }

    fn position(&self, coords: Coords) -> AnyPosition {
        AnyPosition::new(self.inner_chart().position(coords))
    }

    fn keys(&self, coords: Coords) -> String {
        self.inner_chart().keys(coords)
    }

    fn name(&self, coords: Coords) -> String {
        self.inner_chart().name(coords)
    }

    fn safety(&self, to: u64) -> Result<Safety<'_>, Unsolved> {
        self.inner_chart().safety(to)
    }
}
