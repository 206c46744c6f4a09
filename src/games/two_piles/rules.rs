use crate::engine::notation::BadPiles;
use crate::engine::table::ValueTable;
use crate::engine::{Nimber, Outcome, Pick, Piles, Rules, Solvable, Theory};
use crate::games::wythoff::{PairMove, pair_lanes};

pub struct TwoPiles {
    pub piles: Piles,
}

pub fn nim_value(a: u64, b: u64) -> Nimber {
    Nimber(2 * (a.min(b) % 2) + (a + b) % 2)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Piles(BadPiles),
    MoreThanOne,
}

impl Rules for TwoPiles {
    type Position = Piles;
    type Move = Piles;
    type Illegal = Illegal;

    fn start(&self) -> Piles {
        self.piles.clone()
    }

    fn lanes(&self, at: &Piles) -> Vec<u64> {
        pair_lanes(at).map(|steps| steps.min(1)).to_vec()
    }

    fn move_at(&self, at: &Piles, pick: Pick) -> Piles {
        PairMove::at(pick).leaves(at)
    }

    fn parse(&self, at: &Piles, text: &str) -> Result<Piles, Illegal> {
        Piles::parse(text, at).map_err(Illegal::Piles)
    }

    fn play(&self, at: &Piles, left: &Piles) -> Result<Piles, Illegal> {
        if at.taken(left).map_err(Illegal::Piles)?.iter().any(|&amount| amount > 1) {
            return Err(Illegal::MoreThanOne);
        }
        Ok(left.clone())
    }

    fn ending(&self, at: &Piles) -> Option<Outcome> {
        (at.total() == 0).then_some(Outcome::Loss)
    }
}

impl Theory for TwoPiles {
    fn outcome(&self, at: &Piles) -> Outcome {
        Outcome::win_if(at.0.iter().any(|size| size % 2 == 1))
    }

    fn left(&self, at: &Piles) -> u64 {
        at.total()
    }

    fn endgame(&self) -> u64 {
        3
    }

    fn nim_value(&self, at: &Piles) -> Option<Nimber> {
        Some(nim_value(at.0[0], at.0[1]))
    }
}

impl Solvable for TwoPiles {
    type Theory = TwoPiles;
    const HAS_NIM_VALUES: bool = true;

    fn table(&self, _: u64) -> Option<ValueTable> {
        Some(ValueTable::plane(|a, b| nim_value(a, b).0))
    }
}
