//! The command line: one file for each command.

mod arcade;
mod check;
mod course;
mod failure;
mod guess;
mod hand_in;
mod levels;
mod look;
mod meter;
mod play;
mod players;
mod print;
mod program;
mod puzzle;
mod report;
mod report_rows;
mod shell;
mod solve;
mod table;
mod vary;
mod wythoff;

pub use program::run;
