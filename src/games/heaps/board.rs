//! Rows of skittles on shelves, and the ball that knocks them down.

use std::ops::Range;

use super::alley::{Alley, SHELF};
use super::paper;
use super::rows::Rows;
use super::rules::{Heaps, Knock};
use super::skittle::{self, skittle};
use super::theory::HeapsTheory;
use crate::boards::art::ball;
use crate::boards::art::crisp::patch;
use crate::boards::poses::Poses;
use crate::boards::{Arrows, Board, Scene};
use crate::draw::{Area, Brush, Dir, Ink, LINE, Painter, Point, Ramp, Rgb, at, ease};
use crate::english::grouped;

const POSES: Poses = Poses { png: None, sixel: Some(9) };

const LANE: Ramp = Ramp::hex([0x35200f, 0x6b4526, 0xb98548, 0xe8bf82]);
const PLATE: Rgb = Rgb::hex(0xf0dfb4);

/// How far through a move the ball strikes, and the skittles are gone.
const STRIKE: f32 = 0.18;
const DOWN: f32 = 0.68;

/// The line of text on the front of the shelf under some skittles.
fn front_of(span: Area) -> Area {
    Area::new(span.x, span.bottom() + SHELF - LINE, span.w, LINE)
}

impl Alley {
    fn paint_shelves(&self, painter: &mut Painter) {
        for slots in self.by_line(self.in_view()) {
            let front = front_of(self.span(&slots)).inset(-1.0, 0.0);
            let top = front.shifted(at(0.0, -LINE));
            if painter.is_sketch() {
                painter.write(top.corner(), &"─".repeat(top.letters()), painter.theme.dim);
            } else if painter.has_pixels() {
                let deep = (self.pin.y * 0.16).max(LINE);
                let top = Area::new(top.x - 0.6, front.y - 0.3 - deep, top.w + 1.2, deep);
                let (front, slant) = (Area::new(top.x, top.bottom(), top.w, LINE + 0.6), at(deep * 0.3, 0.0));
                painter.round_rect(front.shifted(at(0.3, 0.6)), 0.6, Rgb::BLACK.alpha(0.25));
                let corners =
                    [top.corner() + slant, top.point(1.0, 0.0) - slant, top.point(1.0, 1.0), top.point(0.0, 1.0)];
                painter.polygon(&corners, Brush::down(top, LANE.lit(0.5), LANE.lit(0.9)));
                painter.fill(front, Brush::down(front, LANE.lit(0.4), LANE.lit(0.2)));
                painter.fill(Area { h: 0.15, ..front }, LANE.shine);
                for foot in slots.map(|slot| self.slot(slot).point(0.5, 1.0)) {
                    painter.ellipse(Area::around(foot - at(0.0, 0.3), self.pin.x * 0.5, 0.7), LANE.deep.alpha(0.35));
                }
            } else {
                painter.fill(top, LANE.base);
                painter.fill(front, LANE.shade);
            }
        }
    }

    /// Under each row, a plate with its length. Those that the last move made are in its maker's colour.
    fn paint_plates(&self, painter: &mut Painter, heaps: &Rows, made: Option<(&Knock, Rgb)>) {
        for (heap, slots) in self.stretches(heaps) {
            let (plate, start) = (front_of(self.span(&slots)), self.start_of(heap));
            let is_new = |(knock, _): &(&Knock, Rgb)| {
                (knock.heap..knock.heap + usize::from(knock.left > 0) + usize::from(knock.right > 0)).contains(&heap)
            };
            let maker = made.filter(is_new).map(|(_, colour)| colour);
            let (all, part) = (
                grouped(heaps[heap]),
                format!("{} to {}", grouped(slots.start - start + 1), grouped(slots.end - start)),
            );
            let fitting =
                [format!("{part} of {all}"), part].into_iter().find(|words| words.len() + 2 <= plate.letters());
            let label = if slots.end - slots.start == heaps[heap] { all } else { fitting.unwrap_or("…".into()) };
            if painter.is_sketch() {
                let ink = Ink::bold(maker.unwrap_or(painter.theme.text));
                let rule = if maker.is_some() { "=" } else { "─" }.repeat(plate.letters().saturating_sub(2));
                painter.write(plate.corner(), &format!("╰{rule}╯"), ink);
                painter.label(plate.centre(), &label, ink);
                continue;
            }
            let colour = maker.map_or(PLATE, |colour| painter.theme.wash(colour));
            if painter.has_pixels() {
                painter.round_rect(plate, 0.6, colour);
            } else {
                painter.fill(plate, colour);
            }
            painter.label(plate.centre(), &label, Ink::bold(LANE.deep.darker(0.4)));
        }
    }

