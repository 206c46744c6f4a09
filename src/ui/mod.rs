//! The full-screen arcade, on ratatui: keys become actions, and state becomes cells. Only the event loop reads the
//! clock; all else is given the time as a value.

mod app;
mod context;
mod display;
mod event_loop;
mod headless;
mod keys;
mod look;
#[cfg(test)]
mod pixel_tests;
mod route;
mod screen;
mod screens;
mod time;
mod widgets;
mod worker;

pub use context::Context;
pub use event_loop::{run, today};
pub use headless::Headless;
pub use route::Route;
