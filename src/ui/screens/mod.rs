//! One file or folder for each screen.

mod change_rules;
mod course;
mod explorer;
mod gallery;
mod hand_in;
mod help;
mod lessons;
mod menu;
mod notebook;
mod open;
mod play;
mod players;
mod print;
mod puzzles;
mod report;
mod series_result;
mod set_up;
mod settings;
mod twins;
mod value_plot;
mod workshop;

pub use help::Help;
pub use menu::Menu;
pub use open::open;
