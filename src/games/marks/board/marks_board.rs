use super::paper;
use super::pointing;
use super::stage::{Stage, area_of};
use crate::boards::grid::{CHESSBOARD, Grid, SLATE, on_board, place};
use crate::boards::{Arrows, Board, Scene};
use crate::draw::{Area, Painter, Point};
use crate::engine::{Solvable, Square};
use crate::games::marks::look::Look;
use crate::games::marks::piece::{Placement, Shape};
use crate::games::marks::rules::Marks;

/// On a board that scrolls, this many squares stay in view past the piece.
const LOOKAHEAD: u64 = 2;

pub struct MarksBoard {
    grid: Grid,
    /// With no placard: the row that says whose pieces are which.
    legend: Option<Area>,
}

fn shapes<'a>(scene: &Scene<'a, Marks>) -> &'a [Shape] {
    &scene.game.pieces_of(scene.now().mover()).shapes
}

impl MarksBoard {
    /// `under` is drawn on the squares, and `over` on the pieces.
    fn paint_with(
        &self,
        scene: &Scene<Marks>,
        painter: &mut Painter,
        under: impl FnOnce(&Stage, &mut Painter),
        over: impl FnOnce(&Stage, &mut Painter),
    ) {
        let (stage, table) = (Stage::new(&self.grid, scene), painter.theme.table);
        self.grid.paint_as_chessboard(painter, if matches!(stage.look, Look::Signs(_)) { &SLATE } else { &CHESSBOARD });
        self.legend.into_iter().for_each(|row| stage.write_legend(painter, row));
        on_board(painter, |painter| {
            stage.paint_placard(painter);
            painter.clipped(self.grid.area, |painter| {
                stage.paint_squares(painter, table);
                under(&stage, painter);
                stage.paint_pieces(painter);
                stage.paint_refusal(painter);
                over(&stage, painter);
            });
        });
    }
}

impl Board<Marks> for MarksBoard {
    fn lay_out(scene: &Scene<Marks>) -> MarksBoard {
        let (game, latest) = (scene.game, scene.now().latest().or(scene.game.start.map(Placement::on)));
        let watched = scene.focus().copied().filter(|_| scene.moving().is_none()).or(latest);
        let Placement { from, to } = watched.unwrap_or(Placement::on(Square::HOME));
        let (size, beyond) = ((game.grid.cols.into(), game.grid.rows.into()), place(&to));
        let beyond = (beyond.0 + LOOKAHEAD, beyond.1 + LOOKAHEAD);
        let grid_in = |area| Grid::lay_out(area, scene.output, size, beyond, Some(place(&from)));
        let (grid, mut rest) = (grid_in(scene.area), scene.area);
        if grid.has_placard() || !game.is_partisan() {
            return MarksBoard { grid, legend: None };
        }
        let legend = Some(rest.cut_lines(1).inset(2.0, 0.0));
        MarksBoard { grid: grid_in(rest), legend }
    }

    fn paint(&self, scene: &Scene<Marks>, painter: &mut Painter) {
        self.paint_with(scene, painter, |_, _| {}, |_, _| {});
    }

    fn paint_reason(&self, scene: &Scene<Marks>, theory: &<Marks as Solvable>::Theory, painter: &mut Painter, t: f32) {
        let diagram = Stage::new(&self.grid, scene).diagram(theory);
        self.paint_with(
            scene,
            painter,
            |stage, painter| painter.faded(t, |painter| diagram.paint_under(stage, painter)),
            |stage, painter| painter.faded(t, |painter| diagram.paint_over(stage, painter)),
        );
    }

    fn print(scene: &Scene<Marks>, painter: &mut Painter) {
        paper::print(scene, painter);
    }

    fn paper_room(scene: &Scene<Marks>) -> Point {
        paper::room(scene)
    }

    fn paper_advice(scene: &Scene<Marks>) -> String {
        paper::advice(scene)
    }

    fn arrows(&self, scene: &Scene<Marks>) -> Arrows {
        match shapes(scene) {
            [_] => Arrows::Nearest,
            [one, other] if one.turned() == *other => Arrows::Shapes { change: "turn" },
            _ => Arrows::Shapes { change: "shape" },
        }
    }

    /// Even out of view, so that the arrows can lead there.
    fn spot(&self, _: &Scene<Marks>, &placement: &Placement) -> Option<Area> {
        Some(area_of(&self.grid, placement))
    }

    fn hit(&self, scene: &Scene<Marks>, pointer: Point) -> Option<Placement> {
        pointing::hit(&self.grid, scene, pointer)
    }

    fn waits_for_release(&self, scene: &Scene<Marks>) -> bool {
        shapes(scene) != [Shape::SINGLE]
    }
}
