//! A chequered board seen from the player's chair, which scrolls if it cannot all be shown.

mod ground;
mod layout;
mod marks;
mod placard;
mod printed;

pub use ground::{CHESSBOARD, LAWN, SLATE, on_board};
pub use layout::{Grid, GridSquare, place};
pub use printed::{Paving, PrintedGrid, SquareNames};
