//! A trail of marks that grows towards the far corner.

mod board;
mod flag;
mod misere_reason;
mod paper;
mod reason;
mod rules;
mod words;

pub use board::Lawn;
pub use rules::Chase;
