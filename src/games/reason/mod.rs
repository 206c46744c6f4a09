//! The last hint: a short proof, whose words and pictures are both made from claims that can be checked.

mod argument;
mod backwards;
mod last_moves;
mod lemma;
mod parted;
mod twin_parts;
mod worth;
mod worth_tables;

pub use crate::boards::{Claim, Figure};
pub use argument::{Argument, Turn};
pub use last_moves::{by_looking_ahead, by_the_last_move};
pub use lemma::{Aside, AsideRow, Lemma, Reason, ReasonIn, Strategy};
pub use parted::{Parted, Specimen, Tag};
pub use twin_parts::{Twinned, by_twins, twin_tags, unmatched};
pub use worth::{Beyond, by_worth};
