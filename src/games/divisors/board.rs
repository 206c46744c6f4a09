//! A chalkboard: the number, its divisors, and the earlier numbers struck out.

use super::paper;
use super::rules::{Divisors, divisors_of};
use crate::boards::art::blackboard::{self, FRAME};
use crate::boards::art::chalk_trail::{self, Entry};
use crate::boards::art::material::{CHALK, SLATE};
use crate::boards::art::{chalk, numerals};
use crate::boards::tiles::{Tiles, whole_lines};
use crate::boards::{Arrows, Board, Scene, art};
use crate::draw::{Area, Dir, Ink, LINE, Painter, Point, Rgb, at, ease};

/// Of the slate's width.
const LIST_SHARE: f32 = 0.6;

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
        let earlier = scene.played().rev().map(|step| Entry {
            was: step.before.to_string(),
            change: format!("-{}", step.mv),
            by: step.by,
        });
        chalk_trail::paint(painter, self.earlier, earlier, scene.moving().map_or(1.0, |(_, t)| t));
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

    fn print(scene: &Scene<Divisors>, painter: &mut Painter) {
        paper::print(scene, painter);
    }

    fn paper_room(scene: &Scene<Divisors>) -> Point {
        paper::room(scene)
    }

    fn paper_advice(_: &Scene<Divisors>) -> String {
        "After each move, write down what you subtracted, and the new number.".into()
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
