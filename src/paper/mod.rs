//! Worksheets. `content` says what is on a page, and `layout` where it goes.

mod content;
mod layout;
mod missing;
mod print_job;
#[cfg(test)]
mod tests;

pub use layout::PaperSize;
pub use print_job::{Handout, PrintJob};
