//! Wythoff's game has two kinds of board: piles, or a queen on a grid with piles (0, 0) in its corner.

use super::paper;
use super::rules::{Wythoff, WythoffLook};
use crate::boards::art::chessmen::QUEEN;
use crate::boards::glide::{Glide, HOME};
use crate::boards::grid::{CHESSBOARD, Grid};
use crate::boards::piles::{Grab, Piled, PilesBoard, take_from};
use crate::boards::{Arrows, Board, Piece, Scene};
use crate::draw::{Area, Dir, Painter, Point};
use crate::engine::{Piles, Rules};
use crate::english::ending_of;

pub enum WythoffBoard {
    Piles(PilesBoard),
    Queen(Grid),
}

impl Piled for Wythoff {
    fn piece(&self, pile: usize) -> Piece {
        if self.look == WythoffLook::Pets { [Piece::Kitten, Piece::Puppy][pile] } else { Piece::Counter }
    }

    fn counts(&self, at: &Piles) -> Vec<u64> {
        at.0.clone()
    }

    fn take(&self, at: &Piles, grab: Grab, amount: u64) -> Piles {
        take_from(at, grab, amount)
    }

    fn most_from_both(&self) -> Option<u64> {
        Some(u64::MAX)
    }
}

impl WythoffBoard {
    /// `stars` is how strongly the safe squares show, under the pieces.
    fn paint_with(&self, scene: &Scene<Wythoff>, painter: &mut Painter, stars: f32) {
        let grid = match self {
            WythoffBoard::Piles(piles) => return piles.paint(scene, painter),
            WythoffBoard::Queen(grid) => grid,
        };
        grid.paint(painter, &CHESSBOARD, |col| ending_of(col, 4), |row| ending_of(row, 4));
        let (a, b) = scene.now().pair();
        let glide = Glide {
            grid,
            piece: &QUEEN,
            goals: &[HOME],
            last: scene.game.last,
            now: (a, b),
            to_move: scene.to_move(),
            path: scene.played().map(|step| (step.before.pair(), step.after.pair(), step.by)).collect(),
            t: scene.moving().map_or(1.0, |(_, t)| t),
            preview: scene.preview().map(Piles::pair),
            stars,
            is_safe: &|square| scene.game.safe_pairs().contains(square),
            can_reach: &|(x, y)| x <= a && y <= b && (x == a || y == b || a - x == b - y),
            name: &|(x, y)| format!("{},{}", ending_of(x, 4), ending_of(y, 4)),
        };
        glide.paint(painter);
    }
}

impl Board<Wythoff> for WythoffBoard {
    fn lay_out(scene: &Scene<Wythoff>) -> WythoffBoard {
        if scene.game.look != WythoffLook::Queen {
            return WythoffBoard::Piles(PilesBoard::lay_out(scene));
        }
        let (a, b) = scene.game.start().pair();
        let size = ((a + 1).max(4), (b + 1).max(4));
        WythoffBoard::Queen(Grid::lay_out(
            scene.area,
            scene.output,
            size,
            scene.now().pair(),
            scene.focus().map(Piles::pair),
        ))
    }

    fn paint(&self, scene: &Scene<Wythoff>, painter: &mut Painter) {
        self.paint_with(scene, painter, 0.0);
    }

    fn paint_reason(&self, scene: &Scene<Wythoff>, _: &Wythoff, painter: &mut Painter, t: f32) {
        self.paint_with(scene, painter, t);
    }

    fn print(scene: &Scene<Wythoff>, painter: &mut Painter) {
        if scene.game.look == WythoffLook::Queen {
            paper::print(scene, painter)
        } else {
            PilesBoard::print(scene, painter)
        }
    }

    fn paper_room(scene: &Scene<Wythoff>) -> Point {
        if scene.game.look == WythoffLook::Queen { paper::room(scene) } else { PilesBoard::paper_room(scene) }
    }

    fn paper_advice(scene: &Scene<Wythoff>) -> String {
        if scene.game.look == WythoffLook::Queen { paper::advice(scene) } else { PilesBoard::paper_advice(scene) }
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
