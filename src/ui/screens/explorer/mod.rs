//! The plane of Wythoff's game, to be browsed at any place and zoom.

mod axes;
mod camera;
mod framing;
mod ground;
mod guessing;
mod heading;
mod heat;
mod keys;
mod layers;
mod legend;
mod lit;
pub mod moves;
mod numeral;
mod one_value;
mod panel;
pub mod plot;
mod screen;
mod side;
mod struck;
mod sweep;
#[cfg(test)]
mod tests;
pub mod viewport;
mod widget;
mod working;
mod zoom;

pub use numeral::Numeral;
pub use screen::Explorer;
pub use struck::paint_struck;
pub use sweep::Sweep;
pub use widget::{Plot, PlotAreas, poster, unsolved_poster};
pub use zoom::round_numbers;
