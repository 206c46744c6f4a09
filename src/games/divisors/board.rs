//! A chalkboard: the number, its divisors, and the earlier numbers struck out.

use super::rules::{Divisors, divisors_of};
use crate::boards::tiles::{Tiles, whole_lines};
use crate::boards::{Arrows, Board, Scene, art};
use crate::draw::{Area, Dir, Ink, LINE, Painter, Point, Ramp, Rgb, at, ease, scatter};

const SLATE: Rgb = Rgb::hex(0x1b2b27);
const CHALK: Rgb = Rgb::hex(0xf2f0e4);
const WOOD: Ramp = Ramp::hex([0x35200f, 0x5c3a1e, 0x8d5e34, 0xc2925a]);

pub struct Chalkboard {
    slate: Area,
    earlier: Area,
    number: Area,
    heading: Area,
    /// The page of divisors that is in view, and how many come before and after it.
    shown: Vec<u64>,
    hidden: (usize, usize),
    tiles: Tiles,
}

/// Large lettering has the grain of chalk.
fn chalk(painter: &mut Painter, area: Area, widest: &str, words: &str, colour: Rgb) {
    match painter.font(widest, area.w, area.h).filter(|font| font.height() >= 14.0) {
        Some(font) => font.draw(painter, area.centre(), words, colour),
        None => painter.large_as(area, widest, words, colour),
    }
}

impl Chalkboard {
    fn paint_in_chalk(&self, scene: &Scene<Divisors>, painter: &mut Painter) {
        self.paint_frame(painter, scene.area);
        self.paint_earlier(scene, painter);
        let (accent, now, mut number) = (painter.theme.player(scene.to_move()), scene.now().to_string(), self.number);
        let sum = number.cut_bottom(whole_lines(number.h * 0.25));
        let written = scene.moving().map_or(1.0, |(_, t)| ease::smooth(t));
        painter.clipped(Area { w: (number.w + 2.0) * written, ..number.inset(-1.0, -1.0) }, |painter| {
            chalk(painter, number, &now, &now, CHALK);
        });
        if let Some(divisor) = scene.preview() {
            painter.large_as(sum, &format!("-{now}={now}"), &format!("-{divisor}={}", scene.now() - divisor), accent);
        }
        let heading = match self.hidden {
            _ if self.shown.is_empty() => String::new(),
            (0, 0) => format!("These divide {now}:"),
            (0, after) => format!("{after} more →"),
            (before, 0) => format!("← {before} more"),
            (before, after) => format!("← {before} smaller, and {after} larger →"),
        };
        painter.label(self.heading.centre(), &heading, Ink::bold(painter.theme.gold));
        painter.faded(written, |painter| {
            for (place, divisor) in self.shown.iter().enumerate() {
                let (tile, is_chosen) = (self.tiles.tile(place), scene.preview() == Some(divisor));
                painter.round_rect(
                    tile,
                    2.0,
                    if is_chosen { (if painter.is_mono() { CHALK } else { accent }).into() } else { CHALK.alpha(0.08) },
                );
                let colour = if is_chosen { SLATE } else { CHALK };
                chalk(painter, tile.inset(1.0, 0.5), &"8".repeat(now.len()), &divisor.to_string(), colour);
            }
        });
    }

    fn paint_frame(&self, painter: &mut Painter, area: Area) {
        painter.round_rect(area, 1.5, WOOD.base);
        painter.fill(Area { h: 1.0, ..area.inset(1.0, 0.0) }, WOOD.shine);
        painter.fill(self.slate, SLATE);
        for smear in 0..3 {
            let centre = self.slate.point(0.2 + 0.3 * smear as f32, 0.3 + 0.4 * scatter(smear));
            painter.round_rect(Area::around(centre, self.slate.w * 0.24, self.slate.h * 0.3), 5.0, CHALK.alpha(0.02));
        }
        let ledge = Area::new(area.x, self.slate.bottom(), area.w, area.bottom() - self.slate.bottom());
        painter.fill(ledge, WOOD.shade);
        painter.fill(Area { h: 1.0, ..ledge }, WOOD.shine);
        for (across, colour) in [(0.03, CHALK), (0.9, painter.theme.gold)] {
            painter.fill(Area::new(ledge.point(across, 0.0).x, ledge.y - 1.0, area.w * 0.06, 1.0), colour);
        }
    }

