//! Rows of skittles on shelves. They run on like words in a line, and scroll if there are too many.

use std::ops::Range;

use super::rows::Rows;
use super::rules::{Heaps, HeapsTheory, Knock};
use super::skittle::skittle;
use crate::boards::tiles::whole_lines;
use crate::boards::{Arrows, Board, Scene, art};
use crate::draw::{Area, Dir, Ink, LINE, Painter, Point, Ramp, Rgb, at, ease};
use crate::engine::Rules;
use crate::english::grouped;

const LANE: Ramp = Ramp::hex([0x35200f, 0x6b4526, 0xa8733f, 0xd9a868]);

/// The skittles are numbered along all the rows, with one empty slot between rows.
#[derive(Clone, Copy)]
pub struct Alley {
    corner: Point,
    pin: Point,
    pitch: Point,
    across: u64,
    lines: u64,
    first_line: u64,
}

/// The first slot of each row.
fn starts(heaps: &Rows) -> impl Iterator<Item = u64> + '_ {
    heaps.iter().scan(0, |next, size| Some(std::mem::replace(next, *next + size + 1)))
}

fn start_of(heaps: &Rows, heap: usize) -> u64 {
    starts(heaps).nth(heap).unwrap_or(0)
}

fn slots(heaps: &Rows) -> u64 {
    (heaps.iter().sum::<u64>() + heaps.len() as u64).max(2) - 1
}

impl Alley {
    fn new(scene: &Scene<Heaps>, heaps: &Rows, focus: u64) -> Alley {
        let (room, start) = (scene.area.inset(2.0, 1.0), scene.game.start());
        // Room is kept for the gaps that parting will open.
        let most = slots(heaps).max(slots(&start) * if scene.game.code.allows(0, 2) { 3 } else { 2 } / 2);
        let sized = |wide: f32, tall: f32| {
            let pitch = at(wide + 1.0, whole_lines(tall + 2.0 * LINE));
            let across = ((room.w / pitch.x) as u64).max(1);
            Alley {
                corner: room.corner(),
                pin: at(wide, tall),
                pitch,
                across,
                lines: ((room.h / pitch.y) as u64).max(1),
                first_line: 0,
            }
        };
        let in_a_line = (3..=12u8)
            .rev()
            .map(f32::from)
            .map(|wide| sized(wide, (wide * 4.4).round().min(room.h - 6.0).max(4.0)))
            .find(|alley| alley.across >= most);
        let mut wrapped = (3..=8u8).rev().map(f32::from).map(|wide| sized(wide, wide * 3.0));
        let mut alley = in_a_line
            .or_else(|| wrapped.find(|alley| alley.across * alley.lines >= most))
            .unwrap_or_else(|| sized(3.0, 8.0));
        let all = slots(heaps).div_ceil(alley.across);
        alley.lines = alley.lines.min(all);
        alley.first_line = (focus / alley.across).saturating_sub(alley.lines / 2).min(all - alley.lines);
        let size = at(slots(heaps).min(alley.across) as f32 * alley.pitch.x - 1.0, alley.lines as f32 * alley.pitch.y);
        Alley { corner: room.centred(size.x, size.y).shifted(at(0.0, 1.0)).on_lines().corner(), ..alley }
    }

    fn in_view(&self) -> Range<u64> {
        self.first_line * self.across..(self.first_line + self.lines) * self.across
    }

    fn slot(&self, slot: u64) -> Area {
        let line = (i128::from(slot / self.across) - i128::from(self.first_line)).clamp(-2, 99) as f32;
        let foot = self.corner + at((slot % self.across) as f32 * self.pitch.x, (line + 1.0) * self.pitch.y - 3.0);
        Area::new(foot.x, foot.y - self.pin.y, self.pin.x, self.pin.y)
    }

    /// Each stretch of a row that is in view on one line: the row, and its slots.
    fn stretches<'a>(&'a self, heaps: &'a Rows) -> impl Iterator<Item = (usize, Range<u64>)> + 'a {
        starts(heaps).zip(heaps.iter()).enumerate().flat_map(move |(heap, (start, size))| {
            let (from, to) = (start.max(self.in_view().start), (start + size).min(self.in_view().end));
            let lines = from / self.across..to.div_ceil(self.across);
            lines
                .map(move |line| (heap, from.max(line * self.across)..to.min((line + 1) * self.across)))
                .filter(|(_, slots)| !slots.is_empty())
        })
    }

    fn span(&self, slots: &Range<u64>) -> Area {
        self.slot(slots.start).union(self.slot(slots.end - 1))
    }

    fn paint_shelves(&self, scene: &Scene<Heaps>, painter: &mut Painter) {
        let heaps = scene.now();
        for (heap, slots) in self.stretches(heaps) {
            let (span, start) = (self.span(&slots), start_of(heaps, heap));
            let shelf = Area::new(span.x - 1.0, span.bottom() - 1.0, span.w + 2.0, 4.0);
            let is_new = |knock: &Knock| {
                (knock.heap..knock.heap + usize::from(knock.left > 0) + usize::from(knock.right > 0)).contains(&heap)
            };
            let maker = scene.last().filter(|last| is_new(last.mv)).map(|last| painter.theme.player(last.by));
            painter.fill(shelf, LANE.shade);
            painter.fill(Area { h: 2.0, ..shelf }, maker.unwrap_or(LANE.base));
            let label = match (slots.start - start, slots.end - start) {
                (0, end) if end == heaps[heap] => grouped(end),
                (from, to) if span.w >= 30.0 => {
                    format!("{} to {} of {}", grouped(from + 1), grouped(to), grouped(heaps[heap]))
                }
                _ => "…".into(),
            };
            painter.label(shelf.point(0.5, 0.75), &label, Ink::bold(Rgb::WHITE));
        }
    }

