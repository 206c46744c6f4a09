//! A chequered board seen from the player's chair, which scrolls if it cannot all be shown.

mod card;
mod ground;
mod layout;
mod marks;

pub use ground::{LAWN, WOOD, on_board};
pub use layout::{Grid, GridSquare, place};
