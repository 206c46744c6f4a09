//! A bar of chocolate with bites out of its top right corner.

use super::rules::{Chomp, ChompTheory};
use crate::boards::art::cocoa::{self, Slab};
use crate::boards::{Board, Scene, art};
use crate::draw::{Area, Ink, LINE, Painter, Point, at, ease};
use crate::engine::{Rules, Square, Theory};

pub struct ChompBoard {
    whole: Area,
    square: Point,
}

impl ChompBoard {
    fn square(&self, Square { col, row }: Square) -> Area {
        let corner =
            at(self.whole.x + f32::from(col) * self.square.x, self.whole.bottom() - f32::from(row + 1) * self.square.y);
        Area::new(corner.x, corner.y, self.square.x, self.square.y)
    }

    /// The bottom left corner of each bite that shows in a shape.
    fn bites(&self, game: &Chomp, heights: &[u8]) -> Vec<Point> {
        let before = [game.rows].into_iter().chain(heights.iter().copied());
        let steps = heights.iter().zip(before).zip(0..).filter(|&((&height, before), _)| height < before);
        steps.map(|((&row, _), col)| self.square(Square { col, row }).point(0.0, 1.0)).collect()
    }

    /// Teeth leave scallops, a little way into the squares that stay.
    fn is_bitten(&self, corner: Point, point: Point) -> bool {
        let (right, up, tooth) = (point.x - corner.x, corner.y - point.y, (self.square.y * 0.5).round().max(3.0));
        let depth = if self.square.y >= 5.0 { tooth * 0.42 } else { 0.0 };
        let scallop = |along: f32| depth * (1.0 - ((along / tooth).rem_euclid(1.0) * 2.0 - 1.0).powi(2));
        right > -depth && up > -depth && right > -scallop(up) && up > -scallop(right)
    }

    /// The squares of one shape that are not in another, column by column.
    fn between<'a>(&'a self, outer: &'a [u8], inner: &'a [u8]) -> impl Iterator<Item = Area> + 'a {
        let columns = outer.iter().zip(inner).zip(0..).filter(|((outer, inner), _)| outer > inner);
        columns.map(|((&outer, &inner), col)| {
            self.square(Square { col, row: outer - 1 }).union(self.square(Square { col, row: inner }))
        })
    }
}

impl Board<Chomp> for ChompBoard {
    const ENDING_SHOWS: bool = false;

    fn lay_out(scene: &Scene<Chomp>) -> ChompBoard {
        let (whole, square) = cocoa::lay_out(scene.area, scene.game.rows.into(), scene.game.cols.into());
        ChompBoard { whole, square }
    }

    fn paint(&self, scene: &Scene<Chomp>, painter: &mut Painter) {
        cocoa::wrapper(painter, self.whole, scene.area);
        let mut bites = self.bites(scene.game, scene.moving().map_or(scene.now(), |(last, _)| last.before));
        if let Some(last) = scene.last() {
            self.between(last.before, last.after)
                .for_each(|gone| cocoa::crumbs(painter, gone, painter.theme.player(last.by)));
        }
        let mouth = scene.moving().map(|(last, t)| {
            // Three chomps, each further in.
            let (chomps, goal) =
                ((t * 3.0).floor() + ease::out((t * 3.0).fract()), self.square(*last.mv).point(0.0, 1.0));
            let reach = self.between(last.before, last.after).reduce(Area::union).unwrap_or(self.whole);
            (reach.point(1.0, 0.0).towards(goal, chomps / 3.0), reach, t)
        });
        bites.extend(mouth.map(|(corner, ..)| corner));
        let slab = Slab { area: self.whole, square: self.square, poisoned: true };
        slab.paint_where(painter, |point| !bites.iter().any(|&corner| self.is_bitten(corner, point)));
        if let Some((corner, reach, t)) = mouth {
            cocoa::crack(painter, Area::new(corner.x, corner.y, reach.right() - corner.x, 1.0), 0.35 + 0.65 * t);
        }
        if let Some(bite) = scene.preview() {
            let accent = painter.theme.player(scene.to_move());
            self.between(scene.now(), &scene.game.after(scene.now(), bite))
                .for_each(|going| art::ghost(painter, going, accent.alpha(0.45)));
            painter.outline(self.square(*bite), 0.0, accent);
            if self.square.x >= 5.0 && self.square.y >= 4.0 && *bite != Square::HOME {
                painter.label(self.square(*bite).centre(), &bite.to_string(), Ink::bold(painter.theme.text));
            }
        }
    }

    fn paint_reason(&self, scene: &Scene<Chomp>, theory: &ChompTheory, painter: &mut Painter, t: f32) {
        self.paint(scene, painter);
        let best = theory.best_moves(scene.now()).next();
        let safe = best.map_or_else(|| scene.now().clone(), |bite| scene.game.after(scene.now(), &bite));
        painter.faded(t, |painter| {
            self.between(&safe, &vec![0; safe.len()])
                .for_each(|column| art::ghost(painter, column, painter.theme.hint.alpha(0.4)));
            art::note(painter, self.whole.point(0.15, 1.0) + at(0.0, LINE / 2.0), "safe to leave");
        });
    }

    fn spot(&self, _: &Scene<Chomp>, bite: &Square) -> Option<Area> {
        Some(self.square(*bite))
    }

    fn hit(&self, _: &Scene<Chomp>, pointer: Point) -> Option<Square> {
        let (across, up) = (pointer.x - self.whole.x, self.whole.bottom() - pointer.y - 0.01);
        self.whole
            .contains(pointer)
            .then(|| Square { col: (across / self.square.x) as u8, row: (up / self.square.y) as u8 })
    }
}
