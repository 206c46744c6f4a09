//! What screens are made of: ratatui's stock widgets in our look, and pictures.

mod buttons;
mod column;
mod editor;
mod field;
mod footer;
mod panel;
mod picture;
mod portrait;
mod showcase;
mod tally;
mod twins;
mod words;
mod zones;

pub use buttons::{Button, Choices, form_label};
pub use column::Column;
pub use editor::{Editor, EditorCommand, Markup};
pub use field::{Edit, TextField};
pub use footer::Footer;
pub use panel::{Panel, ProgressBar, Speech, fill, scrollbar, veil};
pub use picture::{BoardPicture, Picture, large};
pub use portrait::Portrait;
pub use showcase::Showcase;
pub use tally::{stars_span, tally_bar};
pub use twins::{TwinAreas, TwinsPicture};
pub use words::{Breadcrumb, Label, Prose, bold, span};
pub use zones::{Zones, scrolled};
