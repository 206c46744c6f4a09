//! The [`Painter`] that boards draw with, and what stands behind it.
//!
//! A painter leaves marks on a frame's [`Canvas`]. The [`Developer`] then turns those that have changed into pixels,
//! and either hands them on or fits block characters to them. On paper, [`pdf`] writes the marks as they are.

mod brush;
mod canvas;
mod cells;
mod colour;
mod coverage;
mod developer;
pub mod ease;
mod figure;
mod fit;
mod font;
mod geometry;
mod glyphs;
mod labels;
mod lettering;
mod letters;
mod line_art;
mod mark;
mod outline;
mod output;
mod painter;
mod palette;
mod patch;
pub mod pdf;
mod raster;
mod reduce;
mod shader;
mod signs;
mod sketch;
mod sprite;
pub mod text;
mod theme;

pub use brush::Brush;
pub use canvas::Canvas;
pub use colour::{Paint, Pixel, Ramp, Rgb};
pub use developer::{Change, Developer, TILE};
pub use fit::is_block;
#[cfg(test)]
pub use fit::is_inked;
pub use font::Font;
pub use geometry::{Area, Dir, LINE, Point, at};
pub use lettering::{FontWeight, Lettering};
pub use line_art::{Align, Nib};
pub use output::{Charset, Depth, Graphics, Output, Protocol};
pub use painter::Painter;
pub use sprite::Sprite;
pub use text::Ink;
pub use theme::Theme;

/// A fixed, well-scattered number from 0 to 1 for each seed: the variety in stones and sparks.
pub fn scatter(seed: u64) -> f32 {
    fastrand::Rng::with_seed(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15)).f32()
}
