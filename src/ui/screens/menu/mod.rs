//! The arcade's front page: the games by family, and beside them the chosen one's board and rules.

mod list;
mod preview;
mod rows;
mod screen;
mod standing;
mod tabs;
mod title;

pub use screen::Menu;
