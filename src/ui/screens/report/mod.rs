//! The teacher's report: children against levels, and each child's words and games.

mod marks;
mod matrix;
mod reader;
mod screen;
mod summary;
mod tile;
mod work_page;

pub use screen::ReportScreen;
