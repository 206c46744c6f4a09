//! The five puzzles of a date. They depend on nothing but the date, the games and the built-in levels.

use super::day::Day;
use super::dice::Dice;
use super::grade::Grade;
use super::riddle::{Ask, Riddle};
use super::setter::Setter;
use crate::engine::Outcome;

pub const DAILY: usize = 5;

/// The same for everybody, so they climb by themselves.
const CLIMB: [(Ask, u8); DAILY] = [(Ask::Move, 1), (Ask::Seat, 2), (Ask::Move, 3), (Ask::Seat, 4), (Ask::Move, 6)];

/// From five different games.
pub fn five_of(day: Day) -> Vec<Riddle> {
    let mut five: Vec<Riddle> = Vec::new();
    for (ask, grade) in CLIMB {
        let (name, grade) = (format!("{day} {}", five.len()), Grade::from(grade));
        let mut dice = Dice::named(&name);
        // Tossed before the game is chosen, so that no game's leaning shows in the answers.
        let outcome = Outcome::win_if(ask == Ask::Move || dice.one_in(2));
        let set = |setter: &Setter| {
            let mut dice = Dice::named(&format!("{name} {}", setter.entry.name));
            setter.set_with(ask, outcome, grade, &mut dice).filter(|riddle| riddle.grade == grade)
        };
        let is_unused = |setter: &&Setter| five.iter().all(|riddle| riddle.game() != setter.entry.name);
        let riddle = Setter::shuffled(&mut dice).into_iter().filter(is_unused).find_map(set);
        five.push(riddle.expect("a dozen games reach each of these grades"));
    }
    five
}
