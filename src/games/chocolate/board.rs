//! A bar of chocolate on its foil. It cracks, parts, and is bitten away.

use super::paper;
use super::rules::{Bar, Bite, Chocolate, Eaten};
use crate::boards::art::cocoa::{Mould, Slab};
use crate::boards::art::{bite, wrapper};
use crate::boards::{Arrows, Board, Played, Scene, art};
use crate::draw::{Area, Ink, LINE, Painter, Point, at, ease};
use crate::engine::{Last, Rules};

pub struct ChocolateBoard(Mould);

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
        let (w, h) = (bar.cols as f32 * self.0.square.x, bar.rows as f32 * self.0.square.y);
        Area::new(self.0.whole.x, self.0.whole.bottom() - h, w, h)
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
        self.0.slab(area, holds_a1 && scene.game.last == Last::Loses)
    }

    /// How far a piece that is about to go stands off. In cells it is whole cells, so that its squares look the same.
    fn gap(&self, scene: &Scene<Chocolate>) -> f32 {
        if scene.output.has_pixels() { (self.0.square.y / 5.0).clamp(0.6, 2.0) } else { LINE }
    }

    fn paint_snapping(&self, scene: &Scene<Chocolate>, painter: &mut Painter, last: &Played<Chocolate>, t: f32) {
        let (snap, settle) = (self.snap(last.before, last.mv), ease::smooth(ease::phase(t, 0.75, 1.0)));

        let slide = (self.bar(scene.now()).corner() - snap.kept.corner()) * settle;
        let slide = if painter.has_pixels() { slide } else { (slide * (1.0 / LINE)).round() * LINE };
        self.slab(scene, snap.kept.shifted(slide), true).paint(painter);
        let parted = snap.away * self.gap(scene);
        let piece = self.slab(scene, snap.eaten.shifted(parted), *last.mv == Bite::LastSquare);
        bite::devour(painter, &piece, snap.away, ease::phase(t, 0.1, 0.9));
        if !snap.kept.is_empty() {
            bite::burst(painter, snap.crack().centre() + parted * 0.5, ease::phase(t, 0.0, 0.5));
        }
    }

    fn paint_preview(&self, scene: &Scene<Chocolate>, painter: &mut Painter, bite: &Bite) {
        let (snap, accent) = (self.snap(scene.now(), bite), painter.theme.player(scene.to_move()));
        if painter.is_sketch() {
            self.slab(scene, self.bar(scene.now()), true).paint(painter);
            return self.0.hatch(painter, snap.eaten, "/", Ink::bold(accent));
        }
        let lifted = snap.eaten.shifted(snap.away * self.gap(scene));
        self.slab(scene, snap.kept, true).paint(painter);
        self.slab(scene, lifted, *bite == Bite::LastSquare).chosen_by(accent).paint(painter);
        if snap.kept.is_empty() {
            painter.outline(lifted.inset(-painter.pen(), -painter.pen()), 0.0, accent);
        }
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
        ChocolateBoard(Mould::lay_out(scene.area, scene.output, rows, cols))
    }

    fn paint(&self, scene: &Scene<Chocolate>, painter: &mut Painter) {
        wrapper::paint(painter, self.0.whole, scene.area);

        let bar = self.bar(scene.now());
        if let Some(last) = scene.last() {
            let mut before = self.bar(last.before);
            let is_narrower = last.after.cols < last.before.cols;
            let gone = if is_narrower { before.cut_right(before.w - bar.w) } else { before.cut_top(before.h - bar.h) };
            bite::stain(painter, gone, last.by);
            bite::crumbs(painter, self.0, gone, last.by);
        }
        if let Some((last, t)) = scene.moving() {
            return self.paint_snapping(scene, painter, &last, t);
        }
        match scene.preview() {
            Some(bite) => self.paint_preview(scene, painter, bite),
            None => self.slab(scene, bar, true).paint(painter),
        }
    }

    fn paint_reason(&self, scene: &Scene<Chocolate>, _: &Chocolate, painter: &mut Painter, t: f32) {
        self.paint(scene, painter);
        painter.faded(t, |painter| {
            let now = *scene.now();
            let is_inside = |bar: &&Bar| bar.rows <= now.rows && bar.cols <= now.cols;
            let Some(&kept) = scene.claimed_safe().find(is_inside) else {
                return art::note(painter, self.bar(&now).centre(), &format!("{}x{}", now.rows, now.cols));
            };
            let area = self.bar(&kept);
            if painter.is_sketch() {
                self.slab(scene, area, true).sketch_stars(painter);
            } else {
                bite::Outline::of(painter, area).light(painter);
            }
            art::note(painter, area.centre(), &format!("safe: {}x{}", kept.rows, kept.cols));
        });
    }

    fn print(scene: &Scene<Chocolate>, painter: &mut Painter) {
        paper::print(scene, painter);
    }

    fn paper_room(scene: &Scene<Chocolate>) -> Point {
        paper::room(scene)
    }

    fn paper_advice(scene: &Scene<Chocolate>) -> String {
        paper::advice(scene)
    }

    fn arrows(&self, _: &Scene<Chocolate>) -> Arrows {
        Arrows::Crossed
    }

    /// The strip of squares next to the crack, on the side that is eaten.
    fn spot(&self, scene: &Scene<Chocolate>, bite: &Bite) -> Option<Area> {
        let Snap { mut eaten, away, .. } = self.snap(scene.now(), bite);
        Some(match (away.x as i8, away.y as i8) {
            (1, _) => eaten.cut_left(self.0.square.x),
            (-1, _) => eaten.cut_right(self.0.square.x),
            (_, -1) => eaten.cut_bottom(self.0.square.y),
            _ => eaten.cut_top(self.0.square.y),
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
        let (off_col, cols, col_piece) = nearest((pointer.x - area.x) / self.0.square.x, bar.cols);
        let (off_row, rows, row_piece) = nearest((area.bottom() - pointer.y) / self.0.square.y, bar.rows);
        let beside = !(area.x..area.right()).contains(&pointer.x) && bar.rows > 1;
        let above_or_below = !(area.y..area.bottom()).contains(&pointer.y) && bar.cols > 1;
        Some(if above_or_below || (!beside && off_col <= off_row) {
            Bite::Snap { leaves: Bar { cols, ..bar }, eaten: col_piece }
        } else {
            Bite::Snap { leaves: Bar { rows, ..bar }, eaten: row_piece }
        })
    }
}
