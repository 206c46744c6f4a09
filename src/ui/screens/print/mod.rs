//! Worksheets from the arcade.

mod form;
mod screen;

pub use screen::PrintScreen;
