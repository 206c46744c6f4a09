//! The plane of Wythoff's game, to be browsed at any place and zoom.

mod axes;
mod camera;
mod ground;
mod heat;
mod keys;
mod layers;
mod lit;
pub mod moves;
mod numeral;
mod panel;
pub mod plot;
mod screen;
mod struck;
mod sweep;
#[cfg(test)]
mod tests;
pub mod viewport;
mod widget;
mod zoom;

pub use numeral::Numeral;
pub use screen::Explorer;
pub use sweep::Sweep;
pub use widget::{Plot, PlotAreas, poster};
pub use zoom::round_numbers;
