//! Tiles round a circle or, if they are too many for one, round a running track.

use std::f32::consts::{PI, TAU};

use crate::boards::art;
use crate::boards::art::crisp;
use crate::boards::art::material::WOOD;
use crate::boards::tiles::whole_lines;
use crate::draw::{Area, Brush, LINE, Output, Painter, Point, Rgb, at};

/// The least heights of a tile that holds its number: on a circle, and on a track.
const LEAST_IN_PIXELS: [f32; 2] = [4.0, 3.0];
const LEAST_IN_CELLS: f32 = 2.0 * LINE;

/// From one round tile to the next, in tiles.
const SPACING: f32 = 1.1;

pub struct Ring {
    pub centre: Point,
    /// Of the round ends, downwards.
    radius: f32,
    /// The length of each straight side. A circle has none.
    straight: f32,
    stretch: f32,
    size: Point,
    count: usize,
    is_on_cells: bool,
}

impl Ring {
    /// With the largest tiles that do not touch.
    pub fn fitting(area: Area, count: usize, output: Output) -> Option<Ring> {
        let (stretch, is_on_cells) = (output.stretch(), !output.has_pixels());
        let sized = |is_track: bool, size: Point| {
            let margin = if is_on_cells { LINE * (area.h / 50.0).floor() } else { size.y * 0.14 + 0.3 };
            let (across, down) = ((area.w - size.x) / stretch / 2.0 - margin, (area.h - size.y) / 2.0 - margin);
            let radius = across.min(down);
            let straight = if is_track { 2.0 * (across - radius - 1.0).max(0.0) } else { 0.0 };
            Ring { centre: area.centre(), radius, straight, stretch, size, count, is_on_cells }
        };
        [false, true].into_iter().find_map(|is_track| {
            let least = if is_on_cells { LEAST_IN_CELLS } else { LEAST_IN_PIXELS[usize::from(is_track)] };
            let step = if is_on_cells { 1.0 } else { 0.125 };
            let heights = (0..).map(|less| (area.h / 3.6).floor().max(least) - step * less as f32);
            let sizes = heights
                .take_while(|&h| h >= least)
                .map(|h| at(h * stretch, if is_on_cells { whole_lines(h) } else { h }));
            sizes.map(|size| sized(is_track, size)).find(Ring::has_room)
        })
    }

    fn has_room(&self) -> bool {
        let are_apart = |tile: usize| {
            let (one, next) = (self.tile(tile), self.tile(tile + 1));
            let step = next.centre() - one.centre();
            match self.is_on_cells {
                // They may meet only near a corner.
                true => one.overlap(next).is_empty() && step.length() >= self.size.x + 1.0,
                false => at(step.x / self.stretch, step.y).length() >= SPACING * self.size.y,
            }
        };
        self.radius > 0.0 && (0..self.count).all(are_apart)
    }

    /// The point that is this many tiles clockwise from the top, and this far in from their middles.
    pub fn point(&self, tiles: f32, inward: f32) -> Point {
        let half_lap = self.straight + PI * self.radius;
        let gone = (tiles / self.count as f32).rem_euclid(1.0) * 2.0 * half_lap;
        // The second half of a lap is the first, turned about.
        let (gone, side) = if gone < half_lap { (gone, 1.0) } else { (gone - half_lap, -1.0) };
        let bend = (gone - self.straight / 2.0).clamp(0.0, PI * self.radius);
        let along = gone.min(self.straight / 2.0) - (gone - self.straight / 2.0 - bend).max(0.0);
        let out = at(along, 0.0) + Point::polar(self.radius - inward, bend / self.radius - TAU / 4.0);
        self.centre + at(out.x * self.stretch, out.y) * side
    }

    pub fn tile(&self, tile: usize) -> Area {
        let area = Area::around(self.point(tile as f32, 0.0), self.size.x, self.size.y);
        if self.is_on_cells { area.shifted(at(0.499, LINE / 2.0)).on_lines() } else { area }
    }

    /// How far in from the tiles' middles there is room to draw.
    pub fn clearance(&self) -> f32 {
        self.size.y * 0.7 + 0.8
    }

    /// The wooden hoop that the tiles lie on.
    pub fn paint(&self, painter: &mut Painter) {
        if painter.is_sketch() {
            let steps = (self.straight + PI * self.radius) as usize;
            let dots = (0..steps).map(|step| self.point((step * self.count) as f32 / steps as f32, 0.0));
            let is_clear = |dot: &Point| (0..self.count).all(|tile| self.tile(tile).distance_to(*dot) > 1.5);
            return dots.filter(is_clear).for_each(|dot| _ = painter.write(dot, ".", WOOD.shine));
        }
        let middle = Area::around(self.centre, (self.straight + 2.0 * self.radius) * self.stretch, 2.0 * self.radius);
        if self.is_on_cells {
            let half = self.size.y / 2.0;
            crisp::oval(painter, middle.inset(-half, -half), WOOD.shade);
            return crisp::oval(painter, middle.inset(half, half), painter.theme.table.darker(0.15));
        }
        let band = |painter: &mut Painter, shift: Point, out: f32, width: f32, brush: Brush| {
            // Drawn as if units were square, and then stretched.
            painter.scaled(self.centre, at(self.stretch, 1.0), |painter| {
                let edge = Area::around(self.centre + shift, middle.w / self.stretch, middle.h);
                let reach = out + width / 2.0;
                painter.frame(edge.inset(-reach, -reach), self.radius + reach, width, brush);
            });
        };
        let still = at(0.0, 0.0);
        let wide = self.size.y * 1.22;
        let slanting = |from: Rgb, to: Rgb| {
            Brush::linear(middle.point(0.3, 0.0), middle.point(0.7, 1.0), [(0.0, from), (1.0, to)])
        };
        for spread in [0.9, 0.4] {
            band(painter, at(0.3, 0.5), 0.0, wide + spread, Rgb::BLACK.alpha(0.14).into());
        }
        band(painter, at(0.0, 0.25), 0.0, wide, WOOD.deep.into());
        band(painter, still, 0.0, wide, WOOD.lit(0.48).into());
        for grain in [-0.36, -0.25, -0.08, 0.05, 0.22, 0.34] {
            band(painter, at(grain, -grain) * 0.5, grain * wide, 0.1, WOOD.deep.alpha(0.22).into());
        }
        band(painter, still, wide / 2.0 - 0.12, 0.24, slanting(WOOD.shine, WOOD.shade));
        band(painter, still, 0.12 - wide / 2.0, 0.24, slanting(WOOD.shade, WOOD.shine));
    }
}

/// The wooden rod that a row of tiles turns on.
pub fn paint_rod(painter: &mut Painter, row: Area) {
    if painter.has_pixels() {
        let rod = Area::around(row.centre(), row.w + 2.4, (row.h * 0.12).min(1.8));
        let lights = [(0.0, WOOD.base), (0.3, WOOD.shine), (1.0, WOOD.deep)];
        art::cast_shadow(painter, rod, rod.h / 2.0, 0.7);
        painter.round_rect(rod, rod.h / 2.0, Brush::linear(rod.corner(), rod.point(0.0, 1.0), lights));
    } else if !painter.is_sketch() {
        painter.fill(row.centred(row.w + 2.0, LINE), WOOD.base);
    }
}
