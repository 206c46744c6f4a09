//! Pennies on a numbered strip. A long strip carries on in the next row, as a line of text does.

use super::paper;
use super::rules::{Shift, Slide};
use crate::boards::art::material::{CHALK, WOOD};
use crate::boards::art::plank::plank;
use crate::boards::art::{coin, players, tile};
use crate::boards::poses::Poses;
use crate::boards::tiles::whole_lines;
use crate::boards::{Board, Scene, art};
use crate::draw::{Area, Ink, LINE, Painter, Point, Rgb, at, ease};
use crate::engine::Player;

const BAIZE: [Rgb; 2] = [Rgb::hex(0x263a66), Rgb::hex(0x35508a)];
/// Of sixteen colours, the baize would all be one.
const DEEP_BLUE: Rgb = Rgb::hex(0x1428a0);

const POSES: Poses = Poses { png: None, sixel: Some(9) };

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
    /// Whether it is in real pixels.
    is_fine: bool,
}

impl Strip {
    fn square(&self, number: u64) -> Area {
        let (row, col) = ((number - 1) / self.across, (number - 1) % self.across);
        Area::new(self.corner.x + col as f32 * self.side, self.corner.y + row as f32 * self.pitch, self.side, self.tall)
    }

    /// Where a penny is when it is part of the way between two squares.
    fn penny(&self, square: f32) -> Area {
        let passed = self.square(square as u64);
        let size = self.side - if self.side >= 12.0 { 2.0 } else { f32::from(self.side >= 4.0) };
        let place = match self.is_fine {
            true => passed.inset(self.side * 0.08, self.tall * 0.08),
            false => Area { x: passed.centre().x - size / 2.0, ..passed.centred(size, size) },
        };
        place.shifted(at(square.fract() * self.side, 0.0))
    }

    /// The squares of each row together, and whether it is the last.
    fn rows(&self) -> impl Iterator<Item = (Area, bool)> {
        (1..=self.squares).step_by(self.across as usize).map(|first| {
            let last = (first + self.across - 1).min(self.squares);
            (self.square(first).union(self.square(last)), last == self.squares)
        })
    }

    fn paint_track(&self, painter: &mut Painter) {
        for (squares, is_last) in self.rows() {
            if painter.is_sketch() {
                self.sketch_row(painter, squares);
            } else {
                self.paint_row(painter, squares, is_last);
            }
            if !is_last {
                painter.write(at(squares.right() + 1.0, squares.centre().y), "→", painter.theme.dim);
            }
        }
        let widest = "8".repeat(self.squares.to_string().len());
        for number in 1..=self.squares {
            let (square, label) = (self.square(number), number.to_string());
            let under = Area { y: square.bottom(), h: self.numbers, ..square };
            if painter.is_sketch() {
                let drop = if self.has_rails() { LINE } else { 0.0 };
                painter.label(under.point(0.5, 0.0) + at(0.0, drop), &label, painter.theme.text);
                continue;
            }
            self.paint_square(painter, square, BAIZE[(number % 2) as usize]);
            if self.is_fine && self.numbers > LINE {
                tile::engrave(painter, under, &widest, &label, CHALK);
            } else if self.numbers > LINE {
                tile::lettered(painter, under.inset(1.0, 1.0), &widest, &label, CHALK);
            } else {
                painter.label(under.centre(), &label, CHALK);
            }
        }
    }

    fn has_rails(&self) -> bool {
        self.pitch > self.tall + self.numbers
    }

    fn paint_row(&self, painter: &mut Painter, squares: Area, is_last: bool) {
        let rail = if self.has_rails() { 1.0 + f32::from(self.side >= 9.0) } else { 0.0 };
        let wood = Area::new(squares.x - 1.0, squares.y - rail, squares.w + 2.0, squares.h + self.numbers + rail);
        if self.is_fine {
            art::cast_shadow(painter, wood, 1.0, 1.0);
        }
        plank(painter, wood, 1.0, 0.5);
        if is_last {
            let stop = Area::new(squares.right(), wood.y - rail / 2.0, 2.0, wood.h + rail);
            painter.round_rect(stop, if self.is_fine { 0.6 } else { 0.0 }, WOOD.lit(0.4));
            painter.round_rect(Area { w: 1.4, ..stop }, if self.is_fine { 0.6 } else { 0.0 }, WOOD.lit(0.9));
        }
    }

