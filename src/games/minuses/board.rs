//! Tiles in a row or a ring, which flip from minus to plus.

use std::f32::consts::PI;

use super::paper;
use super::ring::{self, Ring};
use super::rules::{Flip, Minuses};
use super::sign::Sign;
use crate::boards::tiles::Tiles;
use crate::boards::{Arrows, Board, Figure, Scene, art};
use crate::draw::{Area, Dir, Ink, LINE, Painter, Point, Rgb, at, ease};
use crate::engine::{Last, Rules};
use crate::games::reason::{Parted, Tag, Twinned, twin_tags};

/// More tiles than this are square, and not tall.
const MOST_TALL: usize = 16;

pub struct MinusBoard {
    tiles: Vec<Area>,
    /// A ring with too many tiles for one is laid out in rows.
    ring: Option<Ring>,
}

impl MinusBoard {
    fn paint_holder(&self, scene: &Scene<Minuses>, painter: &mut Painter) {
        match &self.ring {
            Some(ring) => ring.paint(painter),
            None if scene.game.is_ring => {
                let foot = scene.area.point(0.5, 1.0) - at(0.0, LINE / 2.0);
                painter.label(foot, "A ring: the last tile is next to the first", painter.theme.gold);
            }
            None => {
                let rows = self.tiles.chunk_by(|a, b| a.y == b.y).filter(|row| row[0].h >= 6.0);
                rows.for_each(|row| ring::paint_rod(painter, row[0].union(row[row.len() - 1])));
            }
        }
    }

    /// A line along a run of minuses: inside the ring, or above the row.
    fn paint_run(&self, painter: &mut Painter, first: usize, length: usize, colour: Rgb) {
        const STEPS: usize = 6;
        if let Some(ring) = &self.ring {
            let along =
                |step: usize| first as f32 - 0.3 + (length as f32 - 0.4) * step as f32 / (STEPS * length) as f32;
            let points: Vec<Point> =
                (0..=STEPS * length).map(|step| ring.point(along(step), ring.clearance())).collect();
            return match painter.is_sketch() {
                true => points.iter().for_each(|&point| painter.label(point, ".", colour)),
                false => painter.lines(&points, painter.pen() * 1.3, colour),
            };
        }
        let run: Vec<Area> = (first..first + length).map(|tile| self.tiles[tile % self.tiles.len()]).collect();
        for row in run.chunk_by(|a, b| a.y == b.y && a.x < b.x) {
            let (span, y) = (row[0].union(row[row.len() - 1]), row[0].y - LINE / 2.0);
            match painter.has_pixels() || painter.is_sketch() {
                _ if self.is_crowded() => art::spotlight(painter, span),
                true => painter.line(at(span.x + 0.3, y), at(span.right() - 0.3, y), 0.4, colour),
                false => painter.fill(Area { y: y - 1.0, h: 1.0, ..span }, colour),
            }
        }
    }

    /// Whether the rows of tiles have no line between them to write on.
    fn is_crowded(&self) -> bool {
        let first = self.tiles[0];
        self.ring.is_none() && self.tiles.iter().any(|tile| tile.y > first.y && tile.y < first.bottom() + LINE)
    }

    /// Where a run's note goes. In a row, a mirror stands under its middle.
    fn run_middle(&self, first: usize, length: usize) -> Area {
        let [one, other] = [(length - 1) / 2, length / 2].map(|along| self.tiles[(first + along) % self.tiles.len()]);
        if one.y == other.y && one.x <= other.x { one.towards(other, 0.5) } else { one }
    }

    fn paint_tag(&self, painter: &mut Painter, first: usize, length: usize, tag: &Tag, colour: Rgb) {
        let middle = self.run_middle(first, length);
        let words = tag.within(length as f32 * (middle.w + 1.0) - if self.ring.is_some() { 4.0 } else { 1.0 });
        let centre = match &self.ring {
            Some(ring) => {
                let along = first as f32 + (length - 1) as f32 / 2.0;
                let (edge, inward) = (ring.point(along, ring.clearance()), ring.point(along, ring.clearance() + 1.0));
                let inward = inward - edge;
                edge + at(inward.x * (words.len() as f32 / 2.0 + 0.5), inward.y * 0.5)
            }
            None => middle.point(0.5, 0.0) - at(0.0, LINE),
        };
        painter.chip(centre, words, Ink::bold(painter.theme.page), colour);
    }

    /// The line through some tiles that the board is the same on both sides of. It crosses no tile.
    fn paint_mirror(&self, painter: &mut Painter, first: usize, length: usize) {
        let ends = match &self.ring {
            Some(ring) => {
                let middle = first as f32 + (length - 1) as f32 / 2.0;
                [middle, middle + self.tiles.len() as f32 / 2.0].map(|along| ring.point(along, ring.clearance()))
            }
            None => {
                let foot = self.run_middle(first, length).point(0.5, 1.0) + at(0.0, 0.5);
                [foot, foot + at(0.0, (self.tiles[0].h / 3.0).floor())]
            }
        };
        painter.line(ends[0], ends[1], painter.pen(), painter.theme.hint);
    }
}

