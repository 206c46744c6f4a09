use std::fmt::{self, Display};

use crate::engine::{Outcome, Pick, Player, Rules, Searched, Solvable, Square};

pub struct Noughts;

/// One of the nine squares, in reading order from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place(pub usize);

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Square { col: (self.0 % 3) as u8, row: (2 - self.0 / 3) as u8 }.fmt(f)
    }
}

/// Whose sign is on each square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Signs(pub [Option<Player>; 9]);

impl Signs {
    pub fn mover(&self) -> Player {
        Player::after(self.0.iter().flatten().count())
    }

    fn free(&self) -> impl Iterator<Item = Place> {
        (0..9).filter(|&place| self.0[place].is_none()).map(Place)
    }

    /// Three equal signs in a row, a column or a diagonal, from one end to the other.
    pub fn line(&self) -> Option<[Place; 3]> {
        let straight = (0..3).flat_map(|nth| [(3 * nth, 1), (nth, 3)]);
        let mut lines = straight.chain([(0, 4), (2, 2)]).map(|(first, step)| [first, first + step, first + 2 * step]);
        let is_made = |line: &[usize; 3]| line.iter().all(|&at| self.0[at].is_some() && self.0[at] == self.0[line[0]]);
        lines.find(is_made).map(|line| line.map(Place))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Unreadable,
    Taken,
}

impl Rules for Noughts {
    type Position = Signs;
    type Move = Place;
    type Illegal = Illegal;

    fn start(&self) -> Signs {
        Signs::default()
    }

    fn lanes(&self, signs: &Signs) -> Vec<u64> {
        vec![if signs.line().is_some() { 0 } else { signs.free().count() as u64 }]
    }

    fn move_at(&self, signs: &Signs, pick: Pick) -> Place {
        signs.free().nth(pick.step as usize).expect("the lane counts the free squares")
    }

    fn parse(&self, _: &Signs, text: &str) -> Result<Place, Illegal> {
        let square = Square::parse(text).filter(|square| square.col < 3 && square.row < 3);
        square.map(|square| Place(usize::from(3 * (2 - square.row) + square.col))).ok_or(Illegal::Unreadable)
    }

    fn play(&self, signs: &Signs, &Place(place): &Place) -> Result<Signs, Illegal> {
        let mut next = *signs;
        next.0[place].replace(signs.mover()).map_or(Ok(next), |_| Err(Illegal::Taken))
    }

    fn ending(&self, signs: &Signs) -> Option<Outcome> {
        signs.line().map(|_| Outcome::Loss).or(signs.free().next().is_none().then_some(Outcome::Draw))
    }
}

impl Solvable for Noughts {
    type Theory = Searched<Noughts>;
}