    fn paint_standing(&self, painter: &mut Painter, pin: Area) {
        if painter.has_pixels() {
            painter.shadow(Area::around(pin.point(0.62, 1.0) - at(0.0, 0.3), pin.w * 1.1, (pin.w * 0.3).min(2.4)));
        }
        skittle(painter, pin, 0.0);
    }

    /// An arrow down to the seam where a row parts.
    fn paint_seam(&self, painter: &mut Painter, seam: Area, colour: Rgb) {
        let x = seam.centre().x;
        if painter.is_sketch() {
            let top = skittle::sketched(seam).y;
            painter.line(at(x, top), at(x, seam.bottom() - LINE), 1.0, colour);
            return painter.label(at(x, top - LINE), "V", Ink::bold(colour));
        }
        painter.fill(Area::around(seam.centre(), painter.pen(), seam.h), colour);
        if !painter.has_pixels() {
            for (wide, up) in [(5.0, 1.5), (3.0, 0.5)] {
                painter.fill(Area::around(at(x, seam.y - up), wide, 1.0), colour);
            }
            return;
        }
        let wing = (seam.w * 0.4).max(1.5);
        painter.polygon(&[at(-wing, -1.0), at(wing, -1.0), at(0.0, wing)].map(|corner| at(x, seam.y) + corner), colour);
    }

    fn paint_chosen(&self, painter: &mut Painter, going: &Range<u64>, accent: Rgb) {
        for pin in self.by_line(going.clone()).flatten().map(|slot| self.slot(slot)) {
            if painter.is_sketch() {
                let pin = skittle::sketched(pin);
                painter.fill(pin, accent.alpha(0.3));
                painter.label(pin.point(0.5, 0.0) - at(0.0, LINE), "v", Ink::bold(accent));
            } else if painter.has_pixels() {
                skittle::halo(painter, pin, accent);
            } else {
                patch(painter, pin.inset(-1.0, -1.0), accent);
            }
        }
    }

    /// It waits under its target, and reaches it as `t` goes from 0 to 1.
    fn paint_ball(&self, painter: &mut Painter, target: Area, colour: Rgb, t: f32) {
        let Some(wide) = self.ball else { return };
        let (foot, ramp) = (target.point(0.5, 1.0), Ramp::of(colour));
        let centre = (foot + at(0.0, SHELF + 1.0 + wide / 2.0)).towards(foot - at(0.0, wide * 0.4), t);
        let ball = painter.circle(centre, wide / 2.0 * (1.0 - 0.2 * t));
        if !painter.has_pixels() && !painter.is_sketch() {
            return ball::paint(painter, ball.shifted(ball.corner().round() - ball.corner()), &ramp);
        }
        if painter.has_pixels() {
            painter.shadow(Area::around(ball.point(0.6, 0.92), ball.w * 1.1, ball.h * 0.4));
        }
        ball::paint(painter, ball, &ramp);
        if painter.has_pixels() {
            for (across, down) in [(0.52, 0.3), (0.7, 0.38), (0.55, 0.56)] {
                painter.disc(ball.point(across, down), ball.h * 0.06, ramp.deep.darker(0.4));
            }
        }
    }

    fn paint_motion(&self, scene: &Scene<Heaps>, painter: &mut Painter, t: f32) {
        let (Some(last), Some((earlier, fallen))) = (scene.last(), Alley::before(scene)) else { return };
        let (colour, falling) = (painter.theme.player(last.by), ease::phase(t, STRIKE, DOWN));
        self.paint_shelves(painter);
        if t < 0.5 {
            earlier.paint_plates(painter, last.before, None);
        } else {
            self.paint_plates(painter, last.after, Some((last.mv, colour)));
        }
        for slot in earlier.stretches(last.before).flat_map(|(_, slots)| slots).filter(|slot| !fallen.contains(slot)) {
            let goal = self.slot(slot + u64::from(fallen.is_empty() && slot >= fallen.start));
            let pin = earlier.slot(slot).towards(goal, ease::smooth(ease::phase(t, STRIKE, 1.0)));
            self.paint_standing(painter, if painter.has_pixels() { pin } else { Area { x: pin.x.round(), ..pin } });
        }
        // They topple backwards, and so cover little of their neighbours.
        painter.faded(1.0 - ease::phase(t, 0.5, DOWN), |painter| {
            for slot in earlier.by_line(fallen.clone()).flatten() {
                let (way, mut pin) =
                    (if slot * 2 + 1 < fallen.start + fallen.end { -1.0 } else { 1.0 }, earlier.slot(slot));
                pin.cut_top(pin.h * 0.62 * falling);
                skittle(painter, pin.shifted(at(0.0, -self.pin.y * 0.14 * falling)), way * 0.9 * falling * falling);
            }
        });
        if !fallen.is_empty() {
            painter.faded(1.0 - ease::phase(t, STRIKE, 0.4), |painter| {
                self.paint_ball(painter, earlier.middle(&fallen), colour, ease::phase(t, 0.0, STRIKE));
            });
        }
    }
}

