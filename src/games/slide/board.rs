//! Pennies on a numbered strip. A long strip carries on in the next row, as a line of text does.

use super::rules::{Shift, Slide};
use crate::boards::art::coin;
use crate::boards::{Board, Scene, art};
use crate::draw::{Area, LINE, Painter, Point, Ramp, Rgb, at, ease};

const WOOD: Ramp = Ramp::hex([0x35200f, 0x5c3a1e, 0x835631, 0xb98a55]);
const TILES: [Rgb; 2] = [Rgb::hex(0x2b3d63), Rgb::hex(0x364b78)];
const CHALK: Rgb = Rgb::hex(0xf3e3bd);

pub struct Strip {
    corner: Point,
    /// The width of a square.
    side: f32,
    /// The heights of a square, of the numbers under it, and of a whole row with its gap.
    tall: f32,
    numbers: f32,
    pitch: f32,
    across: u64,
    squares: u64,
}

impl Strip {
    fn square(&self, number: u64) -> Area {
        let (row, col) = ((number - 1) / self.across, (number - 1) % self.across);
        Area::new(self.corner.x + col as f32 * self.side, self.corner.y + row as f32 * self.pitch, self.side, self.tall)
    }

    /// Where a penny is when it is part of the way between two squares.
    fn penny(&self, square: f32) -> Area {
        let size = self.side - if self.side >= 12.0 { 2.0 } else { (self.side / 6.0).floor() };
        let passed = self.square(square as u64).centred(size, size);
        passed.shifted(at(square.fract() * self.side, 0.0))
    }

    fn paint_track(&self, painter: &mut Painter) {
        for first in (1..=self.squares).step_by(self.across as usize) {
            let last = (first + self.across - 1).min(self.squares);
            let tiles = self.square(first).union(self.square(last));
            let rail = if self.pitch > self.tall + self.numbers { 1.0 + f32::from(self.side >= 9.0) } else { 0.0 };
            let plank = Area::new(tiles.x - 1.0, tiles.y - rail, tiles.w + 2.0, tiles.h + self.numbers + rail);
            painter.round_rect(plank.shifted(at(1.0, 1.0)), 1.5, Rgb::BLACK.alpha(0.3));
            painter.round_rect(plank, 1.0, WOOD.shade);
            painter.fill(Area { h: rail.min(1.0), ..plank }, WOOD.shine);
            if last == self.squares {
                let stop = Area::new(tiles.right(), plank.y - rail, 2.0, plank.h + rail);
                painter.fill(stop, WOOD.base);
                painter.fill(Area { w: 1.0, ..stop }, WOOD.shine);
            } else {
                painter.write(at(plank.right(), tiles.centre().y), "→", painter.theme.dim);
            }
        }
        let font = painter.font(&self.squares.to_string().replace(|_| true, "8"), self.side - 2.0, self.numbers - 2.0);
        for number in 1..=self.squares {
            let square = self.square(number);
            painter.fill(
                square,
                TILES[(number % 2) as usize].lighter(if painter.is_mono() { 0.1 * (number % 2) as f32 } else { 0.0 }),
            );
            if self.side >= 6.0 {
                painter.fill(Area { h: 1.0, ..square }, Rgb::BLACK.alpha(0.3));
            }
            let under = at(square.centre().x, square.bottom() + self.numbers / 2.0);
            match font {
                Some(font) => font.draw(painter, under, &number.to_string(), CHALK),
                None => painter.label(under, &number.to_string(), CHALK),
            }
        }
    }

    fn paint_trail(&self, painter: &mut Painter, from: u64, to: u64, colour: Rgb) {
        for square in (from..=to).map(|number| self.square(number)) {
            painter.fill(square, colour.alpha(0.2));
        }
        for square in (from + 1..to).map(|number| self.square(number)) {
            let (tip, wing) = (square.centre() + at(square.w * 0.12, 0.0), square.w * 0.22);
            for side in [-wing, wing] {
                painter.line(tip + at(-wing, side), tip, (square.w / 10.0).max(1.0), colour.alpha(0.8));
            }
        }
    }
}

