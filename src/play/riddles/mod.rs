//! The puzzles that the solver sets. In the code each is a `Riddle`, since `Puzzle` is the library's door to a game.

mod attempt;
mod daily;
mod day;
mod dice;
mod grade;
mod logbook;
mod riddle;
mod setter;
mod sitting;
#[cfg(test)]
mod tests;

pub use attempt::Attempt;
pub use daily::{DAILY, five_of};
pub use day::Day;
pub use dice::Dice;
pub use grade::Grade;
pub use logbook::Logbook;
pub use riddle::Ask;
#[cfg(test)]
pub use riddle::Riddle;
pub use setter::Setter;
pub use sitting::{Daily, Mode, Rush, Sitting};
