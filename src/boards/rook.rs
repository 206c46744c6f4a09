//! A rook that glides on a chessboard.

use super::art::chessmen::{self, IVORY, ROOKS};
use super::grid::{Grid, Place, WOOD, place};
use super::{Arrows, Board, Scene};
use crate::engine::{Player, Rules};
use crate::games::Square;
use crate::games::rook::Rook;
use crate::gfx::{Area, Canvas, Point, Ramp, Rgb, Sprite, ease};

pub struct RookBoard(Grid);

/// One piece on a grid, heading for the bottom left corner.
pub(super) struct Glide<'a> {
    pub sprites: &'a [Sprite],
    pub now: Place,
    pub to_move: Player,
    /// Each move so far: from, to, and by whom.
    pub path: Vec<(Place, Place, Player)>,
    /// How far along the last move is.
    pub t: f32,
    pub preview: Option<Place>,
}

impl Glide<'_> {
    pub fn paint(&self, grid: &Grid, canvas: &mut Canvas, can_reach: impl Fn(Place) -> bool) {
        let (accent, t) = (canvas.theme.player(self.to_move), ease::smooth(self.t));
        let here = grid.square(self.now);
        let piece = self.path.last().map_or(here, |&(from, ..)| grid.square(from).towards(here, t));
        grid.paint_goal(canvas, (0, 0));
        canvas.clipped(grid.area, |canvas| {
            let width = (here.h / 4.0).max(1.0);
            for (age, &(from, to, by)) in self.path.iter().rev().enumerate() {
                let (colour, from) = (canvas.theme.player(by), grid.square(from));
                let end = if age == 0 { piece } else { grid.square(to) };
                if age == 0 {
                    canvas.fill(from, colour.alpha(0.4));
                }
                canvas.line(from.centre(), end.centre(), width, colour.alpha(if age == 0 { 0.95 } else { 0.55 }));
                canvas.disc(from.centre(), width * 0.5 + 0.7, colour);
            }
            if let Some(target) = self.preview {
                for square in grid.places().filter(|&place| can_reach(place)).map(|place| grid.square(place)) {
                    let dot = if canvas.is_mono() { Rgb::WHITE.into() } else { accent.darker(0.55).alpha(0.75) };
                    canvas.fill(square, accent.alpha(if canvas.is_stark() { 0.0 } else { 0.2 }));
                    canvas.disc(square.centre(), (square.h * 0.16).max(1.0), dot);
                }
                canvas.fill(grid.square(target), accent.alpha(0.7));
                canvas.line(here.centre(), grid.square(target).centre(), width, accent);
            }
        });
        if let Some(target) = self.preview.and_then(|target| grid.visible(target)) {
            // The ghost is in front of the piece or beside it, but the piece matters more.
            canvas.faded(0.8, |canvas| chessmen::stand(canvas, self.sprites, target, &Ramp::of(accent)));
        }
        if grid.area.contains(piece.centre()) {
            chessmen::stand(canvas, self.sprites, piece, &IVORY);
            super::art::spell(canvas, piece, "@", Rgb::BLACK);
        }
    }
}

impl RookBoard {
    /// `stars` is how strongly the safe squares show, under the pieces.
    fn paint_with(&self, scene: &Scene<Rook>, canvas: &mut Canvas, stars: f32) {
        self.0.paint_as_chessboard(canvas, &WOOD);
        canvas.faded(stars, |canvas| self.0.star_squares(canvas, place(scene.now()), |(col, row)| col == row));
        let glide = Glide {
            sprites: &ROOKS,
            now: place(scene.now()),
            to_move: scene.to_move(),
            path: scene.played().map(|step| (place(step.before), place(step.after), step.by)).collect(),
            t: scene.moving().map_or(1.0, |(_, t)| t),
            preview: scene.preview().map(place),
        };
        let reachable: Vec<Place> = scene.game.moves(scene.now()).map(|to| place(&to)).collect();
        glide.paint(&self.0, canvas, |place| reachable.contains(&place));
    }
}

impl Board<Rook> for RookBoard {
    fn lay_out(scene: &Scene<Rook>) -> RookBoard {
        let size = u64::from(scene.game.size);
        RookBoard(Grid::lay_out(scene.area, (size, size), &ROOKS, place(scene.now()), scene.focus().map(place)))
    }

    fn paint(&self, scene: &Scene<Rook>, canvas: &mut Canvas) {
        self.paint_with(scene, canvas, 0.0);
    }

    fn paint_reason(&self, scene: &Scene<Rook>, canvas: &mut Canvas, t: f32) {
        self.paint_with(scene, canvas, t);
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
