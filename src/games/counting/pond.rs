//! Where numbered lily pads lie as they wind across a pond, and where the frog is. A long track scrolls.

use std::ops::RangeInclusive;

use super::frog::Pose;
use super::rules::Counting;
use super::track::{first_row, speaker};
use crate::boards::Scene;
use crate::boards::poses::Poses;
use crate::draw::{Area, LINE, Point, at, ease};
use crate::engine::{Last, Player};

/// Up to this many pads are shown all at once.
const WHOLE_TRACK: u64 = 48;
const WIDEST_PAD: f32 = 30.0;
/// A track with one turn fewer is worth pads that are smaller by this share.
const TURN_COST: f32 = 0.07;
/// More hops than this in one move would be a blur, so the first is a long one.
const MOST_HOPS: u64 = 3;
const POSES: Poses = Poses { png: None, sixel: Some(10) };

// In widths of a pad.
const PAD_HEIGHT: f32 = 0.78;
const FROG_SIZE: f32 = 1.2;
/// From the middle of the top row up, with room for the frog, and from the middle of the bottom row down.
const ABOVE: f32 = 0.9;
const BELOW: f32 = 0.48;
const LEAST_PITCH: Point = at(1.08, 0.95);
const MOST_PITCH: Point = at(1.5, 1.3);

pub struct Pond {
    /// The middle of the top left pad.
    origin: Point,
    pub pitch: Point,
    pad: Point,
    across: u64,
    from: u64,
    goal: u64,
    first_row: u64,
    rows: u64,
}

/// The frog, at some moment of a move.
pub struct Hop {
    /// The last pad that it has touched.
    pub from: u64,
    /// How far it is to the next, from 0 to 1.
    pub flight: f32,
    /// The water under it, as large as a pad.
    pub seat: Area,
    pub body: Area,
    pub pose: Pose,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pad {
    Free,
    Goal,
    /// By whom, and whether it was the last number of that turn.
    Said(Player, bool),
}

impl Pond {
    pub fn lay_out(scene: &Scene<Counting>) -> Pond {
        let (from, goal, is_fine) = (scene.game.from, scene.game.goal, scene.output.has_pixels());
        let (pads, stretch) = (goal - from + 1, scene.output.stretch());
        let mut room = if is_fine {
            scene.area.inset(scene.area.w * 0.05, scene.area.h * 0.04)
        } else {
            scene.area.inset(1.0, 0.0)
        };
        let width_for = |room: Area, (across, rows): (u64, u64)| {
            let tallest = room.h / (ABOVE + BELOW + (rows - 1) as f32 * LEAST_PITCH.y);
            (room.w / stretch / across as f32 / LEAST_PITCH.x).min(tallest).min(WIDEST_PAD)
        };
        let shapes = (1..=5).rev().map(|rows| (pads.div_ceil(rows), rows)).filter(|_| pads <= WHOLE_TRACK);
        let merit = |shape: (u64, u64)| width_for(room, shape) * (1.0 - TURN_COST * shape.1 as f32);
        let whole = shapes.max_by(|&a, &b| merit(a).total_cmp(&merit(b)));
        let (across, rows) = whole.unwrap_or_else(|| {
            room.cut_bottom(LINE);
            (5 + u64::from(room.w >= 60.0) + u64::from(room.w >= 90.0), 3 + u64::from(room.h >= 56.0))
        });
        let wide = width_for(room, (across, rows));
        let wide = if is_fine { wide } else { wide.floor().max(2.0) };
        let between = room.h - (ABOVE + BELOW) * wide;
        let mut pad = at(wide * stretch, wide * PAD_HEIGHT);
        let mut pitch = at(
            (room.w / across as f32).min(pad.x * MOST_PITCH.x),
            (between / (rows - 1).max(1) as f32).min(wide * MOST_PITCH.y),
        );
        if !is_fine {
            pitch = at(pitch.x.floor().max(1.0), (pitch.y / LINE).floor().max(1.0) * LINE);
            pad.x = pad.x.min(pitch.x - 1.0).max(1.0);
            pad.y = ((pad.x * PAD_HEIGHT / LINE).round() * LINE).min(pitch.y - LINE).max(LINE);
        }
        let span = at(pitch.x * (across - 1) as f32, pitch.y * (rows - 1) as f32);
        let mut origin = at(room.centre().x - span.x / 2.0, room.y + ABOVE * wide + (between - span.y) / 2.0);
        if !is_fine {
            // In the middle of a line, so that a number that is plain text is in the middle of its pad.
            origin.y = (origin.y / LINE).floor() * LINE + LINE / 2.0;
            if origin.y - room.y < pad.y + 2.0 * LINE && origin.y + span.y + pad.y / 2.0 + LINE < room.bottom() {
                origin.y += LINE;
            }
            let dot = scene.output.dot().x;
            origin.x = ((origin.x - pad.x / 2.0) / dot).round() * dot + pad.x / 2.0;
        }
        let row_of = |number: &u64| (number - from) / across;
        let now = row_of(scene.now());
        let first_row = first_row(now, scene.focus().map_or(now, row_of), rows, pads.div_ceil(across));
        Pond { origin, pitch, pad, across, from, goal, first_row, rows }
    }

