//! Several lines of text that are being typed.
//!
//! ratatui-textarea is not used for this. It cannot colour or underline a part of a line, it wraps in the middle of
//! `->` and with no indent, its cursor moves by code points, and it undoes one letter at a time.

mod commands;
mod input;
mod rows;
#[cfg(test)]
mod tests;
mod text;
mod view;

pub use commands::EditorCommand;
pub use input::Editor;
pub use view::Markup;
