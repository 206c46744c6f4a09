//! Towers of pennies, seen from the side. The top of one lifts off and lands beside it.

use super::notes::{Shelf, Tower};
use super::paper;
use super::rules::{Split, Stacks};
use crate::boards::art::coin::{self, COPPER};
use crate::boards::art::crisp::stencil_round;
use crate::boards::art::material::{BRASS, PRINT, WOOD};
use crate::boards::art::plank::plank;
use crate::boards::art::players;
use crate::boards::poses::Poses;
use crate::boards::{Arrows, Board, Scene};
use crate::draw::{Area, Brush, Dir, Ink, LINE, Painter, Point, Ramp, Rgb, at, ease};

/// With less width than this for each stack, the shelf scrolls.
const LEAST_PITCH: f32 = 5.0;
/// How far the pennies that are about to move are lifted.
const LIFT: f32 = 3.0;
/// From the foot of the towers to the shelf's front edge.
const LEDGE: f32 = 2.0;
const POSES: Poses = Poses { png: Some(10), sixel: Some(5) };

#[derive(Clone, Copy)]
pub struct Towers {
    /// Above the shelf.
    room: Area,
    /// The middle of the first stack, which may be off to the left.
    first_x: f32,
    pitch: f32,
    width: f32,
    thickness: f32,
}

impl Towers {
    fn new(scene: &Scene<Stacks>, heights: &[u64], focus: usize) -> Towers {
        let mut room = scene.area.inset(3.0, 0.0);
        let is_fine = scene.output.has_pixels();
        let front = match room.h {
            50.0.. => 8.0,
            34.0.. if is_fine => 4.0,
            38.0.. if !scene.output.is_sketch() => 6.0,
            _ => LINE,
        };
        room.cut_bottom(LEDGE + front);
        let widest = (room.h * 0.44).round().min(26.0);
        let pitch = (room.w / heights.len() as f32).floor().clamp(LEAST_PITCH, (widest * 1.5).max(LEAST_PITCH));
        let shown = ((room.w / pitch) as usize).min(heights.len());
        let first = focus.saturating_sub(shown / 2).min(heights.len() - shown);
        let first_x = room.centre().x - (shown as f32 / 2.0 + first as f32 - 0.5) * pitch;
        // A very tall tower has thin pennies, which thicken as it comes down.
        let tallest = heights.iter().copied().fold(scene.game.count.min(10), u64::max) as f32;
        let thickness = ((room.h - widest * 0.54 - LIFT - 1.0) / tallest).clamp(0.05, 4.0);
        let thickness = match thickness {
            _ if is_fine => thickness,
            3.0.. if !scene.output.is_sketch() => thickness.floor(),
            // Every penny then has a line of its own.
            1.6.. => LINE,
            1.0.. => 1.0,
            _ => thickness,
        };
        Towers { room, first_x, pitch, width: (pitch * 0.85).floor().min(widest), thickness }
    }

    fn lid(&self) -> f32 {
        coin::lid_of(self.width)
    }

    /// `count` pennies in a stack, on top of `under` others.
    fn coins(&self, stack: usize, under: u64, count: u64) -> Area {
        let tall = count as f32 * self.thickness + self.lid();
        let x = (self.first_x + stack as f32 * self.pitch - self.width / 2.0).round();
        Area::new(x, self.room.bottom() - under as f32 * self.thickness - tall, self.width, tall)
    }

    fn is_in_view(&self, stack: usize) -> bool {
        (self.room.x..self.room.right()).contains(&self.coins(stack, 0, 0).centre().x)
    }

    fn paint_shelf(&self, scene: &Scene<Stacks>, painter: &mut Painter) {
        let (area, edge) = (scene.area.inset(1.0, 0.0), self.room.bottom() + LEDGE);
        // Dotted digits are an odd number of units high, and so must the front be, to have them in its middle.
        let edge = edge - f32::from(!painter.has_pixels() && !painter.is_sketch() && area.bottom() - edge > LINE);
        let front = Area::new(area.x, edge, area.w, area.bottom() - edge);
        if painter.is_sketch() {
            painter.line(at(area.x, edge - 1.0), at(area.right() - 1.0, edge - 1.0), 1.0, painter.theme.dim);
        } else {
            let depth = edge - (self.room.bottom() - self.lid() - 1.0);
            plank(
                painter,
                Area::new(area.x, edge - depth, area.w, depth),
                0.5,
                if painter.has_pixels() { 0.6 } else { 0.3 },
            );
            plank(painter, front, 0.5, if painter.has_pixels() { 0.25 } else { 0.05 });
        }
        for (stack, &height) in scene.now().iter().enumerate().filter(|&(stack, _)| self.is_in_view(stack)) {
            let place =
                Area::around(at(self.coins(stack, 0, 0).centre().x, front.centre().y), self.pitch - 1.0, front.h);
            self.paint_count(scene, painter, place, stack, height);
        }
        for (stack, x, arrow) in [(0, area.x, "←"), (scene.now().len() - 1, area.right() - 1.0, "→")] {
            if !self.is_in_view(stack) {
                painter.write(at(x, front.y + 1.0), arrow, Ink::bold(painter.theme.gold));
            }
        }
    }

