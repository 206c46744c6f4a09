//! Two piles of matches: take one from either, or one from each.

use super::coach::{Axes, Chart, ChartOf, Coach, Coords, Reason};
use super::keys::{BadValue, HUGE, Key, Kind, Values};
use super::table::Table;
use super::wythoff::{PairMove, pair_lanes};
use super::{FromKeys, Game, Piles};
use crate::engine::{Illegal, Nimber, Outcome, Pick, Rules, Theory};

pub struct TwoPiles {
    piles: Piles,
}

impl FromKeys for TwoPiles {
    const NAME: &str = "two-piles";
    const TITLE: &str = "Two piles of matches";
    const KEYS: &[Key] = &[Key::new("piles", "Piles", Kind::Piles { fewest: 2, most: 2, max: HUGE }, "10,7")];

    fn from_keys(values: &Values) -> Result<TwoPiles, BadValue> {
        Ok(TwoPiles { piles: Piles(values.numbers("piles").to_vec()) })
    }
}

pub fn nim_value(a: u64, b: u64) -> Nimber {
    Nimber(2 * (a.min(b) % 2) + (a + b) % 2)
}

impl Rules for TwoPiles {
    type Position = Piles;
    type Move = Piles;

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
        Piles::parse(text, at)
    }

    fn play(&self, at: &Piles, left: &Piles) -> Result<Piles, Illegal> {
        if at.taken(left)?.iter().any(|&amount| amount > 1) {
            return Err(Illegal::new("Take just one match from a pile, or one from each."));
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

impl Game for TwoPiles {
    fn rule(&self) -> String {
        "Take one match from either pile, or one from each. Whoever takes the last match wins.".into()
    }

    fn table(&self, _: u64) -> Option<Table> {
        Some(Table::plane(|a, b| nim_value(a, b).0))
    }

    fn notation(&self) -> &'static str {
        "the piles you leave"
    }

    fn offer(&self, at: &Piles, left: &Piles) -> String {
        format!("Take {}, leaving {}", PairMove::between(at, left).in_words(), left.in_words())
    }

    fn recap(&self, at: &Piles, left: &Piles) -> String {
        format!("took {}", PairMove::between(at, left).in_words())
    }
}

impl Coach for TwoPiles {
    fn nudge(&self) -> String {
        "Try 2 and 0, then 2 and 2. When could you copy every move that the other player makes?".into()
    }

    fn reason(&self, at: &Piles) -> Reason {
        let here = match (at.0[0] % 2, at.0[1] % 2) {
            (0, 0) => "Both piles are in pairs now, so you must break one.",
            (1, 1) => "Both piles have one over: take both.",
            (1, _) => "The left pile has one over: take it.",
            _ => "The right pile has one over: take it.",
        };
        let idea = "Put the matches in pairs. If none is over, the second player can copy every move to the end.";
        Reason::new(at.0.iter().all(|size| size % 2 == 0), format!("{idea} {here}"))
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> String {
        format!("piles={},{}", rng.u64(7..=16), rng.u64(7..=16))
    }

    fn chart(&self) -> ChartOf<'_, Self::Position, Self::Move> {
        Some(self)
    }
}

impl Chart for TwoPiles {
    fn axes(&self) -> Axes {
        Axes::new(&["the left pile", "the right pile"], &self.piles.0)
    }

    fn coords(&self, at: &Piles) -> Option<Coords> {
        Some(Coords::of(&at.0))
    }

    fn position(&self, coords: Coords) -> Piles {
        Piles(coords.0[..2].to_vec())
    }

    fn keys(&self, coords: Coords) -> String {
        format!("piles={}", self.position(coords))
    }
}
