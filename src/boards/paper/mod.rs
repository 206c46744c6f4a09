//! What boards share on paper, where they are drawn in millimetres, in black line on white.

mod games;
mod icon;
mod logbook;
mod number_track;
mod plaques;
mod printed_piles;
mod usage;

pub use games::{games_room, print_games, print_games_abreast};
pub use icon::Icon;
pub use logbook::Logbook;
pub use number_track::NumberTrack;
pub use plaques::{plaques_room, print_plaques};
pub use printed_piles::{PrintedPile, PrintedPiles};
pub use usage::{PENNY_PLACE, PaperUse};