    fn paint_square(&self, painter: &mut Painter, square: Area, colour: Rgb) {
        painter.fill(square, if painter.has_few_colours() && colour == BAIZE[0] { DEEP_BLUE } else { colour });
        if self.is_fine {
            painter.fill(Area { h: square.h * 0.06, ..square }, colour.darker(0.4));
        }
    }

    fn sketch_row(&self, painter: &mut Painter, squares: Area) {
        let ink = painter.theme.dim;
        if self.has_rails() {
            painter.outline(Area::new(squares.x, squares.y - LINE, squares.w + 1.0, squares.h + 2.0 * LINE), 0.0, ink);
        }
        for x in (0..=(squares.w / self.side) as u8).map(|wall| squares.x + f32::from(wall) * self.side) {
            painter.line(at(x, squares.y), at(x, squares.bottom() - 1.0), 1.0, ink);
        }
    }

    fn paint_penny(&self, painter: &mut Painter, square: f32) {
        let area = self.penny(square);
        if painter.is_sketch() {
            let square = self.square(square.round() as u64);
            // An odd number of lines, so that it has a middle one.
            let tall = ((square.h - 3.0) / (2.0 * LINE)).floor().max(0.0) * 2.0 * LINE + LINE;
            return coin::penny(painter, Area::around(square.centre() + at(0.5, 0.0), square.w - 1.0, tall));
        }
        if self.is_fine {
            painter.shadow(area.shifted(at(area.w * 0.06, area.w * 0.08)).inset(-area.w * 0.08, -area.w * 0.08));
        }
        coin::penny(painter, area);
    }

    /// The mover's mark where the penny was, and a bar along the squares that it crossed.
    fn paint_last(&self, painter: &mut Painter, &Shift { from, to }: &Shift, by: Player, is_clear: bool) {
        let (colour, start) = (on_baize(painter, by), self.square(from));
        if painter.is_sketch() {
            return painter.label(start.centre(), players::symbol(by), colour);
        }
        for square in (from..=to).map(|number| self.square(number)) {
            let bar = match self.numbers > LINE {
                true if self.is_fine => Area { y: square.bottom(), h: 0.5, ..square },
                // Under the squares, it would share its cells with the tops of the numbers.
                true => Area { y: square.y - 1.0, h: 1.0, ..square },
                false => { square }.cut_bottom(0.5),
            };
            painter.fill(bar, colour);
        }
        if is_clear {
            players::mark(painter, painter.circle(start.centre(), (self.side * 0.14).max(1.0)), by, colour);
        }
    }

    fn paint_preview(&self, painter: &mut Painter, &Shift { from, to }: &Shift, accent: Rgb) {
        if painter.is_sketch() {
            (from + 1..to).for_each(|number| painter.label(self.square(number).centre(), "→", Ink::bold(accent)));
            let (words, ink) = (if self.side >= 7.0 { "here" } else { "↓" }, Ink::bold(painter.theme.page));
            painter.chip(self.square(to).centre() + at(0.5, 0.0), words, ink, accent);
            return;
        }
        for number in from..=to {
            let square = self.square(number);
            painter.fill(square, accent.alpha(if number == from { 0.7 } else { 0.22 }));
            if from < number && number < to {
                chevron(painter, square, accent);
            }
        }
        let target = self.penny(to as f32);
        if self.is_fine {
            painter.faded(0.45, |painter| coin::penny(painter, target));
        }
        painter.ring(target, (self.side * 0.05).max(painter.pen()), accent);
    }
}

/// A player's colour, light enough to show on the dark squares. A sketch has none of those.
fn on_baize(painter: &Painter, player: Player) -> Rgb {
    let colour = painter.theme.player(player);
    if painter.is_sketch() { colour } else { painter.theme.wash(colour) }
}

