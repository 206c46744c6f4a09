//! A chalkboard: the number, its divisors, and the earlier numbers struck out.

use super::blackboard::{self, FRAME};
use super::chalk;
use super::rules::{Divisors, divisors_of};
use crate::boards::art::material::{CHALK, SLATE};
use crate::boards::art::{numerals, players};
use crate::boards::tiles::{Tiles, whole_lines};
use crate::boards::{Arrows, Board, Scene, art};
use crate::draw::{Area, Dir, Ink, LINE, Painter, Point, Rgb, at, ease};

/// Of the slate's width.
const LIST_SHARE: f32 = 0.6;

/// Between the earlier numbers.
const SPACE: f32 = 3.0;

pub struct Blackboard {
    earlier: Area,
    number: Area,
    /// Under the number, for the move in view.
    sum: Area,
    heading: Area,
    /// The page of divisors that is in view, and how many come before and after it.
    shown: Vec<u64>,
    hidden: (usize, usize),
    tiles: Tiles,
}

impl Blackboard {
    /// With `lights_odd`, the odd divisors are in the hint's colour.
    fn paint_in_chalk(&self, scene: &Scene<Divisors>, painter: &mut Painter, lights_odd: bool) {
        blackboard::paint(painter, scene.area);
        self.paint_earlier(scene, painter);
        let (accent, now) = (painter.theme.player(scene.to_move()), scene.now().to_string());
        let written = scene.moving().map_or(1.0, |(_, t)| ease::smooth(t));
        painter.clipped(Area { w: (self.number.w + 2.0) * written, ..self.number.inset(-1.0, -1.0) }, |painter| {
            match painter.is_sketch() {
                true => numerals::number(painter, self.number, *scene.now(), CHALK),
                false => chalk::write(painter, self.number, &now, &now, CHALK),
            }
        });
        if let Some(divisor) = scene.preview() {
            let sum = format!("-{divisor}={}", scene.now() - divisor);
            chalk::write(painter, self.sum, &format!("-{now}={now}"), &sum, accent);
        }
        let heading = match self.hidden {
            _ if self.shown.is_empty() => String::new(),
            (0, 0) => format!("These divide {now}:"),
            (0, after) => format!("{after} more →"),
            (before, 0) => format!("← {before} more"),
            (before, after) => format!("← {before} smaller, and {after} larger →"),
        };
        painter.label(self.heading.centre(), &heading, Ink::bold(painter.theme.gold));
        // They are written one by one, so that each frame changes little.
        let count = (written * self.shown.len() as f32).ceil() as usize;
        for (place, divisor) in self.shown.iter().enumerate().take(count) {
            let colour = if lights_odd && divisor % 2 == 1 { painter.theme.hint } else { CHALK };
            let chosen = (scene.preview() == Some(divisor)).then_some(accent);
            paint_divisor(painter, self.tiles.tile(place), &now, *divisor, colour, chosen);
        }
    }

    /// As many of the latest as fit. Real pixels strike each out; cells say what was taken from it.
    fn paint_earlier(&self, scene: &Scene<Divisors>, painter: &mut Painter) {
        let (line, by_hand) = (self.earlier, painter.has_pixels() && self.earlier.h > LINE);
        let (height, font) = (line.h * 0.55, painter.font("8", line.h / 2.0, line.h - 1.0).filter(|_| !by_hand));
        let entries = scene.played().rev().map(|step| {
            let taken = match format!("-{}", step.mv) {
                _ if by_hand => String::new(),
                taken if painter.is_sketch() => players::bracketed(step.by, &taken),
                taken => taken,
            };
            let parts = [step.before.to_string(), taken];
            let widths = parts.each_ref().map(|words| match font.and_then(|font| font.width(words)) {
                _ if by_hand => chalk::hand_width(painter, words, height),
                Some(width) => width + 1.0,
                None => words.len() as f32,
            });
            (parts, widths, painter.theme.player(step.by))
        });
        let (mut room, mut row) = (line.w, line);
        let fitting: Vec<_> = entries
            .take_while(|(_, [number, taken], _)| {
                room -= number + taken + SPACE;
                room > 0.0
            })
            .collect();
        for (age, (parts, widths, colour)) in fitting.into_iter().enumerate().rev() {
            row.cut_left(SPACE - 1.0);
            let (places, faded) = (widths.map(|width| row.cut_left(width)), CHALK.mix(SLATE, 0.35));
            row.cut_left(1.0);
            if by_hand {
                let place = places[0].inset(0.0, (line.h - height) / 2.0);
                let struck = scene.moving().filter(|_| age == 0).map_or(1.0, |(_, t)| ease::out(t));
                chalk::write(painter, place, &parts[0], &parts[0], faded);
                chalk::strike(painter, place.inset(-0.5, 0.0), struck, colour);
                continue;
            }
            for ((words, place), colour) in parts.iter().zip(places).zip([faded, colour]) {
                match font {
                    Some(font) => font.draw(painter, place.centre(), words, colour),
                    None => painter.label(place.centre(), words, colour),
                }
            }
        }
    }
}

