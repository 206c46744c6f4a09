//! The map beside the board.

mod pane;
mod panel;
mod sheet;
mod tile;

pub use pane::MapPane;
pub use panel::MapAction;
