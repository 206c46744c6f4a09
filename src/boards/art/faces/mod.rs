//! The four opponents' portraits: a chick, a fox, an owl and a dragon.

mod busts;
mod colours;
mod features;
mod mood;
mod portraits;
mod sketches;
mod sprites;

pub use colours::backdrop;
pub use mood::Mood;

use crate::draw::{Area, Painter};
use crate::engine::Skill;

/// The sides of the squares, in units, that a portrait is drawn for in cells.
pub const SMALL: u16 = 12;
pub const LARGE: u16 = 20;

/// Stands in the middle of the area's bottom edge.
pub fn paint(painter: &mut Painter, area: Area, skill: Skill, mood: Mood) {
    let side = area.w.min(area.h);
    let is_large = side >= f32::from(LARGE);
    painter.clipped(area, |painter| {
        if painter.is_sketch() {
            sketches::paint(painter, area, skill, mood, is_large);
        } else if painter.has_pixels() {
            portraits::paint(painter, area, skill, mood);
        } else {
            sprites::paint(painter, area, skill, mood, is_large);
        }
    });
}
