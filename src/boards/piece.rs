use crate::english::Noun;

/// What the things in a pile are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Penny,
    Matchstick,
    Stone,
    Counter,
    Kitten,
    Puppy,
}

impl Piece {
    pub fn noun(self) -> Noun {
        match self {
            Piece::Penny => Noun("penny", "pennies"),
            Piece::Matchstick => Noun("match", "matches"),
            Piece::Stone => Noun("stone", "stones"),
            Piece::Counter => Noun("counter", "counters"),
            Piece::Kitten => Noun("kitten", "kittens"),
            Piece::Puppy => Noun("puppy", "puppies"),
        }
    }
}
