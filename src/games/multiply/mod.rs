//! A number that is multiplied until it passes a limit.

mod board;
mod gauge;
mod liquid;
mod paper;
mod reason;
mod rules;
mod words;

pub use board::Thermometer;
pub use rules::Multiply;
