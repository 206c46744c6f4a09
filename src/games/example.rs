//! Subtract a square.

use crate::engine::{Listed, Searched, Solvable};
use crate::games::coach::Coach;
use crate::games::{FromParams, Words};
use crate::params::{BadValue, Param, Values};

pub struct Squares {
    start: u64,
}

impl Listed for Squares {
    type Position = u64;
    type Move = u64;

    fn opening(&self) -> u64 {
        self.start
    }

    fn options(&self, &left: &u64) -> Vec<(u64, u64)> {
        (1..=left.isqrt()).map(|root| (root * root, left - root * root)).collect()
    }
}

impl Solvable for Squares {
    type Theory = Searched<Squares>;
    const HAS_NIM_VALUES: bool = true;
}

impl Words for Squares {
    fn rule(&self) -> String {
        "Subtract a square number: 1, 4, 9 and so on. Whoever reaches 0 wins.".into()
    }
}

impl Coach for Squares {}

impl FromParams for Squares {
    const NAME: &str = "squares";
    const TITLE: &str = "Subtract a square";
    const PARAMS: &[Param] = &[Param::number("start", "Start from", 1, 5000, "40")];

    fn from_params(values: &Values) -> Result<Squares, BadValue> {
        Ok(Squares { start: values.number("start") })
    }
}
