//! Handing in: what the teacher will get, and then where the file is.

mod envelope;
mod screen;

pub use screen::HandInScreen;
