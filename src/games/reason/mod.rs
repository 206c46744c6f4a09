//! The last hint: a short proof, whose words and pictures are both made from claims that can be checked.

mod argument;
mod backwards;
mod lemma;
mod nim_sum;
mod twins;

pub use crate::boards::{Claim, Figure};
pub use argument::{Argument, Turn};
#[cfg(test)]
pub use lemma::Strategy;
pub use lemma::{Aside, AsideRow, Lemma, Reason, ReasonIn};
pub use nim_sum::Pairing;
pub use twins::unmatched;
