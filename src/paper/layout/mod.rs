//! Where things go on a page. Each part of a sheet is a column of strips, and pages are filled with those.

mod arrangement;
mod decide;
mod explain;
mod frame;
mod map;
mod opening;
mod sheet_copy;
mod strip;
mod style;

pub use arrangement::pages;
pub use frame::{PaperSize, footer};
pub use sheet_copy::{Masthead, SheetCopy};
