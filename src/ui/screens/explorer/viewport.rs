//! Which part of the plane is on the screen. All of it is whole-number arithmetic, exact at any place and zoom.

use std::ops::Range;

use crate::draw::{Area, Dir, Point, at};
use crate::params::HUGE;
use crate::play::pairs::Pair;

/// This many squares on, as far as the plane goes.
pub fn moved((a, b): Pair, dir: Dir, by: u64) -> Pair {
    match dir {
        Dir::Left => (a.saturating_sub(by), b),
        Dir::Right => ((a + by).min(HUGE), b),
        Dir::Down => (a, b.saturating_sub(by)),
        Dir::Up => (a, (b + by).min(HUGE)),
    }
}

/// The widths of a square in units, from nearest. Further out, a unit covers 2, 4, 8… squares a side.
const SIDES: [u64; 6] = [12, 8, 6, 4, 2, 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Zoom(u8);

impl Zoom {
    /// The nearest zoom whose squares are at most this many units wide.
    pub fn with_side(units: u64) -> Zoom {
        Zoom(SIDES.iter().position(|&side| side <= units).unwrap_or(SIDES.len() - 1) as u8)
    }

    /// Units to a block's side.
    pub fn side(self) -> u64 {
        SIDES.get(usize::from(self.0)).copied().unwrap_or(1)
    }

    /// Squares to a block's side. A block is the smallest thing drawn.
    pub fn span(self) -> u64 {
        1 << usize::from(self.0).saturating_sub(SIDES.len() - 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub area: Area,
    pub zoom: Zoom,
    /// The bottom left square. Both are multiples of the span.
    pub origin: Pair,
}

impl Viewport {
    pub fn new(area: Area, zoom: Zoom) -> Viewport {
        Viewport { area, zoom, origin: (0, 0) }
    }

    /// The nearest view of everything from the corner to this square.
    pub fn showing(area: Area, (a, b): Pair) -> Viewport {
        let shows = |view: &Viewport| a / view.zoom.span() < view.blocks().0 && b / view.zoom.span() < view.blocks().1;
        (0..).map(|zoom| Viewport::new(area, Zoom(zoom))).find(shows).expect("some zoom shows the whole plane")
    }

    /// With the plane pulled along by this many units.
    pub fn dragged(mut self, by: Point) -> Viewport {
        let side = self.zoom.side() as f32;
        self.pin(self.origin, ((by.x / side).round() as i64, (-by.y / side).round() as i64));
        self
    }

    /// How many whole blocks fit across and up.
    pub fn blocks(&self) -> (u64, u64) {
        ((self.area.w as u64 / self.zoom.side()).max(1), (self.area.h as u64 / self.zoom.side()).max(1))
    }

    /// The squares of each block along one axis, a part block included, as far as the plane goes.
    fn ranges(&self, origin: u64, blocks: u64) -> impl Iterator<Item = Range<u64>> + use<> {
        let span = self.zoom.span();
        let starts = (0..=blocks).map(move |block| origin.saturating_add(block.saturating_mul(span)));
        starts.take_while(|&start| start <= HUGE).map(move |start| start..(start + span).min(HUGE + 1))
    }

    pub fn columns(&self) -> impl Iterator<Item = Range<u64>> + use<> {
        self.ranges(self.origin.0, self.blocks().0)
    }

    pub fn rows(&self) -> impl Iterator<Item = Range<u64>> + use<> {
        self.ranges(self.origin.1, self.blocks().1)
    }

    /// The block that holds a square. Far ones are brought nearer, to where floats are still exact.
    pub fn block(&self, (a, b): Pair) -> Area {
        let (side, span) = (self.zoom.side() as f32, i128::from(self.zoom.span()));
        let offset = |place: u64, origin: u64| {
            (i128::from(place) - i128::from(origin)).div_euclid(span).clamp(-9999, 9999) as f32
        };
        let (across, up) = (offset(a, self.origin.0), offset(b, self.origin.1));
        Area::new(self.area.x + across * side, self.area.bottom() - (up + 1.0) * side, side, side)
    }

    /// The part of the view that the plane covers.
    pub fn plane(&self) -> Area {
        self.area.overlap(self.block((0, 0)).union(self.block((HUGE, HUGE))))
    }

    /// The first square of the block at a point.
    pub fn place_at(&self, point: Point) -> Pair {
        let units = at(point.x - self.area.x, self.area.bottom() - point.y - 0.01);
        let along = |origin: u64, units: f32| {
            origin.saturating_add((units as u64 / self.zoom.side()).saturating_mul(self.zoom.span())).min(HUGE)
        };
        (along(self.origin.0, units.x), along(self.origin.1, units.y))
    }

    /// Puts a square this many blocks from the bottom left, as far as the plane's edges allow.
    pub fn pin(&mut self, (a, b): Pair, (across, up): (i64, i64)) {
        let (span, blocks) = (self.zoom.span(), self.blocks());
        let origin = |place: u64, offset: i64, blocks: u64| {
            (place / span).saturating_add_signed(-offset).min((HUGE / span + 1).saturating_sub(blocks)) * span
        };
        self.origin = (origin(a, across, blocks.0), origin(b, up, blocks.1));
    }

    /// How many blocks from the bottom left a square is.
    fn offset(&self, place: Pair) -> (i64, i64) {
        let span = self.zoom.span();
        (
            (place.0 / span) as i64 - (self.origin.0 / span) as i64,
            (place.1 / span) as i64 - (self.origin.1 / span) as i64,
        )
    }

    /// Scrolls as little as shows a square. If it is far off, it comes to the middle.
    pub fn follow(&mut self, place: Pair) {
        let ((across, up), (wide, tall)) = (self.offset(place), self.blocks());
        let (wide, tall) = (wide as i64, tall as i64);
        let inside = |offset: i64, blocks: i64| offset.clamp(blocks / 8, blocks - 1 - blocks / 8);
        let is_far = !(-wide / 2..wide + wide / 2).contains(&across) || !(-tall / 2..tall + tall / 2).contains(&up);
        self.pin(place, if is_far { (wide / 2, tall / 2) } else { (inside(across, wide), inside(up, tall)) });
    }

    /// One step in or out, with this square staying where it is on the screen. Out stops when the whole plane shows.
    pub fn zoom_about(&mut self, place: Pair, nearer: bool) {
        let ((across, up), blocks, old_side) = (self.offset(place), self.blocks(), self.zoom.side() as i64);
        if !nearer && blocks.0.min(blocks.1).saturating_mul(self.zoom.span()) > HUGE {
            self.origin = (0, 0);
            return;
        }
        let was_at_corner = self.origin == (0, 0);
        self.zoom = Zoom(if nearer { self.zoom.0.saturating_sub(1) } else { self.zoom.0 + 1 });
        if was_at_corner && Viewport::showing(self.area, place).zoom <= self.zoom {
            return;
        }
        let rescale = |offset: i64| offset.saturating_mul(old_side) / self.zoom.side() as i64;
        self.pin(place, (rescale(across), rescale(up)));
    }
}