impl Board<Heaps> for Alley {
    fn lay_out(scene: &Scene<Heaps>) -> Alley {
        Alley::now(scene)
    }

    fn paint(&self, scene: &Scene<Heaps>, painter: &mut Painter) {
        if let Some((_, t)) = scene.moving() {
            return self.paint_motion(scene, painter, POSES.hold(scene.output, t, 1));
        }
        let made = scene.last().map(|last| (last.mv, painter.theme.player(last.by)));
        self.paint_shelves(painter);
        self.paint_plates(painter, scene.now(), made);
        if let Some(((_, fallen), last)) = Alley::before(scene).zip(scene.last()) {
            self.by_line(fallen).flatten().for_each(|slot| skittle::trace(painter, self.slot(slot), last.by));
        }
        let (going, accent) = (scene.preview().map(|knock| self.fallen(knock)), painter.theme.player(scene.to_move()));
        going.iter().for_each(|going| self.paint_chosen(painter, going, accent));
        for slot in self.stretches(scene.now()).flat_map(|(_, slots)| slots) {
            self.paint_standing(painter, self.slot(slot));
            if going.as_ref().is_some_and(|going| going.contains(&slot)) {
                painter.invert(skittle::sketched(self.slot(slot)));
            }
        }
        match going {
            Some(going) if going.is_empty() => self.paint_seam(painter, self.middle(&going), accent),
            Some(going) => self.paint_ball(painter, self.middle(&going), accent, 0.0),
            None => {}
        }
    }

    fn paint_reason(&self, scene: &Scene<Heaps>, theory: &HeapsTheory, painter: &mut Painter, t: f32) {
        self.paint(scene, painter);
        painter.faded(t, |painter| self.paint_tags(scene, theory, painter));
    }

    fn print(scene: &Scene<Heaps>, painter: &mut Painter) {
        paper::print(
            painter,
            scene.area,
            &Vec::from_iter(scene.now().iter().copied()),
            scene.usage(),
            scene.is_alone(),
        );
    }

    fn paper_room(scene: &Scene<Heaps>) -> Point {
        paper::room(&Vec::from_iter(scene.now().iter().copied()), scene.usage(), scene.is_alone())
    }

    fn paper_advice(scene: &Scene<Heaps>) -> String {
        paper::advice(scene.game, &Vec::from_iter(scene.now().iter().copied())).into()
    }

    fn arrows(&self, _: &Scene<Heaps>) -> Arrows {
        Arrows::Lanes { more: Dir::Right, lane: "row, how many", amount: "where" }
    }

    /// The middle of what falls, or the seam where the row parts. Larger knocks are higher up, to tell them apart.
    fn spot(&self, scene: &Scene<Heaps>, knock: &Knock) -> Option<Area> {
        let fallen = self.fallen(knock);
        let (count, middle, pin) = (knock.taken(), (fallen.start + fallen.end) / 2, self.middle(&fallen));
        let height = 0.75
            - 0.5 * (count.saturating_sub(1) / 2) as f32
                / (scene.game.code.most_taken().saturating_sub(1) / 2).max(1) as f32;
        self.in_view().contains(&middle).then(|| Area::around(pin.point(0.5, height), 2.0, 2.0))
    }

    fn hit(&self, scene: &Scene<Heaps>, pointer: Point) -> Option<Knock> {
        let (heap, _) =
            self.stretches(scene.now()).find(|(_, slots)| self.span(slots).inset(-2.0, -2.0).contains(pointer))?;
        let (size, start) = (scene.now()[heap], self.start_of(heap));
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
