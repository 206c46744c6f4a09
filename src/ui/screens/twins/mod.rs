//! A sandbox in which one game is played on two boards. It earns no stars, and is never saved.

mod areas;
mod keys;
mod screen;
mod table;
mod words;

pub use screen::TwinsScreen;