    /// On the shelf's front. A stack that can still be split has a plate, if there is room for one.
    fn paint_count(&self, scene: &Scene<Stacks>, painter: &mut Painter, place: Area, stack: usize, height: u64) {
        let (theme, widest, label) = (painter.theme, scene.game.count.to_string(), height.to_string());
        let chosen =
            scene.preview().filter(|split| split.stack == stack).map(|_| theme.wash(theme.player(scene.to_move())));
        if painter.is_sketch() {
            let mover = scene.last().filter(|last| last.mv.leaves(stack));
            let label = mover.map_or(label.clone(), |last| players::bracketed(last.by, &label));
            return painter.label(place.centre(), &label, Ink::bold(chosen.unwrap_or(theme.text)));
        }
        if !painter.has_pixels() || place.h <= LINE {
            let colour = chosen.unwrap_or(if height <= 2 { WOOD.shine } else { Rgb::WHITE });
            return painter.large_as(place.inset(0.0, 0.5), &widest, &label, colour);
        }
        let plate = Area::around(place.centre(), place.w.min(place.h * 1.6), place.h * 0.76);
        if height > 2 {
            let metal = chosen.map_or(BRASS, Ramp::of);
            painter.round_rect(plate.shifted(at(0.1, 0.2)), plate.h * 0.2, WOOD.deep);
            painter.round_rect(plate, plate.h * 0.2, Brush::down(plate, metal.lit(0.92), metal.lit(0.5)));
        }
        painter.large_as(
            plate.inset(0.3, plate.h * 0.18),
            &widest,
            &label,
            if height > 2 { PRINT } else { WOOD.shine },
        );
    }

    /// A shadow, or under the two stacks that the last move left, a mat in the mover's colour.
    fn paint_footing(&self, scene: &Scene<Stacks>, painter: &mut Painter, stack: usize) {
        let (foot, mover) = (self.coins(stack, 0, 0), scene.last().filter(|last| last.mv.leaves(stack)));
        if let Some(last) = mover.filter(|_| !painter.is_sketch()) {
            let rim = ((self.pitch - self.width) / 2.0).min(1.5);
            let (mat, colour) = (foot.inset(-rim, -1.0), painter.theme.player(last.by));
            if painter.has_pixels() {
                painter.ellipse(mat, colour);
            } else {
                stencil_round(painter, mat, |point| (point.length() <= 1.0).then_some(colour));
            }
        }
        if painter.has_pixels() {
            painter.shadow(foot.inset(-foot.w * 0.14, -foot.h * 0.14).shifted(at(foot.w * 0.1, 0.3)));
        }
    }

    /// The pennies that are about to move hover over the rest, with their number beside them.
    fn paint_lifted(&self, painter: &mut Painter, split: &Split, accent: Rgb) {
        let aside = (self.width / 6.0).floor().min(self.pitch - self.width);
        let rise = match painter.has_pixels() {
            true => LIFT + self.lid() * 0.2,
            false => 2.0 * LINE,
        };
        let top = self.coins(split.stack, split.height - split.lifted, split.lifted).shifted(at(aside, -rise));
        let (lifted, page) = (split.lifted.to_string(), painter.theme.page);
        let metal = if painter.has_pixels() { COPPER } else { Ramp::of(accent) };
        if painter.has_pixels() {
            let lid = Area { h: self.lid(), ..top };
            let wall = Area { y: lid.centre().y, h: top.h - lid.h, ..top };
            for (by, alpha) in [(1.1, 0.15), (0.8, 0.25), (0.5, 1.0)] {
                painter.faded(alpha, |painter| {
                    painter.ellipse(lid.inset(-by, -by), accent);
                    painter.fill(wall.inset(-by, 0.0), accent);
                    painter.ellipse(lid.shifted(at(0.0, wall.h)).inset(-by, -by), accent);
                });
            }
        }
        coin::tower(painter, top, split.lifted as usize, self.thickness, &metal);
        let lid = top.point(0.5, 0.0) + at(0.0, self.lid() / 2.0);
        match painter.font(&lifted, self.width * 0.6, self.lid() * 0.5) {
            Some(font) => font.draw(painter, lid, &lifted, PRINT),
            None => _ = painter.chip(lid - at(0.0, LINE / 2.0), &lifted, Ink::bold(page), accent),
        }
    }
}

