//! A rook that glides on a chessboard.

use super::rules::Rook;
use crate::boards::art::chessmen::ROOK;
use crate::boards::glide::{Glide, HOME};
use crate::boards::grid::{CHESSBOARD, Grid, GridSquare, Paving, PrintedGrid, SquareNames, place};
use crate::boards::printed_glide::PrintedGlide;
use crate::boards::{Arrows, Board, Scene};
use crate::draw::{Area, Painter, Point};
use crate::engine::{Rules, Square};

pub struct RookBoard(Grid);

impl RookBoard {
    /// `stars` is how strongly the safe squares show, under the pieces.
    fn paint_with(&self, scene: &Scene<Rook>, painter: &mut Painter, stars: f32) {
        self.0.paint_as_chessboard(painter, &CHESSBOARD);
        let reachable: Vec<GridSquare> = scene.game.moves(scene.now()).map(|to| place(&to)).collect();
        let glide = Glide {
            grid: &self.0,
            piece: &ROOK,
            goals: &[HOME],
            last: scene.game.last,
            now: place(scene.now()),
            to_move: scene.to_move(),
            path: scene.played().map(|step| (place(step.before), place(step.after), step.by)).collect(),
            t: scene.moving().map_or(1.0, |(_, t)| t),
            preview: scene.preview().map(place),
            stars,
            is_safe: &|square| scene.claimed_safe().any(|safe| place(safe) == square),
            can_reach: &|place| reachable.contains(&place),
            name: &|(col, row)| Square { col: col as u8, row: row as u8 }.to_string(),
        };
        glide.paint(painter);
    }
}

fn printed(scene: &Scene<Rook>) -> PrintedGlide {
    let size = u64::from(scene.game.size);
    PrintedGlide {
        grid: PrintedGrid { size: (size, size), names: SquareNames::Chess, paving: Paving::Chequered },
        piece: &ROOK,
        goals: vec![HOME],
        last: scene.game.last,
        now: place(scene.now()),
        caption: format!("The rook is on {}.", scene.now()),
        usage: scene.usage(),
    }
}

impl Board<Rook> for RookBoard {
    fn lay_out(scene: &Scene<Rook>) -> RookBoard {
        let size = u64::from(scene.game.size);
        RookBoard(Grid::lay_out(scene.area, scene.output, (size, size), place(scene.now()), scene.focus().map(place)))
    }

    fn paint(&self, scene: &Scene<Rook>, painter: &mut Painter) {
        self.paint_with(scene, painter, 0.0);
    }

    fn paint_reason(&self, scene: &Scene<Rook>, _: &Rook, painter: &mut Painter, t: f32) {
        self.paint_with(scene, painter, t);
    }

    fn print(scene: &Scene<Rook>, painter: &mut Painter) {
        printed(scene).print(painter, scene.area);
    }

    fn paper_room(scene: &Scene<Rook>) -> Point {
        printed(scene).room()
    }

    fn paper_advice(scene: &Scene<Rook>) -> String {
        printed(scene).advice()
    }

    fn arrows(&self, _: &Scene<Rook>) -> Arrows {
        Arrows::Crossed
    }

    fn spot(&self, _: &Scene<Rook>, to: &Square) -> Option<Area> {
        self.0.visible(place(to))
    }

    fn hit(&self, _: &Scene<Rook>, pointer: Point) -> Option<Square> {
        self.0.square_at(pointer)
    }
}
