//! Where the skittles stand. They run on like words in a line, and scroll if there are too many.

use std::ops::Range;

use super::rows::Rows;
use super::rules::{Heaps, Knock};
use crate::boards::tiles::whole_lines;
use crate::boards::{Figure, Scene};
use crate::draw::{Area, LINE, Point, at};
use crate::engine::Rules;

/// How many times as tall as it is wide a skittle is, in a single line and in several.
const SLENDER: [f32; 2] = [3.7, 3.0];
/// From a skittle's foot to the bottom of its shelf.
pub const SHELF: f32 = 3.0;

/// The slots are numbered along all the shelves. A skittle keeps its own, and one that falls leaves it empty.
pub struct Alley {
    /// The first slot of each row.
    starts: Vec<u64>,
    slots: u64,
    corner: Point,
    pub pin: Point,
    pub pitch: Point,
    across: u64,
    lines: u64,
    first_line: u64,
    /// The width of the ball that waits under a single shelf, if there is room for it.
    pub ball: Option<f32>,
}

/// The empty slots before each row, and after the last, once so many moves are made.
fn gaps(scene: &Scene<Heaps>, moves: usize) -> Vec<u64> {
    let rows = scene.played().next().map_or(scene.now(), |first| first.before).len();
    let mut gaps: Vec<u64> = (0..=rows).map(|row| u64::from(row > 0 && row < rows)).collect();
    for knock in scene.played().take(moves).map(|step| step.mv) {
        match (knock.left, knock.right) {
            (0, 0) => gaps[knock.heap] += knock.taken() + gaps.remove(knock.heap + 1),
            (0, _) => gaps[knock.heap] += knock.taken(),
            (_, 0) => gaps[knock.heap + 1] += knock.taken(),
            _ => gaps.insert(knock.heap + 1, knock.taken().max(1)),
        }
    }
    gaps
}

impl Alley {
    /// For the rows that so many moves leave. `focus` chooses a slot to keep in view, given where each row starts.
    fn new(scene: &Scene<Heaps>, heaps: &Rows, moves: usize, focus: impl Fn(&[u64]) -> u64) -> Alley {
        let gaps = gaps(scene, moves);
        let ends = heaps.iter().zip(&gaps).scan(0, |end, (size, gap)| {
            *end += gap + size;
            Some(*end - size)
        });
        let (starts, slots): (Vec<u64>, _) = (ends.collect(), heaps.iter().chain(&gaps).sum::<u64>().max(1));
        let (room, start, has_pixels) = (scene.area.inset(2.0, 1.0), scene.game.start(), scene.output.has_pixels());
        // Room is kept for the gaps that parting will open.
        let at_start = (start.iter().sum::<u64>() + start.len() as u64).max(2) - 1;
        let most = slots.max(at_start * if scene.game.code.allows(0, 2) { 3 } else { 2 } / 2);
        // A reason's tags go above the rows.
        let headroom = if scene.figure() == Figure::Plain { 0.0 } else { LINE };
        let sized = |wide: f32, tall: f32| {
            let pin = if has_pixels { at(wide * scene.output.stretch(), tall) } else { at(wide, tall.round()) };
            (
                pin,
                at(
                    pin.x + if has_pixels { 0.4 + pin.x * 0.08 } else { 1.0 },
                    whole_lines(pin.y + 2.0 * LINE) + headroom,
                ),
            )
        };
        let grid = |pitch: Point| (((room.w / pitch.x) as u64).max(1), ((room.h / pitch.y) as u64).max(1));
        let widths = |most: u8| {
            (12..=4 * most).rev().filter(|width| has_pixels || width % 4 == 0).map(|width| f32::from(width) / 4.0)
        };
        let tallest = (room.h - 3.0 * LINE - headroom).max(4.0);
        let in_a_line = widths(12)
            .filter(|&wide| wide == 3.0 || wide * SLENDER[1] <= tallest)
            .map(|wide| sized(wide, (wide * SLENDER[0]).min(tallest)))
            .find(|&(_, pitch)| grid(pitch).0 >= most);
        let holds_all = |&(_, pitch): &(Point, Point)| grid(pitch).0 * grid(pitch).1 >= most && pitch.y <= room.h;
        let mut wrapped = widths(8).map(|wide| sized(wide, wide * SLENDER[1]));
        let (pin, pitch) = in_a_line.or_else(|| wrapped.find(holds_all)).unwrap_or_else(|| sized(3.0, 8.0));
        let (across, lines) = grid(pitch);
        let all = slots.div_ceil(across);
        let lines = lines.min(all);
        let first_line = (focus(&starts) / across).saturating_sub(lines / 2).min(all - lines);
        let ball =
            Some((pin.y / 3.0).round().min(room.h - pitch.y - LINE)).filter(|&ball| in_a_line.is_some() && ball >= 3.0);
        let size = at((slots.min(across) - 1) as f32 * pitch.x + pin.x, lines as f32 * pitch.y + ball.unwrap_or(0.0));
        let block = room.centred(size.x, size.y).shifted(at(0.0, 1.0)).on_lines();
        let corner = at(if has_pixels { room.centre().x - size.x / 2.0 } else { block.x }, block.y);
        Alley { starts, slots, corner, pin, pitch, across, lines, first_line, ball }
    }

