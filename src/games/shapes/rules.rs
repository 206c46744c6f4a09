use crate::engine::{Outcome, Pick, Player, Rules, Solvable, Theory, notation};

pub struct Shapes {
    pub row: Vec<Figure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    Square,
    Circle,
}

impl Figure {
    pub fn merged(self, other: Figure) -> Figure {
        if self == other { Figure::Square } else { Figure::Circle }
    }

    pub fn wanted_by(player: Player) -> Figure {
        if player == Player::One { Figure::Square } else { Figure::Circle }
    }
}

/// What a row comes to, in whatever order it is merged: no merge changes whether the circles are odd or even.
pub fn last_shape(row: &[Figure]) -> Figure {
    row.iter().copied().fold(Figure::Square, Figure::merged)
}

impl Shapes {
    pub fn for_mover(&self, row: &[Figure], last: Figure) -> Outcome {
        Outcome::win_if(last == Figure::wanted_by(Player::after(self.row.len() - row.len())))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Unreadable,
    NoSuchPair,
}

impl Rules for Shapes {
    type Position = Vec<Figure>;
    /// The place of the left one of the pair, from 1.
    type Move = usize;
    type Illegal = Illegal;

    fn start(&self) -> Vec<Figure> {
        self.row.clone()
    }

    fn lanes(&self, row: &Vec<Figure>) -> Vec<u64> {
        vec![self.left(row)]
    }

    fn move_at(&self, _: &Vec<Figure>, pick: Pick) -> usize {
        pick.step as usize + 1
    }

    fn parse(&self, _: &Vec<Figure>, text: &str) -> Result<usize, Illegal> {
        let place = notation::number(text).ok_or(Illegal::Unreadable)?;
        Ok(usize::try_from(place).unwrap_or(usize::MAX))
    }

    fn play(&self, row: &Vec<Figure>, &place: &usize) -> Result<Vec<Figure>, Illegal> {
        if !(1..row.len()).contains(&place) {
            return Err(Illegal::NoSuchPair);
        }
        Ok([&row[..place - 1], &[row[place - 1].merged(row[place])], &row[place + 1..]].concat())
    }

    fn ending(&self, row: &Vec<Figure>) -> Option<Outcome> {
        (row.len() == 1).then(|| self.for_mover(row, row[0]))
    }
}

impl Theory for Shapes {
    fn outcome(&self, row: &Vec<Figure>) -> Outcome {
        self.for_mover(row, last_shape(row))
    }

    fn left(&self, row: &Vec<Figure>) -> u64 {
        row.len() as u64 - 1
    }

    fn endgame(&self) -> u64 {
        1
    }
}

impl Solvable for Shapes {
    type Theory = Shapes;
}