fn chevron(painter: &mut Painter, square: Area, colour: Rgb) {
    let (wing, centre) = (square.w * 0.17, square.centre());
    if painter.has_pixels() {
        let arrow = [at(-0.5, -1.0), at(0.5, 0.0), at(-0.5, 1.0)].map(|point| centre + point * wing);
        return painter.lines(&arrow, square.w * 0.08, colour);
    }
    let steps = (1.6 * wing).ceil();
    for step in (0..steps as u8).map(f32::from) {
        let x = centre.x.floor() + (steps / 2.0).floor() - step - 1.0;
        for y in [centre.y - 0.5 - step, centre.y - 0.5 + step].map(f32::floor) {
            painter.fill(Area::new(x, y, steps.min(2.0), 1.0), colour);
        }
    }
}

impl Board<Slide> for Strip {
    fn lay_out(scene: &Scene<Slide>) -> Strip {
        let (room, squares, is_fine) = (scene.area.inset(2.0, 1.0), scene.game.squares, scene.output.has_pixels());
        let sized = |side: f32, rows: u64| {
            let numbers = match side {
                _ if side < 7.0 => LINE,
                // Large numbers of two digits would run together.
                _ if !is_fine && (rows > 1 || (squares >= 10 && side < 11.0)) => LINE,
                _ if is_fine => whole_lines(side * if rows > 1 { 0.35 } else { 0.6 }),
                _ => (side * 0.3).round().clamp(4.0, 8.0) * LINE,
            };
            let tall = if is_fine { side / scene.output.stretch() } else { whole_lines(side) };
            let pitch = whole_lines(tall) + numbers + if side > 4.0 { 4.0 } else { 0.0 };
            let across = squares.div_ceil(rows);
            let height = (rows - 1) as f32 * pitch + whole_lines(tall) + numbers;
            let whole = room.centred(across as f32 * side, height).shifted(at(0.0, 1.0)).on_lines();
            // The numbers start on a line, whatever the height of a square.
            let corner = whole.corner() + at(0.0, whole_lines(tall) - tall);
            (whole, Strip { corner, side, tall, numbers, pitch, across, squares, is_fine })
        };
        let fits = |(whole, strip): &(Area, Strip)| whole.w <= room.w && whole.h + strip.side.min(6.0) - 4.0 <= room.h;
        // One row reads best, so it is kept for as long as its pennies are round.
        let one_row = (6..=36).rev().map(|side| sized(side as f32, 1));
        let rows = |side: f32| squares.div_ceil(((room.w / side) as u64).max(1));
        let wrapped = (3..=14).rev().map(|side| sized(side as f32, rows(side as f32)));
        one_row.chain(wrapped).find(fits).unwrap_or_else(|| sized(2.0, rows(2.0))).1
    }

    fn paint(&self, scene: &Scene<Slide>, painter: &mut Painter) {
        self.paint_track(painter);
        if let Some(last) = scene.last() {
            let is_crossed = scene.preview().is_some_and(|shift| (shift.from..=shift.to).contains(&last.mv.from));
            self.paint_last(painter, last.mv, last.by, !is_crossed);
        }
        if let Some(shift) = scene.preview() {
            self.paint_preview(painter, shift, on_baize(painter, scene.to_move()));
        }
        for &square in scene.now() {
            let place = match scene.moving() {
                Some((last, t)) if last.mv.to == square => {
                    ease::lerp(last.mv.from as f32, square as f32, ease::out(POSES.hold(scene.output, t, 1)))
                }
                _ => square as f32,
            };
            self.paint_penny(painter, place);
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
                // On the rail, where it hides no penny.
                let middle = middle - at(0.0, if self.has_rails() { self.tall / 2.0 + LINE } else { 0.0 });
                art::note(painter, middle, &if self.side >= 6.0 { format!("gap {gap}") } else { gap.to_string() });
            }
        });
    }

    fn print(scene: &Scene<Slide>, painter: &mut Painter) {
        paper::print(scene, painter);
    }

    fn paper_room(scene: &Scene<Slide>) -> Point {
        paper::room(scene)
    }

    fn paper_advice(scene: &Scene<Slide>) -> String {
        paper::advice(scene)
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
