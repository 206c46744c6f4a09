//! "Who is playing?": a card for each player, and the ways to add, rename and remove one.

mod card;
mod chooser;
mod dialog;
mod grid;
mod keys;
mod screen;

pub use card::render_preview;
pub use screen::PlayersScreen;
