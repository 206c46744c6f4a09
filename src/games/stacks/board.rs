//! Towers of pennies, seen from the side. The top of one lifts off and lands beside it.

use super::rules::{Split, Stacks};
use crate::boards::art::coin::{self, COPPER};
use crate::boards::{Arrows, Board, Scene, art};
use crate::draw::{Area, Dir, Ink, LINE, Painter, Point, Ramp, Rgb, at, ease};
use crate::english::Noun;

const SHELF: Ramp = Ramp::hex([0x35200f, 0x5c3a1e, 0x835631, 0xb98a55]);

/// With less width than this for each stack, the shelf scrolls.
const LEAST_PITCH: f32 = 5.0;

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
        room.cut_bottom(if room.h >= 50.0 { 10.0 } else { 4.0 });
        let widest = (room.h * 0.48).round().min(28.0);
        let pitch = (room.w / heights.len() as f32).floor().clamp(LEAST_PITCH, (widest * 1.5).max(LEAST_PITCH));
        let shown = ((room.w / pitch) as usize).min(heights.len());
        let first = focus.saturating_sub(shown / 2).min(heights.len() - shown);
        let first_x = room.centre().x - (shown as f32 / 2.0 + first as f32 - 0.5) * pitch;
        // A very tall tower has thin pennies, which thicken as it comes down.
        let tallest = heights.iter().copied().fold(scene.game.count.min(10), u64::max) as f32;
        let thickness = ((room.h - widest * 0.54 - 4.0) / tallest).clamp(0.05, 5.0);
        let thickness = if thickness >= 2.0 { thickness.floor() } else { thickness };
        Towers { room, first_x, pitch, width: (pitch * 0.85).floor().min(widest), thickness }
    }

    fn lid(&self) -> f32 {
        (self.width * 0.42).round().max(2.0)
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
        let (area, floor) = (scene.area.inset(1.0, 0.0), self.room.bottom());
        painter.round_rect(
            Area::new(area.x, floor - self.lid() - 1.0, area.w, self.lid() + 3.0),
            1.0,
            if painter.has_few_colours() { SHELF.deep } else { SHELF.base },
        );
        let front = Area::new(area.x, floor + 2.0, area.w, area.bottom() - floor - 2.0);
        painter.fill(front, SHELF.deep);
        painter.fill(Area { y: floor + 1.0, h: 1.0, ..front }, SHELF.shine);
        let chosen = scene.preview().map(|split| split.stack);
        for (stack, height) in scene.now().iter().enumerate().filter(|&(stack, _)| self.is_in_view(stack)) {
            let colour = match height {
                _ if chosen == Some(stack) => painter.theme.player(scene.to_move()),
                ..=2 => SHELF.shine,
                _ => Rgb::WHITE,
            };
            let label =
                Area::around(at(self.coins(stack, 0, 0).centre().x, front.centre().y), self.pitch - 1.0, front.h - 1.0);
            painter.large_as(label, &scene.game.count.to_string(), &height.to_string(), colour);
        }
        for (stack, x, arrow) in [(0, area.x, "←"), (scene.now().len() - 1, area.right() - 1.0, "→")] {
            if !self.is_in_view(stack) {
                painter.write(at(x, front.y), arrow, Ink::bold(painter.theme.gold));
            }
        }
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
        let accent = painter.theme.player(scene.to_move());
        for (stack, &height) in scene.now().iter().enumerate().filter(|&(stack, _)| self.is_in_view(stack)) {
            let foot = self.coins(stack, 0, 0);
            match scene.last().filter(|last| (last.mv.stack..=last.mv.stack + 1).contains(&stack)) {
                Some(last) => painter.ellipse(foot.inset(-1.5, -1.0), painter.theme.player(last.by).alpha(0.8)),
                None => painter.shadow(foot.inset(-1.5, -0.5).shifted(at(1.0, 0.0))),
            }
            let lifted = scene.preview().filter(|split| split.stack == stack).map_or(0, |split| split.lifted);
            paint_tower(painter, self.coins(stack, 0, height - lifted), height - lifted, self.thickness);
            if lifted > 0 {
                let top = self
                    .coins(stack, height - lifted, lifted)
                    .shifted(at((self.width / 6.0).floor(), -3.0 - (self.lid() * 0.3).floor()));
                painter.round_rect(top.inset(-1.0, -1.0), self.lid() * 0.8, accent);
                paint_tower(painter, top, lifted, self.thickness);
                painter.chip(
                    top.point(0.5, 0.0) + at(0.0, LINE / 2.0),
                    &lifted.to_string(),
                    Ink::bold(painter.theme.page),
                    accent,
                );
            }
        }
    }

    fn paint_reason(&self, scene: &Scene<Stacks>, _: &Stacks, painter: &mut Painter, t: f32) {
        self.paint(scene, painter);
        painter.faded(t, |painter| {
            for (stack, &height) in
                scene.now().iter().enumerate().filter(|&(stack, height)| self.is_in_view(stack) && *height > 1)
            {
                let tower = self.coins(stack, 0, height);
                for seam in (1..height).filter(|_| self.thickness >= 2.0) {
                    let y = tower.bottom() - seam as f32 * self.thickness - self.lid() / 2.0;
                    painter.fill(Area::new(tower.x - 1.0, y, tower.w * 0.3, 1.0), painter.theme.hint);
                }
                let splits = if self.pitch >= 12.0 {
                    Noun("split", "splits").count(height - 1)
                } else {
                    (height - 1).to_string()
                };
                art::note(painter, tower.point(0.5, 0.0) + at(0.0, LINE / 2.0), &splits);
            }
        });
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
