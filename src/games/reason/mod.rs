//! The last hint: a short proof, whose words and pictures are both made from claims that can be checked.

mod argument;
mod backwards;
mod lemma;

pub use crate::boards::{Claim, Figure};
pub use argument::{Argument, Turn};
pub use lemma::{Aside, AsideRow, Lemma, Reason, ReasonIn, Strategy};