fn penny(painter: &mut Painter, area: Area) {
    painter.shadow(area.shifted(at(area.w * 0.1, area.w * 0.12)).inset(-0.5, -0.5));
    coin::penny(painter, area);
}

impl Board<Slide> for Strip {
    fn lay_out(scene: &Scene<Slide>) -> Strip {
        let (room, squares) = (scene.area.inset(2.0, 1.0), scene.game.squares);
        let sized = |side: f32, rows: u64| {
            let numbers = if rows > 1 || side < 7.0 { LINE } else { (side * 0.3).round().clamp(4.0, 8.0) * LINE };
            let tall = ((if rows == 1 { side * 1.35 } else { side }) / LINE).ceil() * LINE;
            let pitch = tall + numbers + if side > 4.0 { 4.0 } else { 0.0 };
            let across = squares.div_ceil(rows);
            let whole = room.centred(across as f32 * side, (rows - 1) as f32 * pitch + tall + numbers).on_lines();
            (whole, Strip { corner: whole.corner(), side, tall, numbers, pitch, across, squares })
        };
        let fits = |(whole, strip): &(Area, Strip)| whole.w <= room.w && whole.h + strip.side.min(5.0) - 4.0 <= room.h;
        // One row reads best, so it is kept for as long as its pennies are round.
        let one_row = (6..=36).rev().map(|side| sized(side as f32, 1));
        let rows = |side: f32| squares.div_ceil(((room.w / side) as u64).max(1));
        let wrapped = (3..=14).rev().map(|side| sized(side as f32, rows(side as f32)));
        one_row.chain(wrapped).find(fits).unwrap_or_else(|| sized(2.0, rows(2.0))).1
    }

    fn paint(&self, scene: &Scene<Slide>, painter: &mut Painter) {
        self.paint_track(painter);
        let accent = painter.theme.player(scene.to_move());
        if let Some(last) = scene.last() {
            let colour = painter.theme.player(last.by);
            painter.ring(self.penny(last.mv.from as f32).inset(0.5, 0.5), 1.0, colour.alpha(0.55));
            painter.fill(self.square(last.mv.to), colour.alpha(0.4));
        }
        if let Some(&Shift { from, to }) = scene.preview() {
            self.paint_trail(painter, from, to, accent);
            painter.fill(self.square(from), accent.alpha(0.6));
            painter.faded(0.4, |painter| coin::penny(painter, self.penny(to as f32)));
            painter.ring(self.penny(to as f32), 1.0, accent);
        }
        for &square in scene.now() {
            let place = match scene.moving() {
                Some((last, t)) if last.mv.to == square => ease::lerp(last.mv.from as f32, square as f32, ease::out(t)),
                _ => square as f32,
            };
            penny(painter, self.penny(place));
        }
    }

    fn paint_reason(&self, scene: &Scene<Slide>, _: &Slide, painter: &mut Painter, t: f32) {
        self.paint(scene, painter);
        painter.faded(t, |painter| {
            for (penny, gap) in scene.game.paired_gaps(scene.now()) {
                (penny + 1..=penny + gap).for_each(|square| art::spotlight(painter, self.square(square)));
                let first = self.square(penny);
                let middle =
                    if gap == 0 { first.point(1.0, 0.5) } else { self.square(penny + gap.div_ceil(2)).centre() };
                art::note(painter, middle, &if self.side >= 6.0 { format!("gap {gap}") } else { gap.to_string() });
            }
        });
    }

    fn spot(&self, _: &Scene<Slide>, mv: &Shift) -> Option<Area> {
        Some(self.square(mv.to))
    }

    /// Only the nearest penny on its left can reach an empty square, so one click says both.
    fn hit(&self, scene: &Scene<Slide>, pointer: Point) -> Option<Shift> {
        let with_number = |number: u64| Area { h: self.tall + self.numbers, ..self.square(number) };
        let square = (1..=self.squares).find(|&number| with_number(number).contains(pointer))?;
        Some(match scene.now().iter().rfind(|&&penny| penny <= square) {
            Some(&from) => Shift { from, to: square.max(from + 1) },
            None => Shift { from: scene.now()[0], to: square },
        })
    }
}
