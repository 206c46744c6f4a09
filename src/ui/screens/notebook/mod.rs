//! A level's page of the notebook: the rule, who should start, and why it works.

mod form;
mod keeping;
mod keys;
mod paper;
mod remarks;
mod render;
mod screen;

pub use screen::Notebook;
