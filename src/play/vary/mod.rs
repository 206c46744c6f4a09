//! "For which n?": who wins as one whole-number key of a game changes.

mod key;
#[cfg(test)]
mod tests;
mod winners;

pub use key::Vary;
pub use winners::{Unvaried, Winners};