    fn paint_earlier(&self, scene: &Scene<Divisors>, painter: &mut Painter) {
        let font = painter.font("8", 9.0, self.earlier.h - 1.0);
        let width = |words: &str| font.and_then(|font| font.width(words)).unwrap_or(words.len() as f32);
        let mut room = self.earlier.w;
        let fitting = scene.played().rev().take_while(|step| {
            room -= width(&step.before.to_string()) + 4.0;
            room > 0.0
        });
        let (mut row, steps) = (self.earlier, fitting.collect::<Vec<_>>());
        for (age, step) in steps.iter().enumerate().rev() {
            let (words, colour) = (step.before.to_string(), painter.theme.player(step.by));
            let place = row.cut_left(width(&words) + 4.0).inset(1.0, 0.0);
            let struck = scene.moving().filter(|_| age == 0).map_or(1.0, |(_, t)| ease::out(t));
            let (from, to) = (place.point(0.0, 0.75), place.point(1.0, 0.25));
            match font {
                Some(font) => font.draw(painter, place.centre(), &words, CHALK.mix(SLATE, 0.3)),
                None => painter.label(place.centre(), &words, CHALK),
            }
            painter.line(from, from.towards(to, struck), 1.0, colour.alpha(0.75));
        }
    }
}

impl Board<Divisors> for Chalkboard {
    fn lay_out(scene: &Scene<Divisors>) -> Chalkboard {
        let slate = scene.area.inset(2.0, 2.0);
        let mut room = slate.inset(1.0, 0.0);
        let earlier = room.cut_top(if room.h >= 50.0 {
            10.0
        } else if room.h >= 30.0 {
            8.0
        } else {
            LINE
        });
        let (mut list, number) = (room.cut_right((room.w * 0.6).floor()), room.inset(1.0, 1.0));
        let heading = list.cut_lines(1);
        let all = divisors_of(*scene.now());
        let wide = scene.now().to_string().len() as f32 + 2.0;
        let page = ((list.w / (wide + 1.0)) as usize * (list.h / (2.0 * LINE)) as usize).max(1);
        let focus = scene.focus().and_then(|focus| all.binary_search(focus).ok()).unwrap_or(0);
        let shown: Vec<u64> = all.iter().copied().skip(focus / page * page).take(page).collect();
        let hidden = (focus / page * page, all.len() - shown.len() - focus / page * page);
        let large = Tiles::fitting(Area { h: list.h - LINE, ..list }, shown.len(), at(wide * 4.0, 10.0), 99.0, 0.0);
        let small = Tiles {
            area: list,
            size: at(wide, LINE),
            pitch: at(wide + 1.0, 2.0 * LINE),
            across: ((list.w / (wide + 1.0)) as usize).max(1),
            caption: 0.0,
        };
        Chalkboard {
            slate,
            earlier,
            number,
            heading,
            shown,
            hidden,
            tiles: if large.size.x >= wide { large } else { small },
        }
    }

    fn paint(&self, scene: &Scene<Divisors>, painter: &mut Painter) {
        painter.on_dark(|painter| self.paint_in_chalk(scene, painter));
    }

    fn paint_reason(&self, scene: &Scene<Divisors>, _: &Divisors, painter: &mut Painter, t: f32) {
        self.paint(scene, painter);
        painter.faded(t, |painter| {
            let parity = |number: u64| ["even", "odd"][(number % 2) as usize];
            art::note(painter, self.number.point(0.5, 0.0), parity(*scene.now()));
            for (place, _) in self.shown.iter().enumerate().filter(|(_, divisor)| *divisor % 2 == 1) {
                let tile = self.tiles.tile(place);
                painter.round_rect(tile, 2.0, painter.theme.hint.alpha(0.25));
                art::note(painter, tile.point(0.5, 1.0), "odd");
            }
        });
    }

    fn spot(&self, _: &Scene<Divisors>, divisor: &u64) -> Option<Area> {
        self.shown.binary_search(divisor).ok().map(|place| self.tiles.tile(place))
    }

    fn hit(&self, _: &Scene<Divisors>, pointer: Point) -> Option<u64> {
        self.tiles.place_at(pointer, self.shown.len()).map(|place| self.shown[place])
    }

    fn arrows(&self, _: &Scene<Divisors>) -> Arrows {
        match self.hidden {
            (0, 0) => Arrows::Nearest,
            _ => Arrows::Lanes { more: Dir::Right, lane: "", amount: "choose" },
        }
    }
}
