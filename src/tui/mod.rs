//! The full-screen arcade. Only the event loop reads the clock; all else is given the time as a value.

mod app;
mod bout;
mod escapes;
mod event_loop;
mod headless;
mod input;
mod keeping;
mod screen;
mod screens;
mod seats;
mod style;
mod terminal;
mod widgets;
mod worker;

pub use app::Opening;
pub use event_loop::run;
pub use headless::Headless;
pub use screens::explorer::parse_position;
pub use seats::Seats;
pub use style::Style;

/// How long the program has been running.
type Time = std::time::Duration;
