//! The last hint: a short proof, whose words and pictures are both made from claims that can be checked.

mod argument;
mod backwards;
mod last_moves;
mod lemma;
mod misere;
mod nim_sum;
mod parted;
mod patterned;
mod twin_parts;
mod twins;
mod worth;
mod worth_tables;

pub use crate::boards::{Claim, Figure};
pub use argument::{Argument, Turn};
pub use last_moves::{by_looking_ahead, by_the_last_move};
#[cfg(test)]
pub use lemma::Strategy;
pub use lemma::{Aside, AsideRow, Lemma, Reason, ReasonIn};
pub use misere::by_avoiding_the_last_move;
pub use nim_sum::Pairing;
pub use parted::{Parted, Specimen, Tag};
pub use patterned::{PATTERN_STEP, by_a_pattern};
pub use twin_parts::{Twinned, by_twins, twin_tags};
pub use twins::unmatched;
pub use worth::{Beyond, by_worth};