impl Split {
    /// Whether this stack is one of the two that it makes.
    fn leaves(&self, stack: usize) -> bool {
        (self.stack..=self.stack + 1).contains(&stack)
    }
}

fn paint_tower(painter: &mut Painter, area: Area, count: u64, thickness: f32) {
    coin::tower(painter, area, count as usize, thickness, &COPPER);
}

impl Board<Stacks> for Towers {
    fn lay_out(scene: &Scene<Stacks>) -> Towers {
        let last = scene.last().map_or(0, |last| last.mv.stack);
        Towers::new(
            scene,
            scene.now(),
            scene.focus().filter(|_| scene.moving().is_none()).map_or(last, |split| split.stack),
        )
    }

    fn paint(&self, scene: &Scene<Stacks>, painter: &mut Painter) {
        self.paint_shelf(scene, painter);
        if let Some((last, t)) = scene.moving() {
            let t = POSES.hold(scene.output, t, 1);
            let (split, earlier, slid) = (last.mv, Towers::new(scene, last.before, last.mv.stack), ease::smooth(t));
            for (stack, &height) in last.after.iter().enumerate() {
                let is_lifted = stack == split.stack + 1;
                let under = if is_lifted { split.height - height } else { 0 };
                let from = earlier.coins(stack - usize::from(stack > split.stack), under, height);
                let to = self.coins(stack, 0, height);
                let mut area = from.towards(to, if is_lifted { t.powi(3) } else { slid });
                area.x = ease::lerp(from.x, to.x, if is_lifted { ease::out(t) } else { slid });
                area.y -= if is_lifted { 4.0 * ease::arc(t) } else { 0.0 };
                paint_tower(painter, area, height, ease::lerp(earlier.thickness, self.thickness, slid));
            }
            return;
        }
        let in_view = || scene.now().iter().enumerate().filter(|&(stack, _)| self.is_in_view(stack));
        in_view().for_each(|(stack, _)| self.paint_footing(scene, painter, stack));
        for (stack, &height) in in_view() {
            let left = height - scene.preview().filter(|split| split.stack == stack).map_or(0, |split| split.lifted);
            paint_tower(painter, self.coins(stack, 0, left), left, self.thickness);
        }
        if let Some(split) = scene.preview().filter(|split| self.is_in_view(split.stack)) {
            self.paint_lifted(painter, split, painter.theme.player(scene.to_move()));
        }
    }

    fn paint_reason(&self, scene: &Scene<Stacks>, _: &Stacks, painter: &mut Painter, t: f32) {
        self.paint(scene, painter);
        let in_view = scene.now().iter().enumerate().filter(|&(stack, _)| self.is_in_view(stack));
        let towers: Vec<_> =
            in_view.map(|(stack, &height)| Tower { area: self.coins(stack, 0, height), height }).collect();
        let shelf = Shelf { towers, room: self.room, pitch: self.pitch, thickness: self.thickness };
        painter.faded(t, |painter| shelf.paint_notes(scene, painter));
    }

    fn print(scene: &Scene<Stacks>, painter: &mut Painter) {
        paper::print(painter, scene.area, scene.now(), scene.usage());
    }

    fn paper_room(scene: &Scene<Stacks>) -> Point {
        paper::room(scene.now(), scene.usage())
    }

    fn paper_advice(scene: &Scene<Stacks>) -> String {
        paper::advice(scene.now()).into()
    }

    fn arrows(&self, _: &Scene<Stacks>) -> Arrows {
        Arrows::Lanes { more: Dir::Down, lane: "stack", amount: "where to split" }
    }

    /// The lowest penny that is lifted.
    fn spot(&self, _: &Scene<Stacks>, split: &Split) -> Option<Area> {
        let coin = self.coins(split.stack, split.height - split.lifted, 1);
        self.is_in_view(split.stack).then(|| Area {
            y: coin.bottom() - self.thickness - 1.0,
            h: self.thickness,
            ..coin
        })
    }

    fn hit(&self, scene: &Scene<Stacks>, pointer: Point) -> Option<Split> {
        let stack = usize::try_from(((pointer.x - self.first_x) / self.pitch).round() as i64).ok()?;
        let height = *scene.now().get(stack).filter(|_| self.is_in_view(stack))?;
        let under = ((self.room.bottom() - 1.0 - pointer.y) / self.thickness) as u64;
        let lifted = height.saturating_sub(under.max(1)).max(1);
        (self.coins(stack, 0, height).distance_to(pointer) <= 5.0).then_some(Split { stack, height, lifted })
    }
}