impl Board<Minuses> for MinusBoard {
    fn lay_out(scene: &Scene<Minuses>) -> MinusBoard {
        let (count, output) = (scene.game.count, scene.output);
        if let Some(ring) = scene.game.is_ring.then(|| Ring::fitting(scene.area, count, output)).flatten() {
            return MinusBoard { tiles: (0..count).map(|tile| ring.tile(tile)).collect(), ring: Some(ring) };
        }
        let largest = match count {
            _ if output.is_sketch() => at(5.0, 6.0),
            ..=MOST_TALL => at(16.0, 34.0),
            _ => at(20.0, 20.0 / output.stretch()),
        };
        let rows = Tiles::fitting(scene.area.inset(2.0, LINE), count, largest, 3.0, 0.0);
        MinusBoard { tiles: (0..count).map(|tile| rows.tile(tile)).collect(), ring: None }
    }

    fn paint(&self, scene: &Scene<Minuses>, painter: &mut Painter) {
        self.paint_holder(scene, painter);
        let mut turned_by = vec![None; self.tiles.len()];
        scene.played().for_each(|step| step.mv.tiles().for_each(|tile| turned_by[tile] = Some(step.by)));
        let is_in = |flip: Option<&Flip>, tile: usize| flip.is_some_and(|flip| flip.tiles().any(|own| own == tile));
        for (tile, &area) in self.tiles.iter().enumerate() {
            let is_last = is_in(scene.last().map(|last| last.mv), tile);
            let turn = scene.moving().filter(|_| is_last).map_or(1.0, |(_, t)| ease::smooth(t));
            let sign = Sign {
                number: tile + 1,
                turned_by: turned_by[tile].filter(|_| turn > 0.5),
                chosen: is_in(scene.preview(), tile).then(|| painter.theme.player(scene.to_move())),
                is_last,
                is_round: self.ring.is_some(),
            };
            sign.paint(painter, area, (turn * PI).cos().abs());
        }
    }

    /// With a move previewed, it shows the runs that the move leaves.
    fn paint_reason(&self, scene: &Scene<Minuses>, game: &Minuses, painter: &mut Painter, t: f32) {
        self.paint(scene, painter);
        // Neither twins nor worths decide such a game.
        if game.last == Last::Loses {
            return;
        }
        let shown = scene.preview().map_or_else(|| scene.now().clone(), |flip| game.after(scene.now(), flip));
        let runs = game.runs(&shown);
        let tags = match scene.figure() {
            Figure::Values => game.worths(&shown).into_iter().map(Tag::of_worth).collect(),
            _ => twin_tags(&game.lengths(&shown)),
        };
        let colour = |painter: &Painter, tag: &Tag| if tag.is_odd { painter.theme.warn } else { painter.theme.hint };
        painter.faded(t, |painter| {
            if game.is_whole_ring(&shown) {
                self.paint_run(painter, 0, game.count, painter.theme.hint);
                let centre = self.ring.as_ref().map_or(scene.area.point(0.5, 0.0), |ring| ring.centre);
                return art::note(painter, centre, "no ends");
            }
            let latest = scene.preview().or(scene.last().map(|last| last.mv));
            let mirror =
                latest.filter(|flip| scene.figure() == Figure::Mirror && game.is_symmetric_about(&shown, flip));
            if let Some(flip) =
                mirror.filter(|_| self.ring.is_some() || self.tiles[0].y == self.tiles[game.count - 1].y)
            {
                self.paint_mirror(painter, flip.first, flip.tiles().count());
            }
            for (&(first, length), tag) in runs.iter().zip(&tags) {
                self.paint_run(painter, first, length, colour(painter, tag));
            }
            for (&(first, length), tag) in runs.iter().zip(&tags).filter(|_| !self.is_crowded()) {
                self.paint_tag(painter, first, length, tag, colour(painter, tag));
            }
        });
    }

    fn print(scene: &Scene<Minuses>, painter: &mut Painter) {
        paper::print(scene, painter);
    }

    fn paper_room(scene: &Scene<Minuses>) -> Point {
        paper::room(scene)
    }

    fn paper_advice(_: &Scene<Minuses>) -> String {
        "Turn a minus into a plus with one stroke of your pencil.".into()
    }

    fn arrows(&self, _: &Scene<Minuses>) -> Arrows {
        Arrows::Lanes { more: Dir::Up, lane: "tile", amount: "one or two" }
    }

    fn spot(&self, _: &Scene<Minuses>, flip: &Flip) -> Option<Area> {
        let first = self.tiles[flip.first];
        let second = flip.second.map(|second| self.tiles[second]);
        Some(match second {
            None => first,
            Some(second) if (second.centre() - first.centre()).length() < 3.0 * first.w => {
                Area::around(first.centre().towards(second.centre(), 0.5), 2.0, 2.0)
            }
            Some(_) => Area::around(first.point(1.0, 0.5), 2.0, 2.0),
        })
    }

    /// The middle of a tile turns it alone, and the seam between two minuses turns both.
    fn hit(&self, scene: &Scene<Minuses>, pointer: Point) -> Option<Flip> {
        let flips = (0..self.tiles.len()).flat_map(|first| {
            let pair = scene.game.next(first).filter(|&next| scene.now()[first] && scene.now()[next]);
            [Flip { first, second: None }].into_iter().chain(pair.map(|next| Flip { first, second: Some(next) }))
        });
        let distances = flips.filter_map(|flip| Some((flip, (self.spot(scene, &flip)?.centre() - pointer).length())));
        let is_near = self.tiles.iter().any(|tile| tile.distance_to(pointer) <= 3.0);
        distances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(flip, _)| flip).filter(|_| is_near)
    }
}
