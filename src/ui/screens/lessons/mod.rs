//! The screens of the lessons on Wythoff's pairs.

mod list;
mod quiz;
mod walkthrough;

pub use list::LessonList;
pub use quiz::QuizScreen;
pub use walkthrough::Walkthrough;
