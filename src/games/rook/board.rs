//! A rook that glides on a chessboard.

use super::rules::Rook;
use crate::boards::art::chessmen::ROOKS;
use crate::boards::glide::Glide;
use crate::boards::grid::{Grid, GridSquare, WOOD, place};
use crate::boards::{Arrows, Board, Scene};
use crate::draw::{Area, Painter, Point};
use crate::engine::{Rules, Square};

pub struct RookBoard(Grid);

impl RookBoard {
    /// `stars` is how strongly the safe squares show, under the pieces.
    fn paint_with(&self, scene: &Scene<Rook>, painter: &mut Painter, stars: f32) {
        self.0.paint_as_chessboard(painter, &WOOD);
        painter.faded(stars, |painter| self.0.star_squares(painter, place(scene.now()), |(col, row)| col == row));
        let glide = Glide {
            sprites: &ROOKS,
            now: place(scene.now()),
            to_move: scene.to_move(),
            path: scene.played().map(|step| (place(step.before), place(step.after), step.by)).collect(),
            t: scene.moving().map_or(1.0, |(_, t)| t),
            preview: scene.preview().map(place),
        };
        let reachable: Vec<GridSquare> = scene.game.moves(scene.now()).map(|to| place(&to)).collect();
        glide.paint(&self.0, painter, |place| reachable.contains(&place));
    }
}

impl Board<Rook> for RookBoard {
    fn lay_out(scene: &Scene<Rook>) -> RookBoard {
        let size = u64::from(scene.game.size);
        RookBoard(Grid::lay_out(scene.area, (size, size), &ROOKS, place(scene.now()), scene.focus().map(place)))
    }

    fn paint(&self, scene: &Scene<Rook>, painter: &mut Painter) {
        self.paint_with(scene, painter, 0.0);
    }

    fn paint_reason(&self, scene: &Scene<Rook>, _: &Rook, painter: &mut Painter, t: f32) {
        self.paint_with(scene, painter, t);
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
