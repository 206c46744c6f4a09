//! The board for every game of marks: chessmen, tiles, a trail, or noughts and crosses.

mod figures;
mod legend;
mod marks_board;
mod paper;
mod pieces;
mod pointing;
mod squares;
mod stage;
mod tiles;
mod twins;

pub use marks_board::MarksBoard;
