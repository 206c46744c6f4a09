//! The games that maths circles use to teach strategy, with an exact solver and a terminal arcade.
//!
//! The library's surface is small: open a [`Puzzle`] as the command line would, play moves, and solve it.
//!
//! ```
//! use nimcade::{Player, Puzzle};
//!
//! let mut nim = Puzzle::open("nim", &["piles=17,11,8"])?;
//! assert_eq!(nim.solve().best_moves, ["3,11,8"]);
//!
//! nim.play("17,11,1")?;
//! assert_eq!(nim.solve().winner, Some(Player::Two));
//! # Ok::<(), nimcade::Error>(())
//! ```

mod boards;
mod catalog;
mod cli;
#[cfg(test)]
mod conformance;
mod diagnostic;
mod draw;
mod engine;
mod english;
mod error;
mod games;
mod levels;
mod maths;
mod paper;
mod params;
mod play;
mod puzzle;
mod sparring;
mod store;
mod term;
mod ui;

pub use cli::run;
pub use engine::Player;
pub use error::Error;
pub use play::Solution;
pub use puzzle::Puzzle;
/// Like `Headless`, this is only for the benchmarks.
#[doc(hidden)]
pub use sparring::Sparring;
/// For this crate's own tests and benchmarks. It is not part of the public interface, and may change in any release.
#[doc(hidden)]
pub use ui::Headless;
