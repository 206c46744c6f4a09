//! The screens of the lessons on Wythoff's pairs.

mod answer;
mod list;
mod pages;
mod quiz;
mod walkthrough;

pub use list::LessonList;
pub use quiz::QuizScreen;
pub use walkthrough::Walkthrough;
