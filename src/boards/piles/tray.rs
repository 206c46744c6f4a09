//! Where a player keeps the pennies taken: a tower on a dish.

use crate::boards::art::coin::{self, COPPER};
use crate::boards::art::crisp::patch;
use crate::draw::{Area, Brush, Ink, LINE, Painter, Ramp, Rgb, at, text};
use crate::english::grouped;

pub struct Tray {
    area: Area,
    /// Where the tower may stand.
    floor: Area,
    thickness: f32,
}

impl Tray {
    pub fn new(area: Area, has_pixels: bool) -> Tray {
        let mut floor = area.inset(if has_pixels { area.w * 0.14 } else { 1.0 }, 0.0);
        floor.cut_lines(2);
        floor.cut_bottom(if has_pixels { LINE + area.w * 0.17 } else { 2.0 * LINE });
        let thickness = if has_pixels { floor.w * 0.15 } else { (floor.w / 8.0).ceil() };
        Tray { area, floor, thickness }
    }

    /// How many of them the tower has room for.
    fn shown(&self, held: u64) -> u64 {
        held.min(((self.floor.h - coin::lid_of(self.floor.w)) / self.thickness).max(1.0) as u64)
    }

    /// Where a penny lands that joins this many.
    pub fn place(&self, held: u64) -> Area {
        let (floor, lid) = (self.floor, coin::lid_of(self.floor.w));
        Area::new(floor.x, floor.bottom() - lid - (self.shown(held) + 1) as f32 * self.thickness, floor.w, lid + 0.5)
    }

    pub fn paint(&self, painter: &mut Painter, name: &str, held: u64, colour: Rgb) {
        let (area, ink) = (self.area, Ink::bold(colour));
        self.paint_dish(painter, colour);
        let thickness = if painter.is_sketch() && self.shown(held) < 5 { LINE } else { self.thickness };
        coin::tower(painter, self.floor, self.shown(held) as usize, thickness, &COPPER);
        if held > 0 {
            let top = self.floor.bottom() - coin::lid_of(self.floor.w) - self.shown(held) as f32 * thickness;
            painter.label(at(area.centre().x, top - LINE), &grouped(held), ink);
        }
        painter.label(area.point(0.5, 1.0) - at(0.0, LINE / 2.0), &text::fitted(name, area.letters()), ink);
    }

    fn paint_dish(&self, painter: &mut Painter, colour: Rgb) {
        let (glaze, foot, wide) = (Ramp::of(colour), self.floor.point(0.5, 1.0), self.area.w);
        if painter.is_sketch() {
            return painter.label(foot, &format!("\\{}/", "_".repeat(self.floor.letters())), colour);
        }
        if !painter.has_pixels() {
            painter.fill(Area::new(self.area.x, foot.y, wide, 1.0), glaze.base);
            return patch(painter, Area::new(self.floor.x, foot.y + 1.0, self.floor.w, 1.0), glaze.shade);
        }
        let dish = Area::around(foot - at(0.0, wide * 0.15), wide, wide * 0.48);
        painter.shadow(dish.shifted(at(0.04, 0.1) * wide));
        painter.ellipse(dish.shifted(at(0.0, wide * 0.05)), glaze.lit(0.15));
        painter.ellipse(dish, Brush::down(dish, glaze.lit(0.85), glaze.lit(0.55)));
        let well = dish.inset(wide * 0.08, wide * 0.05);
        painter.ellipse(well, Brush::down(well, glaze.deep, glaze.lit(0.45)));
    }
}
