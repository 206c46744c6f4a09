//! What every game shares: its rules as a trait, the exhaustive solver, the computer player and a game's history.

mod any;
mod history;
mod nimber;
mod opponent;
mod progress;
mod rules;
mod solver;
mod theory;

pub use any::{AnyMove, AnyPosition};
pub use history::{History, Step};
pub use nimber::Nimber;
pub use opponent::{Skill, choose_move};
pub use progress::Progress;
pub use rules::{Illegal, Last, Moves, Outcome, Pick, Player, Rules, random_move};
pub use solver::Solver;
pub use theory::{Theory, Unsolved, distinct_best_moves};
