//! Today's five, Rush and practice: the puzzle on its board, and the cards that come before and after.

mod badges;
mod cards;
mod countdown;
mod dashboard;
mod keys;
mod lobby;
mod screen;

pub use badges::sign;
pub use cards::render_preview;
pub use lobby::Lobby;
pub use screen::PuzzleScreen;
