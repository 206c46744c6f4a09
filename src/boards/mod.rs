//! What the games' boards share. Boards keep no state. Each frame lays one out afresh from a [`Scene`], so resizing,
//! undo and animation cannot disagree.

mod any;
pub mod art;
mod board;
mod evidence;
pub mod glide;
pub mod grid;
pub mod keypad;
pub mod paper;
mod piece;
pub mod piles;
#[cfg_attr(not(test), allow(dead_code, reason = "it is how a new game starts, and the released ones have outgrown it"))]
pub mod plain;
pub mod poses;
pub mod printed_glide;
mod scene;
pub mod tiles;
mod view;

pub use any::{AnyBoard, Explains, Switch, erase};
pub use art::felt;
pub use board::{Arrows, Board};
pub use evidence::{Claim, Evidence, Figure};
pub use paper::PaperUse;
pub use piece::Piece;
pub use scene::{Played, Scene};
pub use view::View;