fn paint_divisor(painter: &mut Painter, area: Area, widest: &str, divisor: u64, colour: Rgb, chosen: Option<Rgb>) {
    let words = divisor.to_string();
    match chosen {
        Some(accent) if painter.is_sketch() => {
            _ = painter.chip(area.centre() - at(0.0, 0.01), &words, Ink::bold(SLATE), accent);
        }
        _ if painter.has_pixels() => {
            chosen.into_iter().for_each(|accent| chalk::circle(painter, area.inset(0.0, -0.3), accent));
            chalk::write(painter, area.inset(area.w * 0.16, area.h * 0.17), widest, &words, chosen.unwrap_or(colour));
        }
        _ => {
            // Dotted digits are an odd number of units high.
            let behind = Area { h: area.h + f32::from(area.h == 3.0 * LINE), ..area };
            chosen.into_iter().for_each(|accent| painter.fill(behind, accent));
            let widest = "8".repeat(widest.len());
            chalk::write(painter, area.inset(1.0, 0.5), &widest, &words, chosen.map_or(colour, |_| SLATE));
        }
    }
}

impl Board<Divisors> for Blackboard {
    fn lay_out(scene: &Scene<Divisors>) -> Blackboard {
        let mut room = scene.area.inset(FRAME + 1.0, FRAME);
        let earlier = room.cut_top(match room.h {
            50.0.. => 10.0,
            30.0.. if scene.output.has_pixels() => 3.0 * LINE,
            _ => LINE,
        });
        let (mut list, mut number) = (room.cut_right((room.w * LIST_SHARE).floor()), room.inset(1.0, LINE));
        let sum = number.cut_bottom(whole_lines(number.h * 0.25)).inset(0.0, 0.5);
        number = number.inset(0.0, 1.0);
        let heading = list.cut_lines(1);
        let all = divisors_of(*scene.now());
        let wide = scene.now().to_string().len() as f32 + 2.0;
        let page = ((list.w / (wide + 1.0)) as usize * (list.h / (2.0 * LINE)) as usize).max(1);
        let focus = scene.focus().and_then(|focus| all.binary_search(focus).ok()).unwrap_or(0);
        let shown: Vec<u64> = all.iter().copied().skip(focus / page * page).take(page).collect();
        let hidden = (focus / page * page, all.len() - shown.len() - focus / page * page);
        // Each row has a line under it for a hint.
        let room = Area::new(list.x, list.y + 1.0, list.w, list.h - LINE - 1.0);
        let large = Tiles::fitting(room, shown.len(), at(wide * 5.0, 12.0), wide * 3.5, 0.0);
        let small = Tiles {
            area: list,
            size: at(wide, LINE),
            pitch: at(wide + 1.0, 2.0 * LINE),
            across: ((list.w / (wide + 1.0)) as usize).max(1),
            caption: 0.0,
        };
        let tiles = if large.size.x >= wide { large } else { small };
        Blackboard { earlier, number, sum, heading, shown, hidden, tiles }
    }

    fn paint(&self, scene: &Scene<Divisors>, painter: &mut Painter) {
        painter.on_dark(|painter| self.paint_in_chalk(scene, painter, false));
    }

    fn paint_reason(&self, scene: &Scene<Divisors>, _: &Divisors, painter: &mut Painter, t: f32) {
        painter.on_dark(|painter| {
            // In cells they would run into their notes.
            self.paint_in_chalk(scene, painter, painter.has_pixels());
            painter.faded(t, |painter| {
                let parity = ["even", "odd"][(scene.now() % 2) as usize];
                art::note(painter, self.number.point(0.5, 0.0) - at(0.0, LINE), parity);
                for (place, _) in self.shown.iter().enumerate().filter(|(_, divisor)| *divisor % 2 == 1) {
                    let tile = self.tiles.tile(place);
                    let under =
                        if painter.is_sketch() { tile.centre() + at(0.0, LINE / 2.0) } else { tile.point(0.5, 1.0) };
                    art::note(painter, under, "odd");
                }
            });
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
