//! Every pairing, a line each.

use super::{Kind, cards, chase, chocolate, counting, minuses, queen, rook, slide};
use crate::catalog::Entry;
use crate::games::noughts::{Noughts, NoughtsBoard};

/// Where a game has several twins, the plainest comes first.
static KINDS: &[Kind] = &[
    Kind::of::<counting::CountingIsAPile>(entry),
    Kind::of::<rook::RookIsNim>(entry),
    Kind::of::<chocolate::ChocolateIsNim>(entry),
    Kind::of::<slide::SlideIsNim>(entry),
    Kind::of::<chase::ChaseIsTwoPiles>(entry),
    Kind::of::<queen::QueenIsPiles>(entry),
    Kind::of::<cards::CardsAreNoughts>(entry),
    Kind::of::<minuses::MinusesAreSkittles>(entry),
];

/// It is played only as a twin, so it is not among the games.
static NOUGHTS: Entry = Entry::of::<Noughts, NoughtsBoard>();

fn entry(name: &str) -> &'static Entry {
    if name == NOUGHTS.name { &NOUGHTS } else { Entry::named(name).expect("a pairing is of games in the list") }
}

impl Kind {
    pub fn all() -> &'static [Kind] {
        KINDS
    }
}
