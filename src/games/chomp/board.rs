//! A bar of chocolate with bites out of its top right corner.

use super::paper;
use super::rules::{Chomp, ChompTheory};
use super::shape::{self, Lines};
use crate::boards::art::bite::{self, Outline};
use crate::boards::art::cocoa::{Mould, Slab};
use crate::boards::art::{lattice, wrapper};
use crate::boards::tiles::whole_lines;
use crate::boards::{Board, Figure, Played, Scene, art};
use crate::draw::{Area, Ink, LINE, Painter, Point, Rgb, at};
use crate::engine::{Rules, Square};

/// How many bites a move takes.
const CHOMPS: f32 = 3.0;

pub struct ChompBoard(Mould);

impl ChompBoard {
    /// The point this many squares right of and above the bar's bottom left corner.
    fn crossing(&self, col: u8, row: u8) -> Point {
        self.0.whole.point(0.0, 1.0) + at(f32::from(col) * self.0.square.x, -f32::from(row) * self.0.square.y)
    }

    fn square(&self, Square { col, row }: Square) -> Area {
        let corner = self.crossing(col, row + 1);
        Area::new(corner.x, corner.y, self.0.square.x, self.0.square.y)
    }

    /// The squares of one shape that are not in another, column by column.
    fn between<'a>(&'a self, outer: &'a [u8], inner: &'a [u8]) -> impl Iterator<Item = Area> + 'a {
        let columns = outer.iter().zip(inner).zip(0..).filter(|((outer, inner), _)| outer > inner);
        columns.map(|((&outer, &inner), col)| {
            self.square(Square { col, row: outer - 1 }).union(self.square(Square { col, row: inner }))
        })
    }

    fn columns(&self, heights: &[u8]) -> Vec<Slab> {
        let columns = self.between(heights, &vec![0; heights.len()]).collect::<Vec<_>>();
        columns.into_iter().enumerate().map(|(col, area)| self.0.slab(area, col == 0)).collect()
    }

    /// Straight along the bar's own edges, and bitten everywhere else.
    fn outline(&self, painter: &Painter, game: &Chomp, heights: &[u8], tooth: f32) -> Outline {
        let mut outline = Outline::through(painter, &[self.crossing(0, 0), self.crossing(0, heights[0])]);
        let mut reach = |corner: Point, is_own_edge: bool| {
            if is_own_edge { outline.straight_to(corner) } else { outline.bitten_to(corner, tooth) }
        };
        for (&height, right) in heights.iter().take_while(|&&height| height > 0).zip(1..) {
            reach(self.crossing(right, height), height == game.rows);
            let next = heights.get(usize::from(right)).copied().unwrap_or(0);
            if next < height {
                reach(self.crossing(right, next), right == game.cols);
            }
        }
        outline
    }

    /// What is being eaten, with each chomp further in. Returns the corner of the latest.
    fn paint_chomping(&self, scene: &Scene<Chomp>, painter: &mut Painter, last: &Played<Chomp>, t: f32) -> Point {
        let (tooth, Point { x: w, y: h }) = (bite::tooth(painter, self.0.square.y), self.0.square);
        let going = self.between(last.before, last.after).reduce(Area::union).unwrap_or(self.0.whole);
        let reach = going.union(going.shifted(at(-w, h))).overlap(self.0.whole);
        let jaw = going.point(1.0, 0.0).towards(going.point(0.0, 1.0), (t * CHOMPS).ceil() / CHOMPS);
        let mut left = Outline::through(painter, &[reach.point(0.0, 1.0), reach.corner(), at(jaw.x, reach.y)]);
        [jaw, at(reach.right(), jaw.y)].into_iter().for_each(|corner| left.bitten_to(corner, tooth));
        left.straight_to(reach.point(1.0, 1.0));
        let slab = self.0.slab(reach, last.mv.col <= 1 && last.mv.row <= 1);
        self.outline(painter, scene.game, last.before, tooth).clip(painter, |painter| left.paint(painter, &slab));
        jaw
    }

    fn paint_preview(&self, scene: &Scene<Chomp>, painter: &mut Painter, bite: &Square) {
        let (accent, square) = (painter.theme.player(scene.to_move()), self.square(*bite));
        let (after, name) = (scene.game.after(scene.now(), bite), bite.to_string());
        if painter.is_sketch() {
            self.between(scene.now(), &after).for_each(|going| self.0.hatch(painter, going, "/", accent));
            painter.invert(lattice::inside(square));
            return lattice::label(painter, square, [&name, "/"], Ink::bold(painter.theme.text));
        }
        let outline = self.outline(painter, scene.game, scene.now(), bite::tooth(painter, square.h));
        let going =
            Area::new(square.x, self.0.whole.y, self.0.whole.right() - square.x, square.bottom() - self.0.whole.y);
        outline.paint_top(painter, &self.0.slab(going, *bite == Square::HOME).chosen_by(accent));
        if painter.has_pixels() {
            painter.frame(square, square.h * 0.08, (square.h * 0.06).max(0.2), Rgb::WHITE);
        } else if square.h > LINE {
            painter.outline(square, 0.0, Rgb::WHITE);
        } else {
            painter.fill(square, Rgb::WHITE);
        }
        if square.h >= 2.0 * LINE && *bite != Square::HOME {
            let face = square.inset(square.w * 0.24, square.h * 0.35);
            painter.large(face, &name, Rgb::WHITE);
        }
    }
}

