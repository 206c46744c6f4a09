//! Paper: pages of vectors and real text, written as a PDF. Lengths are in millimetres, from a page's top left.

mod document;
mod fonts;
#[cfg(test)]
mod inspection;
mod page;
mod stream;
#[cfg(test)]
mod tests;
mod toner;

pub use document::{Pdf, is_ours};
pub use page::PdfPage;
