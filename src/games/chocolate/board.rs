//! A bar of chocolate on its foil. It cracks, parts, and is bitten away.

use super::rules::{Bar, Bite, Chocolate, Eaten};
use crate::boards::art::cocoa::{self, Slab};
use crate::boards::{Arrows, Board, Scene, art};
use crate::draw::{Area, Painter, Point, at, ease};
use crate::engine::{Last, Rules, Theory};

pub struct ChocolateBoard {
    /// The whole bar, as it was at the start.
    whole: Area,
    square: Point,
}

/// A bar snapped in two.
struct Snap {
    kept: Area,
    eaten: Area,
    /// The way in which the eaten piece moves off.
    away: Point,
}

impl ChocolateBoard {
    /// What is left stays in the wrapper's bottom left corner.
    fn bar(&self, bar: &Bar) -> Area {
        let (w, h) = (bar.cols as f32 * self.square.x, bar.rows as f32 * self.square.y);
        Area::new(self.whole.x, self.whole.bottom() - h, w, h)
    }

    fn snap(&self, bar: &Bar, bite: &Bite) -> Snap {
        let mut kept = self.bar(bar);
        let Bite::Snap { leaves, eaten } = bite else {
            return Snap { kept: Area::default(), eaten: kept, away: at(0.0, -1.0) };
        };
        let (w, h) = (kept.w - self.bar(leaves).w, kept.h - self.bar(leaves).h);
        let (eaten, away) = match (leaves.cols < bar.cols, eaten) {
            (true, Eaten::Far) => (kept.cut_right(w), at(1.0, 0.0)),
            (true, Eaten::Near) => (kept.cut_left(w), at(-1.0, 0.0)),
            (false, Eaten::Far) => (kept.cut_top(h), at(0.0, -1.0)),
            (false, Eaten::Near) => (kept.cut_bottom(h), at(0.0, 1.0)),
        };
        Snap { kept, eaten, away }
    }

    fn slab(&self, scene: &Scene<Chocolate>, area: Area, holds_a1: bool) -> Slab {
        Slab { area, square: self.square, poisoned: holds_a1 && scene.game.last == Last::Loses }
    }

    fn gap(&self) -> f32 {
        (self.square.y / 4.0).round().clamp(1.0, 3.0)
    }
}

impl Snap {
    /// The line between the pieces.
    fn crack(&self) -> Area {
        self.kept.inset(-0.5, -0.5).overlap(self.eaten.inset(-0.5, -0.5))
    }
}

impl Board<Chocolate> for ChocolateBoard {
    const ENDING_SHOWS: bool = false;

    fn lay_out(scene: &Scene<Chocolate>) -> ChocolateBoard {
        let Bar { rows, cols } = scene.game.start();
        let (whole, square) = cocoa::lay_out(scene.area, rows, cols);
        ChocolateBoard { whole, square }
    }

    fn paint(&self, scene: &Scene<Chocolate>, painter: &mut Painter) {
        cocoa::wrapper(painter, self.whole, scene.area);
        let bar = self.bar(scene.now());
        if let Some((last, t)) = scene.moving() {
            let snap = self.snap(last.before, last.mv);
            let settle = ease::smooth(ease::phase(t, 0.55, 1.0));
            self.slab(scene, snap.kept.towards(bar, settle), true).paint(painter);
            let parted = snap.away * (self.gap() * 2.0 * ease::out(ease::phase(t, 0.12, 0.5))).round();
            let piece = self.slab(scene, snap.eaten.shifted(parted), *last.mv == Bite::LastSquare);
            piece.paint_bitten(painter, snap.away, ease::phase(t, 0.3, 0.95));
            cocoa::crack(painter, snap.crack(), t);
            return;
        }
        if let Some(last) = scene.last() {
            let gone = self.bar(last.before);
            cocoa::crumbs(painter, gone, painter.theme.player(last.by));
        }
        match scene.preview() {
            Some(bite) => {
                let snap = self.snap(scene.now(), bite);
                let lifted = snap.eaten.shifted(snap.away * self.gap());
                self.slab(scene, snap.kept, true).paint(painter);
                self.slab(scene, lifted, *bite == Bite::LastSquare).paint(painter);
                let accent = painter.theme.player(scene.to_move());
                art::ghost(painter, lifted, accent.alpha(0.16));
                painter.outline(lifted.inset(-1.0, -1.0), 1.0, accent);
            }
            None => self.slab(scene, bar, true).paint(painter),
        }
    }

    fn paint_reason(&self, scene: &Scene<Chocolate>, _: &Chocolate, painter: &mut Painter, t: f32) {
        self.paint(scene, painter);
        painter.faded(t, |painter| {
            let aim = scene.game.best_moves(scene.now()).map(|bite| scene.game.after(scene.now(), &bite)).next();
            let kept = aim.filter(|&bar| bar != Bar::GONE).unwrap_or(*scene.now());
            art::spotlight(painter, self.bar(&kept));
            art::note(painter, self.bar(&kept).centre(), &format!("{}x{}", kept.rows, kept.cols));
        });
    }

    fn arrows(&self, _: &Scene<Chocolate>) -> Arrows {
        Arrows::Crossed
    }

    /// The strip of squares next to the crack, on the side that is eaten.
    fn spot(&self, scene: &Scene<Chocolate>, bite: &Bite) -> Option<Area> {
        let Snap { mut eaten, away, .. } = self.snap(scene.now(), bite);
        Some(match (away.x as i8, away.y as i8) {
            (1, _) => eaten.cut_left(self.square.x),
            (-1, _) => eaten.cut_right(self.square.x),
            (_, -1) => eaten.cut_bottom(self.square.y),
            _ => eaten.cut_top(self.square.y),
        })
    }

    /// The bar snaps along the line nearest the pointer, and the piece under the pointer is eaten.
    fn hit(&self, scene: &Scene<Chocolate>, pointer: Point) -> Option<Bite> {
        let (bar, area) = (*scene.now(), self.bar(scene.now()));
        if area.distance_to(pointer) > 4.0 {
            return None;
        }
        if bar == Bar::LONE {
            return Some(Bite::LastSquare);
        }
        // Squares from a1 to the pointer, the nearest line, and how far off that is.
        let nearest = |squares: f32, count: u64| {
            let line = squares.round().clamp(1.0, (count - 1).max(1) as f32);
            let eaten = if squares < line && scene.game.last == Last::Wins { Eaten::Near } else { Eaten::Far };
            let left = if eaten == Eaten::Far { line as u64 } else { count - line as u64 };
            (if count > 1 { (squares - line).abs() } else { f32::MAX }, left, eaten)
        };
        let (off_col, cols, col_piece) = nearest((pointer.x - area.x) / self.square.x, bar.cols);
        let (off_row, rows, row_piece) = nearest((area.bottom() - pointer.y) / self.square.y, bar.rows);
        let beside = !(area.x..area.right()).contains(&pointer.x) && bar.rows > 1;
        let above_or_below = !(area.y..area.bottom()).contains(&pointer.y) && bar.cols > 1;
        Some(if above_or_below || (!beside && off_col <= off_row) {
            Bite::Snap { leaves: Bar { cols, ..bar }, eaten: col_piece }
        } else {
            Bite::Snap { leaves: Bar { rows, ..bar }, eaten: row_piece }
        })
    }
}
