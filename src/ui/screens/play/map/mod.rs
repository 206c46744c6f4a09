//! The map beside the board.

mod keys;
mod pane;
mod panel;
mod rule_line;
mod sheet;
mod tile;

pub use keys::MapAction;
pub use pane::MapPane;
pub use sheet::{Sheet, Sight};
