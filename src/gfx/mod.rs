//! A small RGB canvas with text on top. A terminal cell is one pixel wide and two tall, so pixels are about square.

mod blit;
mod canvas;
mod colour;
pub mod ease;
mod font;
mod geometry;
mod palette;
mod shapes;
mod sprite;
pub mod text;
mod theme;

pub use blit::{Charset, Depth, Output};
pub use canvas::Canvas;
pub use colour::{Paint, Ramp, Rgb};
pub use font::Font;
pub use geometry::{Area, Dir, Point, at};
pub use sprite::Sprite;
pub use text::Ink;
pub use theme::Theme;

/// A fixed, well-scattered number from 0 to 1 for each seed: the variety in stones and sparks.
pub fn scatter(seed: u64) -> f32 {
    fastrand::Rng::with_seed(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15)).f32()
}
