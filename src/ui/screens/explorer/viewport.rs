//! Which part of the plane is on the screen. Squares are whole numbers throughout, exact at any place and zoom.

use std::ops::Range;

use super::zoom::{Zoom, grain};
use crate::draw::{Area, Dir, LINE, Output, Point, at};
use crate::params::HUGE;
use crate::play::pairs::Pair;

/// About how many squares a side the plot opens on with real pixels, and at least how many in cells.
const OPENING_IN_PIXELS: f64 = 100.0;
const OPENING_IN_CELLS: f32 = 30.0;

/// Blocks further off than this are brought nearer, to where floats are still exact.
const FURTHEST: i128 = 9999;

/// This many squares on, as far as the plane goes.
pub fn moved((a, b): Pair, dir: Dir, by: u64) -> Pair {
    match dir {
        Dir::Left => (a.saturating_sub(by), b),
        Dir::Right => ((a + by).min(HUGE), b),
        Dir::Down => (a, b.saturating_sub(by)),
        Dir::Up => (a, (b + by).min(HUGE)),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub area: Area,
    pub output: Output,
    pub zoom: Zoom,
    /// The bottom left square. Both are multiples of the span.
    pub origin: Pair,
    /// How much of the first column and of the first row is out of sight. None is, while the view is at rest.
    pub hidden: Point,
}

/// How many grains an area is across and up.
fn grains(area: Area, output: Output) -> Point {
    /// Makes up for rounding in a grain's size.
    const HAIR: f32 = 0.01;
    at(area.w / grain(output).x + HAIR, area.h / grain(output).y + HAIR)
}

/// Views of the corner.
impl Viewport {
    pub fn new(area: Area, output: Output, zoom: Zoom) -> Viewport {
        Viewport { area, output, zoom, origin: (0, 0), hidden: Point::default() }
    }

    pub fn opening(area: Area, output: Output) -> Viewport {
        let shorter = grains(area, output).x.min(grains(area, output).y).max(1.0);
        let zoom = if output.has_pixels() {
            Zoom::step_near(OPENING_IN_PIXELS / f64::from(shorter), output)
        } else {
            let squares = Zoom::steps(output).take_while(|zoom| zoom.span == 1);
            let (least, enough) = (Zoom { side: 1.0, span: 1 }, |zoom: &Zoom| shorter / zoom.side >= OPENING_IN_CELLS);
            { squares }.find(enough).unwrap_or(least)
        };
        Viewport::new(area, output, zoom)
    }

    /// The nearest view of everything from the corner to this square.
    pub fn showing(area: Area, output: Output, (a, b): Pair) -> Viewport {
        let Point { x: across, y: up } = grains(area, output);
        Viewport::new(area, output, Zoom::fitting(a + 1, across, output).or_further(Zoom::fitting(b + 1, up, output)))
    }

    /// With room after the last tick for its number.
    pub fn whole(area: Area, output: Output) -> Viewport {
        const EDGE: u64 = HUGE + HUGE / 8;
        Viewport::showing(area, output, (EDGE, EDGE))
    }
}

/// Where things are.
impl Viewport {
    pub fn grains(&self) -> Point {
        grains(self.area, self.output)
    }

    /// A block's width and height, in units. They look the same.
    pub fn size(&self) -> Point {
        grain(self.output) * self.zoom.side
    }

    /// How many whole blocks fit across and up.
    pub fn blocks(&self) -> (u64, u64) {
        let Point { x: across, y: up } = self.grains();
        (((across / self.zoom.side) as u64).max(1), ((up / self.zoom.side) as u64).max(1))
    }

    /// The squares of each block along one axis, part blocks included, as far as the plane goes.
    fn ranges(&self, origin: u64, grains: f32, hidden: f32) -> impl Iterator<Item = Range<u64>> + use<> {
        let (span, blocks) = (self.zoom.span, (grains.floor() / self.zoom.side + hidden).ceil() as u64);
        let starts = (0..blocks).map(move |block| origin.saturating_add(block.saturating_mul(span)));
        starts.take_while(|&start| start <= HUGE).map(move |start| start..(start + span).min(HUGE + 1))
    }

    pub fn columns(&self) -> impl Iterator<Item = Range<u64>> + use<> {
        self.ranges(self.origin.0, self.grains().x, self.hidden.x)
    }

    pub fn rows(&self) -> impl Iterator<Item = Range<u64>> + use<> {
        self.ranges(self.origin.1, self.grains().y, self.hidden.y)
    }

    /// The point this many blocks from the bottom left of the first.
    fn after(&self, across: f32, up: f32) -> Point {
        let size = self.size();
        self.area.point(0.0, 1.0) + at((across - self.hidden.x) * size.x, (self.hidden.y - up) * size.y)
    }

    /// The block that holds a square.
    pub fn block(&self, place: Pair) -> Area {
        let (across, up) = self.offset(place);
        let near = |offset: i64| i128::from(offset).clamp(-FURTHEST, FURTHEST) as f32;
        let (corner, size) = (self.after(near(across), near(up) + 1.0), self.size());
        Area::new(corner.x, corner.y, size.x, size.y)
    }

    /// The middle of a square that is in view, however small it is.
    pub fn point(&self, (a, b): Pair) -> Point {
        let blocks = |place: u64, origin: u64| {
            (((i128::from(place) - i128::from(origin)) as f64 + 0.5) / self.zoom.span as f64) as f32
        };
        self.after(blocks(a, self.origin.0), blocks(b, self.origin.1))
    }

    pub fn shows(&self, place: Pair) -> bool {
        let ((across, up), (wide, tall)) = (self.offset(place), self.blocks());
        (0..wide as i64).contains(&across) && (0..tall as i64).contains(&up)
    }

    /// The mouse reports only cells, so a square must be as large as one.
    pub fn can_point_at_every_square(&self) -> bool {
        self.zoom.span == 1 && self.size().y >= LINE - 0.01 && self.size().x >= 1.0
    }

    /// What this many columns and rows of blocks cover, from the first.
    pub fn first_blocks(&self, (columns, rows): (usize, usize)) -> Area {
        let (corner, size) = (self.after(0.0, rows as f32), self.size());
        Area::new(corner.x, corner.y, columns as f32 * size.x, rows as f32 * size.y)
    }

    /// The part of the view that the plane covers.
    pub fn plane(&self) -> Area {
        self.area.overlap(self.first_blocks((self.columns().count(), self.rows().count())))
    }

    /// The first square of the block at a point.
    pub fn place_at(&self, point: Point) -> Pair {
        let (units, size) = (at(point.x - self.area.x, self.area.bottom() - point.y - 0.01), self.size());
        let along =
            |origin: u64, blocks: f32| origin.saturating_add((blocks as u64).saturating_mul(self.zoom.span)).min(HUGE);
        (along(self.origin.0, units.x / size.x), along(self.origin.1, units.y / size.y))
    }

    /// How many blocks from the bottom left a square is.
    pub fn offset(&self, (a, b): Pair) -> (i64, i64) {
        let blocks = |place: u64, origin: u64| (place / self.zoom.span) as i64 - (origin / self.zoom.span) as i64;
        (blocks(a, self.origin.0), blocks(b, self.origin.1))
    }
}

/// Other views, from this one.
impl Viewport {
    /// With a square this many blocks from the bottom left, as far as the plane's edges allow.
    fn pinning(self, (a, b): Pair, (across, up): (i64, i64)) -> Viewport {
        let (span, blocks) = (self.zoom.span, self.blocks());
        let origin = |place: u64, offset: i64, blocks: u64| {
            (place / span).saturating_add_signed(-offset).min((HUGE / span + 1).saturating_sub(blocks)) * span
        };
        Viewport { origin: (origin(a, across, blocks.0), origin(b, up, blocks.1)), ..self }
    }

    /// With the plane pulled along by this many units.
    pub fn dragged(self, by: Point) -> Viewport {
        let size = self.size();
        self.pinning(self.origin, ((by.x / size.x).round() as i64, (-by.y / size.y).round() as i64))
    }

    /// Scrolled as little as shows a square. If it is far off, it comes to the middle.
    pub fn following(self, place: Pair) -> Viewport {
        let ((across, up), (wide, tall)) = (self.offset(place), self.blocks());
        let (wide, tall) = (wide as i64, tall as i64);
        let inside = |offset: i64, blocks: i64| offset.clamp(blocks / 8, blocks - 1 - blocks / 8);
        let is_far = !(-wide / 2..wide + wide / 2).contains(&across) || !(-tall / 2..tall + tall / 2).contains(&up);
        self.pinning(place, if is_far { (wide / 2, tall / 2) } else { (inside(across, wide), inside(up, tall)) })
    }

    /// Showing a square. Near the corner, it widens to keep the corner in sight.
    pub fn jumping_to(self, place: Pair) -> Viewport {
        let wider = Zoom::steps(self.output).filter(|zoom| zoom.span == 1 && !zoom.is_nearer_than(self.zoom));
        let mut corners = wider.map(|zoom| Viewport::new(self.area, self.output, zoom));
        corners.find(|view| view.shows(place)).unwrap_or_else(|| self.following(place))
    }

    /// One step in or out, with this square staying where it is on the screen. Out stops when the whole plane shows.
    pub fn zoomed_about(self, place: Pair, nearer: bool) -> Viewport {
        let furthest = Viewport::whole(self.area, self.output).zoom;
        let corner = Viewport::new(self.area, self.output, self.zoom.stepped(nearer, self.output).or_nearer(furthest));
        if self.origin == (0, 0) && corner.shows(place) {
            return corner;
        }
        let rescaled = |offset: i64, blocks: u64| {
            (((offset as f32 + 0.5) * self.zoom.side / corner.zoom.side).floor() as i64).min(blocks as i64 - 1)
        };
        let ((across, up), (wide, tall)) = (self.offset(place), corner.blocks());
        corner.pinning(place, (rescaled(across, wide), rescaled(up, tall)))
    }

    /// At about the same place and size, in another window or font.
    pub fn refitted(self, area: Area, output: Output) -> Viewport {
        let whole = Viewport::whole(area, output);
        if self == Viewport::whole(self.area, self.output) {
            return whole;
        }
        let scale = self.zoom.scale() * f64::from(grain(output).y / grain(self.output).y);
        Viewport { zoom: Zoom::step_near(scale, output).or_nearer(whole.zoom), ..whole }.pinning(self.origin, (0, 0))
    }
}