    /// It keeps in view the move that is aimed at, or else the last.
    pub fn now(scene: &Scene<Heaps>) -> Alley {
        let aimed = scene.focus().filter(|_| scene.moving().is_none());
        Alley::new(scene, scene.now(), scene.played().len(), |starts| match aimed {
            Some(knock) => starts[knock.heap] + knock.left,
            None => Alley::before(scene).map_or(0, |(_, fallen)| fallen.start),
        })
    }

    /// As it was before the last move, and the slots that this emptied.
    pub fn before(scene: &Scene<Heaps>) -> Option<(Alley, Range<u64>)> {
        let last = scene.last()?;
        let alley =
            Alley::new(scene, last.before, scene.played().len() - 1, |starts| starts[last.mv.heap] + last.mv.left);
        let fallen = alley.fallen(last.mv);
        Some((alley, fallen))
    }

    pub fn start_of(&self, heap: usize) -> u64 {
        self.starts[heap]
    }

    pub fn fallen(&self, knock: &Knock) -> Range<u64> {
        let (start, fallen) = (self.starts[knock.heap], knock.fallen());
        start + fallen.start..start + fallen.end
    }

    pub fn in_view(&self) -> Range<u64> {
        self.first_line * self.across..((self.first_line + self.lines) * self.across).min(self.slots)
    }

    pub fn slot(&self, slot: u64) -> Area {
        let line = (i128::from(slot / self.across) - i128::from(self.first_line)).clamp(-2, 99) as f32;
        let foot = self.corner + at((slot % self.across) as f32 * self.pitch.x, (line + 1.0) * self.pitch.y - SHELF);
        Area::new(foot.x, foot.y - self.pin.y, self.pin.x, self.pin.y)
    }

    /// The parts of a run of slots that are in view, one for each line.
    pub fn by_line(&self, slots: Range<u64>) -> impl Iterator<Item = Range<u64>> {
        let (from, to) = (slots.start.max(self.in_view().start), slots.end.min(self.in_view().end));
        let parts = (from / self.across..to.div_ceil(self.across))
            .map(move |line| from.max(line * self.across)..to.min((line + 1) * self.across));
        parts.filter(|slots| !slots.is_empty())
    }

    /// Each stretch of a row that is in view on one line: the row, and its slots.
    pub fn stretches<'a>(&'a self, heaps: &'a Rows) -> impl Iterator<Item = (usize, Range<u64>)> + 'a {
        let rows = self.starts.iter().zip(heaps.iter()).enumerate();
        rows.flat_map(|(heap, (&start, size))| self.by_line(start..start + size).map(move |slots| (heap, slots)))
    }

    pub fn span(&self, slots: &Range<u64>) -> Area {
        self.slot(slots.start).union(self.slot(slots.end - 1))
    }

    /// A skittle's place in the middle of what falls, or on the seam where a row parts.
    pub fn middle(&self, fallen: &Range<u64>) -> Area {
        let is_between = (fallen.end - fallen.start).is_multiple_of(2);
        self.slot((fallen.start + fallen.end) / 2).shifted(at(if is_between { -self.pitch.x / 2.0 } else { 0.0 }, 0.0))
    }
}
