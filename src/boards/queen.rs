//! Wythoff's game has two kinds of board: piles, or a queen on a grid with piles (0, 0) in its corner.

use super::art::chessmen::QUEENS;
use super::grid::{Grid, Place, WOOD};
use super::piles::PilesBoard;
use super::rook::Glide;
use super::{Arrows, Board, Scene};
use crate::engine::Rules;
use crate::games::wythoff::{Look, Wythoff};
use crate::games::{Piles, golden};
use crate::gfx::{Area, Canvas, Dir, Point};
use crate::words::ending_of;

pub enum WythoffBoard {
    Piles(PilesBoard),
    Queen(Grid),
}

impl WythoffBoard {
    /// `stars` is how strongly the safe squares show, under the pieces.
    fn paint_with(&self, scene: &Scene<Wythoff>, canvas: &mut Canvas, stars: f32) {
        let grid = match self {
            WythoffBoard::Piles(piles) if stars > 0.0 => return piles.paint_reason(scene, canvas, stars),
            WythoffBoard::Piles(piles) => return piles.paint(scene, canvas),
            WythoffBoard::Queen(grid) => grid,
        };
        grid.paint(canvas, &WOOD, |col| ending_of(col, 4), |row| ending_of(row, 4));
        canvas
            .faded(stars, |canvas| grid.star_squares(canvas, scene.now().pair(), |(a, b)| golden::is_p_position(a, b)));
        let glide = Glide {
            sprites: &QUEENS,
            now: scene.now().pair(),
            to_move: scene.to_move(),
            path: scene.played().map(|step| (step.before.pair(), step.after.pair(), step.by)).collect(),
            t: scene.moving().map_or(1.0, |(_, t)| t),
            preview: scene.preview().map(Piles::pair),
        };
        let (a, b) = glide.now;
        glide.paint(grid, canvas, |(x, y): Place| {
            x <= a && y <= b && (x, y) != (a, b) && (x == a || y == b || a - x == b - y)
        });
    }
}

impl Board<Wythoff> for WythoffBoard {
    fn lay_out(scene: &Scene<Wythoff>) -> WythoffBoard {
        if scene.game.look != Look::Queen {
            return WythoffBoard::Piles(PilesBoard::lay_out(scene));
        }
        let (a, b) = scene.game.start().pair();
        let size = ((a + 1).max(4), (b + 1).max(4));
        WythoffBoard::Queen(Grid::lay_out(
            scene.area,
            size,
            &QUEENS,
            scene.now().pair(),
            scene.focus().map(Piles::pair),
        ))
    }

    fn paint(&self, scene: &Scene<Wythoff>, canvas: &mut Canvas) {
        self.paint_with(scene, canvas, 0.0);
    }

    fn paint_reason(&self, scene: &Scene<Wythoff>, canvas: &mut Canvas, t: f32) {
        self.paint_with(scene, canvas, t);
    }

    fn arrows(&self, scene: &Scene<Wythoff>) -> Arrows {
        match self {
            WythoffBoard::Piles(piles) => piles.arrows(scene),
            WythoffBoard::Queen(_) => Arrows::Lanes { more: Dir::Down, lane: "which way", amount: "how far" },
        }
    }

    fn spot(&self, scene: &Scene<Wythoff>, left: &Piles) -> Option<Area> {
        match self {
            WythoffBoard::Piles(piles) => piles.spot(scene, left),
            WythoffBoard::Queen(grid) => grid.visible(left.pair()),
        }
    }

    fn hit(&self, scene: &Scene<Wythoff>, pointer: Point) -> Option<Piles> {
        match self {
            WythoffBoard::Piles(piles) => piles.hit(scene, pointer),
            WythoffBoard::Queen(grid) => grid.place_at(pointer).map(|(a, b)| Piles(vec![a, b])),
        }
    }

    fn tag(&self, scene: &Scene<Wythoff>, left: &Piles) -> String {
        match self {
            WythoffBoard::Piles(piles) => piles.tag(scene, left),
            WythoffBoard::Queen(_) => left.to_string(),
        }
    }
}