    fn paint_motion(&self, scene: &Scene<Heaps>, painter: &mut Painter, (before, knock): (&Rows, &Knock), t: f32) {
        let start = start_of(before, knock.heap);
        let (earlier, fallen) =
            (Alley::new(scene, before, start + knock.left), start + knock.fallen().start..start + knock.fallen().end);
        let shift_right = i64::from(knock.left > 0 && knock.right > 0) - (fallen.end - fallen.start) as i64;
        let shift_later = shift_right - i64::from(knock.left + knock.right == 0);
        for slot in earlier.stretches(before).flat_map(|(_, slots)| slots) {
            if fallen.contains(&slot) {
                let lean = if slot * 2 < fallen.start + fallen.end - 1 { -1.6 } else { 1.6 }
                    * ease::phase(t, 0.0, 0.6).powi(2);
                painter.faded(1.0 - ease::phase(t, 0.6, 0.95), |painter| skittle(painter, earlier.slot(slot), lean));
            } else {
                let shift = if slot < fallen.start {
                    0
                } else if slot < start + knock.size {
                    shift_right
                } else {
                    shift_later
                };
                let goal = self.slot(slot.saturating_add_signed(shift));
                skittle(painter, earlier.slot(slot).towards(goal, ease::smooth(ease::phase(t, 0.3, 1.0))), 0.0);
            }
        }
    }
}

impl Board<Heaps> for Alley {
    fn lay_out(scene: &Scene<Heaps>) -> Alley {
        let aimed = scene.focus().filter(|_| scene.moving().is_none()).map(|knock| (scene.now(), knock));
        let focus = aimed.or(scene.last().map(|last| (last.before, last.mv)));
        Alley::new(scene, scene.now(), focus.map_or(0, |(heaps, knock)| start_of(heaps, knock.heap) + knock.left))
    }

    fn paint(&self, scene: &Scene<Heaps>, painter: &mut Painter) {
        painter.faded(scene.moving().map_or(1.0, |(_, t)| t), |painter| self.paint_shelves(scene, painter));
        if let Some((last, t)) = scene.moving() {
            return self.paint_motion(scene, painter, (last.before, last.mv), t);
        }
        let accent = painter.theme.player(scene.to_move());
        let going = scene.preview().map(|knock| {
            let start = start_of(scene.now(), knock.heap);
            start + knock.fallen().start..start + knock.fallen().end
        });
        for slot in self.stretches(scene.now()).flat_map(|(_, slots)| slots) {
            let is_going = going.as_ref().is_some_and(|going| going.contains(&slot));
            if is_going {
                painter.round_rect(self.slot(slot).inset(-1.0, -1.0).shifted(at(0.0, -2.0)), 2.0, accent.alpha(0.8));
            }
            skittle(painter, self.slot(slot).shifted(at(0.0, if is_going { -2.0 } else { 0.0 })), 0.0);
        }
        if let Some(cut) = going.filter(|going| going.is_empty()).map(|going| self.slot(going.start)) {
            painter.fill(Area::new(cut.x - 1.0, cut.y - 2.0, 1.0, cut.h + 3.0), accent);
            painter
                .polygon(&[at(-3.0, -4.0), at(2.0, -4.0), at(-0.5, 0.0)].map(|corner| cut.corner() + corner), accent);
        }
    }

    fn paint_reason(&self, scene: &Scene<Heaps>, theory: &HeapsTheory, painter: &mut Painter, t: f32) {
        self.paint(scene, painter);
        painter.faded(t, |painter| {
            for (heap, slots) in self.stretches(scene.now()) {
                let (span, value) = (self.span(&slots), theory.value_of(scene.now()[heap]).0);
                art::note(
                    painter,
                    span.centre(),
                    &if span.w >= 12.0 { format!("= Nim {value}") } else { format!("={value}") },
                );
            }
        });
    }

    fn arrows(&self, _: &Scene<Heaps>) -> Arrows {
        Arrows::Lanes { more: Dir::Right, lane: "row, how many", amount: "where" }
    }

    /// The middle of what falls, or the seam where the row parts. Larger knocks are higher up, to tell them apart.
    fn spot(&self, scene: &Scene<Heaps>, knock: &Knock) -> Option<Area> {
        let (fallen, start) = (knock.fallen(), start_of(scene.now(), knock.heap));
        let (count, middle) = (fallen.end - fallen.start, start + (fallen.start + fallen.end) / 2);
        let pin = self.slot(middle).shifted(at(if count % 2 == 0 { -self.pitch.x / 2.0 } else { 0.0 }, 0.0));
        let height = 0.75
            - 0.5 * (count.saturating_sub(1) / 2) as f32
                / (scene.game.code.most_taken().saturating_sub(1) / 2).max(1) as f32;
        self.in_view().contains(&middle).then(|| Area::around(pin.point(0.5, height), 2.0, 2.0))
    }

    fn hit(&self, scene: &Scene<Heaps>, pointer: Point) -> Option<Knock> {
        let (heap, _) =
            self.stretches(scene.now()).find(|(_, slots)| self.span(slots).inset(-2.0, -2.0).contains(pointer))?;
        let (size, start) = (scene.now()[heap], start_of(scene.now(), heap));
        let near = self.in_view().start.saturating_sub(start + 16)..self.in_view().end - start;
        let spots = scene
            .game
            .knocks_within(heap, size, near)
            .filter_map(|knock| Some((knock, self.spot(scene, &knock)?.centre() - pointer)));
        spots
            .filter(|(_, off)| off.y.abs() <= self.pin.y)
            .min_by(|a, b| a.1.length().total_cmp(&b.1.length()))
            .map(|(knock, _)| knock)
    }
}
