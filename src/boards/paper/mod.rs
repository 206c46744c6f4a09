//! What boards share on paper, where they are drawn in millimetres, in black line on white.

mod caption;
mod chalked;
mod games;
mod icon;
mod logbook;
mod number_track;
mod pencilled;
mod plaques;
mod printed_piles;
mod tile_row;
mod usage;

pub use caption::{captioned_room, print_caption, whose_turn};
pub use chalked::print_chalked;
pub use games::{games_room, print_games, print_games_abreast};
pub use icon::Icon;
pub use logbook::Logbook;
pub use number_track::NumberTrack;
pub use pencilled::Pencilled;
pub use plaques::{plaques_room, print_plaques};
pub use printed_piles::{PrintedPile, PrintedPiles};
pub use tile_row::TileRow;
pub use usage::{PENNY_PLACE, PaperUse};
