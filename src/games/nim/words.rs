use super::reason;
use super::rules::{Illegal, Nim};
use crate::boards::Piece;
use crate::engine::{Last, Piles, Progress, Unsolved};
use crate::english::grouped;
use crate::games::chart::{Axes, Chart, Coords, Safety, by_closed_form};
use crate::games::coach::Coach;
use crate::games::reason::ReasonIn;
use crate::games::words::{piles_in_words, piles_refusal};
use crate::games::{FromParams, Words};
use crate::params::{BadValue, Changes, HUGE, Kind, LAST, Param, Values};

impl FromParams for Nim {
    const NAME: &str = "nim";
    const TITLE: &str = "Nim";
    const PARAMS: &[Param] = &[
        Param::new("piles", "Piles", Kind::Piles { fewest: 1, most: 20, max: HUGE }, "17,11,8"),
        LAST,
        Param::new("look", "Pieces", Kind::Choice(&["stones", "matches"]), "stones"),
    ];

    fn from_params(values: &Values) -> Result<Nim, BadValue> {
        let is_of_matches = values.word("look") == "matches";
        Ok(Nim { piles: Piles(values.numbers("piles").to_vec()), last: values.last(), is_of_matches })
    }

    #[cfg(test)]
    fn samples() -> crate::games::Samples {
        use crate::games::samples::{EITHER_LAST, Samples, product, twenty_piles};
        Samples {
            small: product(&[&["piles=9", "piles=9,8,7", "piles=1,3,5,7", "piles=1,1,2,0,1,2"], EITHER_LAST]),
            extreme: {
                let piles = [
                    &twenty_piles("10^18"),
                    &twenty_piles("3"),
                    &twenty_piles("40"),
                    "piles=10^18",
                    "piles=0,0",
                    "piles=500,1,60",
                ];
                product(&[&piles, &["look=stones", "look=matches last=loses"]])
            },
            contest: Some("piles=17,11,8"),
            lost: Some("piles=7,7"),
            told: &[
                "piles=1,4 last=loses",
                "piles=2,2 last=loses",
                "piles=9",
                "piles=5 last=loses",
                "piles=1,1,1",
                "piles=1,1,4 last=loses",
                "piles=7,5",
                "piles=4,4 last=loses",
                "piles=5,5,3",
                "piles=3,4,5",
                "piles=17,11,8",
                "piles=1,3,5,7 last=loses look=matches",
            ],
            ..Samples::default()
        }
    }
}

impl Nim {
    pub(super) fn pieces(&self) -> Piece {
        if self.is_of_matches { Piece::Matchstick } else { Piece::Stone }
    }

    pub(super) fn heap_word(&self) -> &'static str {
        if self.is_of_matches { "row" } else { "pile" }
    }

    /// "3 from pile 2", and what that pile then holds.
    fn taken_in_words(&self, at: &Piles, left: &Piles) -> (String, u64) {
        let (pile, amount) = at.first_taken(left).unwrap_or_default();
        let from = if at.0.len() > 1 { format!(" from {} {}", self.heap_word(), pile + 1) } else { String::new() };
        (format!("{}{from}", grouped(amount)), left.0[pile])
    }
}

impl Words for Nim {
    fn rule(&self) -> String {
        let from = if self.piles.0.len() > 1 { format!(" from one {}", self.heap_word()) } else { String::new() };
        format!("Take any number of {}{from}. Whoever takes the last one {}.", self.pieces().noun().1, self.last.verb())
    }

    fn notation(&self) -> &'static str {
        "the piles you leave"
    }

    fn offer(&self, at: &Piles, left: &Piles) -> String {
        let (taken, remains) = self.taken_in_words(at, left);
        format!("Take {taken}, leaving {}", grouped(remains))
    }

    fn recap(&self, at: &Piles, left: &Piles) -> String {
        format!("took {}", self.taken_in_words(at, left).0)
    }

    fn standing(&self, at: &Piles) -> String {
        piles_in_words(at)
    }

    fn refusal(&self, at: &Piles, why: Illegal) -> String {
        match why {
            Illegal::Piles(why) => piles_refusal(at, why),
            Illegal::SeveralPiles => format!("Take from just one {}. Now they are {at}.", self.heap_word()),
        }
    }
}

impl Coach for Nim {
    const CHARTED_ONLY: Option<&str> = Some("with up to three piles");
    const TABULATED_ONLY: Option<&str> = Some("with one or two piles");

    fn nudge(&self, at: &Self::Position) -> String {
        let large = at.0.iter().filter(|&&size| size > 1).count();
        match at.0.iter().filter(|&&size| size > 0).count() {
            2.. if large == 0 || (large == 1 && self.last == Last::Loses) => {
                "When no pile has more than one, each turn takes just one. How many single pieces would you like to leave?"
            }
            1 => "How many are you allowed to take? What would the other player be left with?",
            2 => "What if both piles were the same size? Could you answer every move?",
            _ => {
                "Two equal piles cancel out. What if you split each pile into 1s, 2s, 4s and 8s, and looked for pairs?"
            }
        }
        .into()
    }

    fn reason<'a>(&'a self, _: &'a Self, at: &'a Piles) -> ReasonIn<'a, Self> {
        reason::of(self, at)
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> Option<Changes> {
        let piles: Vec<u64> = (0..self.piles.0.len().max(2)).map(|_| rng.u64(4..=15)).collect();
        Some(Changes::of("piles", piles))
    }

    fn chart(&self) -> Option<&dyn Chart<Piles>> {
        (self.piles.0.len() <= 3).then_some(self)
    }
}

impl Chart<Piles> for Nim {
    fn axes(&self) -> Axes {
        Axes::new(&["pile 1", "pile 2", "pile 3"][..self.piles.0.len()], &self.piles.0)
    }

    fn coords(&self, at: &Piles) -> Option<Coords> {
        Some(Coords::of(&at.0))
    }

    fn position(&self, coords: Coords) -> Piles {
        Piles(coords.0[..self.piles.0.len()].to_vec())
    }

    fn start_at(&self, coords: Coords) -> Changes {
        Changes::of("piles", self.position(coords).0)
    }

    fn safety(&self, _: u64, _: &Progress) -> Result<Safety<'_>, Unsolved> {
        Ok(by_closed_form(self))
    }
}
