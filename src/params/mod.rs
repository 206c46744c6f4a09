//! The params that a game declares, and their values. Level files, the command line and forms all give a value as
//! text, so it is read in this one place.

mod number;
mod param;
mod value;
mod values;

pub use crate::maths::HUGE;
pub use number::{COMMA_STARTS_A_PILE, limit, padded_group, whole_number};
pub use param::{BadValue, Effect, Kind, LAST, Param, RANDOM, Repeats};
pub use value::Value;
pub use values::{Changes, Values};