    pub fn scrolls(&self) -> bool {
        self.goal - self.from >= WHOLE_TRACK
    }

    pub fn numbers(&self) -> RangeInclusive<u64> {
        let first = self.from + self.first_row * self.across;
        first..=self.goal.min(first + self.rows * self.across - 1)
    }

    pub fn pad(&self, number: u64) -> Area {
        let (row, along) = ((number - self.from) / self.across, (number - self.from) % self.across);
        let col = if row % 2 == 0 { along } else { self.across - 1 - along };
        let row = (i128::from(row) - i128::from(self.first_row)).clamp(-3, 9) as f32;
        Area::around(self.origin + at(col as f32 * self.pitch.x, row * self.pitch.y), self.pad.x, self.pad.y)
    }

    /// Open water: where the next pad would be in a last row that is not full, or else between the first two rows.
    pub fn clearing(&self) -> Area {
        let (first, last) = self.numbers().into_inner();
        let spare = (last - first + 1).next_multiple_of(self.across) - (last - first + 1);
        match spare {
            0 => self
                .pad(first)
                .shifted(at(self.pitch.x * ((self.across - 1) / 2) as f32 - self.pitch.x / 2.0, self.pitch.y * 0.55)),
            _ => self.pad(last + 1).towards(self.pad(last + spare), 0.5),
        }
    }

    /// From each pad to the next, with those that lead into view and out of it.
    pub fn links(&self) -> impl Iterator<Item = (Point, Point)> {
        let (first, last) = self.numbers().into_inner();
        let numbers = first.saturating_sub(1).max(self.from)..(last + 1).min(self.goal);
        numbers.map(|number| (self.pad(number).centre(), self.pad(number + 1).centre()))
    }

    /// A pad is claimed only once the frog has got to it.
    pub fn state(&self, scene: &Scene<Counting>, number: u64, hop: &Hop) -> Pad {
        match speaker(scene, number).filter(|_| number <= hop.from) {
            Some((by, is_total)) => Pad::Said(by, is_total),
            None if number == self.goal => Pad::Goal,
            None => Pad::Free,
        }
    }

    pub fn hop(&self, scene: &Scene<Counting>) -> Hop {
        let now = *scene.now();
        let (from, to, flight) = scene.moving().map_or((now, now, 0.0), |(last, t)| {
            let hops = (now - last.before).min(MOST_HOPS);
            let along = POSES.hold(scene.output, t, hops) * hops as f32;
            let (made, flight) = (along as u64, along.fract());
            let to = now - (hops - 1).saturating_sub(made);
            (if made == 0 { *last.before } else { to - 1 }, to, flight)
        });
        let (leap, next) = (ease::arc(flight), if from == to { self.goal.min(to + 1) } else { to });
        let way = self.pad(next).centre() - self.pad(from).centre();
        let heading = way * (1.0 / way.length().max(1.0));
        let seat = self.pad(from).towards(self.pad(to), flight);
        // A sprite needs every cell that it can have.
        let overhang = if scene.output.has_pixels() {
            0.0
        } else if self.pad.x >= 8.0 {
            4.0
        } else {
            2.0
        };
        let wide = (self.pad.x * FROG_SIZE).max(self.pad.x + overhang);
        let size = at(wide, wide / scene.output.stretch());
        let mut body = Area::new(seat.centre().x - size.x / 2.0, seat.point(0.5, 0.86).y - size.y, size.x, size.y);
        let headroom = body.bottom() - self.pad.x / scene.output.stretch() * FROG_SIZE - scene.area.y;
        body.y -= leap * (size.y * 0.4).min(headroom.max(0.0) + size.y * 0.04);
        let is_crowned = from == self.goal && scene.game.last == Last::Wins;
        Hop { from, flight, seat, body, pose: Pose { leap, heading, is_crowned } }
    }
}
