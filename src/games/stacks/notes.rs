//! What a reason writes on the towers: which are tall, or how many gaps each has.

use super::reason::{GAPS, gaps, is_tall};
use super::rules::Stacks;
use crate::boards::art::{self, coin};
use crate::boards::{Figure, Scene};
use crate::draw::{Area, LINE, Painter, at};
use crate::english::Noun;

/// With less width than this for each stack, its note is only a number.
const WORDY_PITCH: f32 = 10.0;

pub struct Tower {
    pub area: Area,
    pub height: u64,
}

pub struct Shelf {
    /// Those in view.
    pub towers: Vec<Tower>,
    pub room: Area,
    pub pitch: f32,
    pub thickness: f32,
}

/// In blocks, the digits on the shelf's front reach up into the line under a tower.
fn note_under(painter: &mut Painter, tower: Area, words: &str) {
    let rise = if painter.has_pixels() || painter.is_sketch() { 0.0 } else { LINE };
    art::note(painter, tower.point(0.5, 1.0) - at(0.0, rise), words);
}

impl Shelf {
    pub fn paint_notes(&self, scene: &Scene<Stacks>, painter: &mut Painter) {
        let heights = scene.now();
        let total = if scene.figure() == Figure::Values {
            self.towers
                .iter()
                .filter(|tower| tower.height > 1)
                .for_each(|tower| self.paint_gaps(scene, painter, tower));
            format!("{}: {}", GAPS.count(gaps(heights)), ["even", "odd"][(gaps(heights) % 2) as usize])
        } else {
            for tower in self.towers.iter().filter(|tower| is_tall(tower.height)) {
                note_under(painter, tower.area, if self.pitch >= 6.0 { "tall" } else { "↑" });
            }
            Noun("tall stack", "tall stacks").count(heights.iter().filter(|&&height| is_tall(height)).count() as u64)
        };
        // In the top corner that is further from the tallest tower.
        let tallest = self.towers.iter().max_by_key(|tower| tower.height);
        let side = if tallest.is_some_and(|tower| tower.area.x > self.room.centre().x) { 0.0 } else { 1.0 };
        let inside = self.room.inset(total.len() as f32 / 2.0 + 1.0, LINE);
        art::note(painter, inside.point(side, 0.0), &total);
    }

    /// A tick beside each gap, unless some of the pennies are lifted.
    fn paint_gaps(&self, scene: &Scene<Stacks>, painter: &mut Painter, &Tower { area, height }: &Tower) {
        let (hint, pen) = (painter.theme.hint, painter.pen());
        for seam in (1..height).filter(|_| self.thickness >= 2.0 * pen && scene.preview().is_none()) {
            let y = area.bottom() - seam as f32 * self.thickness - coin::lid_of(area.w) / 2.0;
            if painter.has_pixels() || painter.is_sketch() {
                painter.line(at(area.x - 2.0, y), at(area.x - 0.5, y), pen, hint);
            } else {
                painter.fill(Area::new(area.x - 2.0, (y / LINE).round() * LINE - 0.5, 2.0, 0.5), hint);
            }
        }
        let count = if self.pitch >= WORDY_PITCH { GAPS.count(height - 1) } else { (height - 1).to_string() };
        note_under(painter, area, &count);
    }
}
