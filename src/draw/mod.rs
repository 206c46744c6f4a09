//! The [`Painter`] that boards draw with, and what stands behind it.

mod cells;
mod colour;
pub mod ease;
mod font;
mod geometry;
mod half_blocks;
mod output;
mod painter;
mod palette;
mod reduce;
mod sprite;
mod surface;
pub mod text;
mod theme;

pub use colour::{Paint, Ramp, Rgb};
pub use font::Font;
pub use geometry::{Area, Dir, LINE, Point, at};
pub use half_blocks::paint_cells;
pub use output::{Charset, Depth, Output};
pub use painter::Painter;
pub use sprite::Sprite;
pub use text::Ink;
pub use theme::Theme;

/// A fixed, well-scattered number from 0 to 1 for each seed: the variety in stones and sparks.
pub fn scatter(seed: u64) -> f32 {
    fastrand::Rng::with_seed(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15)).f32()
}