/// The figures of a reason. Each returns the words that go under the bar.
impl ChompBoard {
    /// Numbers the squares along both arms of an L, so that each can be matched with its copy.
    fn paint_arms(&self, painter: &mut Painter, heights: &[u8]) -> String {
        let [up, along] = shape::arms(heights);
        let arms = (1..=up).map(|row| Square { col: 0, row }).chain((1..=along).map(|col| Square { col, row: 0 }));
        for square in arms {
            let (area, number) = (self.square(square), square.col + square.row);
            let colour = if number <= up.min(along) { painter.theme.hint } else { painter.theme.warn };
            if area.h >= 2.0 * LINE {
                painter.chip(
                    area.centre() - at(0.0, LINE / 2.0),
                    &number.to_string(),
                    Ink::bold(painter.theme.page),
                    colour,
                );
            } else {
                painter.fill(area, colour.alpha(0.5));
            }
        }
        format!("arms of {up} and {along}")
    }

    /// Lights what the poison's row or column has over the other.
    fn paint_overhang(&self, scene: &Scene<Chomp>, painter: &mut Painter, heights: &[u8]) -> String {
        // A shape within two by two is both, so a larger one that it came from decides.
        let mut shapes = [heights].into_iter().chain(scene.played().rev().map(|step| &step.before[..]));
        let larger = shapes.find(|shape| shape::arms(shape).iter().any(|&arm| arm > 1));
        let lines = if larger.is_some_and(|shape| shape[0] > 2) { Lines::Columns } else { Lines::Rows };
        let [long, short] = lines.lengths(heights);
        let overhang = (short..long).map(|along| self.square(lines.square(0, along))).reduce(Area::union);
        overhang.into_iter().for_each(|area| art::spotlight(painter, area));
        format!("{} of {long} and {short}", lines.noun().1)
    }

    fn paint_safe(&self, scene: &Scene<Chomp>, painter: &mut Painter) -> String {
        let Some(safe) = scene.claimed_safe().next() else { return "not safe to leave".into() };
        if painter.is_sketch() {
            self.columns(safe).iter().for_each(|column| column.sketch_stars(painter));
        } else {
            self.outline(painter, scene.game, safe, 0.0).light(painter);
        }
        if shape::holds(scene.now(), safe) { "safe to leave" } else { "this shape was safe" }.into()
    }
}

impl Board<Chomp> for ChompBoard {
    const ENDING_SHOWS: bool = false;

    fn lay_out(scene: &Scene<Chomp>) -> ChompBoard {
        ChompBoard(Mould::lay_out(scene.area, scene.output, scene.game.rows.into(), scene.game.cols.into()))
    }

    fn paint(&self, scene: &Scene<Chomp>, painter: &mut Painter) {
        wrapper::paint(painter, self.0.whole, scene.area);
        if let Some(last) = scene.last() {
            // The stain reaches into the toothmarks in what is left.
            let margin = at(-self.0.square.x, self.0.square.y) * 0.25;
            let corner = self.square(*last.mv).point(0.0, 1.0) + margin.round();
            let quarter =
                Area::new(corner.x, self.0.whole.y, self.0.whole.right() - corner.x, corner.y - self.0.whole.y);
            let before = self.outline(painter, scene.game, last.before, 0.0);
            before.clip(painter, |painter| bite::stain(painter, quarter, last.by));
            self.between(last.before, last.after).for_each(|gone| bite::crumbs(painter, self.0, gone, last.by));
        }
        if painter.is_sketch() {
            self.columns(scene.now()).iter().for_each(|column| column.paint(painter));
        } else {
            let jaw = scene.moving().map(|(last, t)| (self.paint_chomping(scene, painter, &last, t), t));
            let outline = self.outline(painter, scene.game, scene.now(), bite::tooth(painter, self.0.square.y));
            outline.paint(painter, &self.0.slab(self.0.whole, true));
            jaw.into_iter().for_each(|(jaw, t)| bite::burst(painter, jaw, (t * CHOMPS).fract()));
        }
        scene.preview().into_iter().for_each(|bite| self.paint_preview(scene, painter, bite));
    }

    fn paint_reason(&self, scene: &Scene<Chomp>, _: &ChompTheory, painter: &mut Painter, t: f32) {
        self.paint(scene, painter);
        let shown = scene.preview().map_or_else(|| scene.now().clone(), |bite| scene.game.after(scene.now(), bite));
        painter.faded(t, |painter| {
            let words = match scene.figure() {
                Figure::Mirror => self.paint_arms(painter, &shown),
                Figure::Pattern => self.paint_overhang(scene, painter, &shown),
                _ => self.paint_safe(scene, painter),
            };
            let under = at(self.0.whole.x + words.len() as f32 / 2.0 + 1.0, whole_lines(self.0.whole.bottom()));
            art::note(painter, under, &words);
        });
    }

    fn print(scene: &Scene<Chomp>, painter: &mut Painter) {
        paper::print(scene, painter);
    }

    fn paper_room(scene: &Scene<Chomp>) -> Point {
        paper::room(scene)
    }

    fn paper_advice(_: &Scene<Chomp>) -> String {
        "Shade all the squares that you eat.".into()
    }

    fn spot(&self, _: &Scene<Chomp>, bite: &Square) -> Option<Area> {
        Some(self.square(*bite))
    }

    fn hit(&self, _: &Scene<Chomp>, pointer: Point) -> Option<Square> {
        let (across, up) = (pointer.x - self.0.whole.x, self.0.whole.bottom() - pointer.y - 0.01);
        self.0
            .whole
            .contains(pointer)
            .then(|| Square { col: (across / self.0.square.x) as u8, row: (up / self.0.square.y) as u8 })
    }
}
