//! The plane of Wythoff's game, to be browsed at any place and zoom.

mod heat;
mod layers;
mod panel;
pub mod plot;
mod screen;
mod sweep;
pub mod viewport;
mod widget;

pub use screen::Explorer;
pub use sweep::Sweep;
pub use widget::{Plot, PlotAreas, poster};
