//! One pack by itself: its note, its levels in order with what has been done at each, and the chosen one's board.

mod banner;
mod preview;
mod screen;
mod trail;

pub use preview::render_preview;
pub use screen::CourseScreen;
