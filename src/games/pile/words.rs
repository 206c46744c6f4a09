use super::reason;
use super::rules::{Illegal, Pile, PileTheory};
use crate::boards::Piece;
use crate::engine::{Progress, Unsolved};
use crate::english::{grouped, list};
use crate::games::chart::{Axes, Chart, Coords, Safety};
use crate::games::coach::{Coach, LONG_GAME};
use crate::games::reason::ReasonIn;
use crate::games::{FromParams, Words};
use crate::params::{BadValue, Changes, HUGE, Kind, LAST, Param, Repeats, Values};

impl FromParams for Pile {
    const NAME: &str = "pile";
    const TITLE: &str = "Taking from a pile";
    const PARAMS: &[Param] = &[
        Param::number("count", "How many", 1, HUGE, "16"),
        Param::new("take", "You may take", Kind::Set { most: 100, max: 1000, repeats: Repeats::Ignored }, "1-4"),
        LAST,
        Param::new("look", "Pieces", Kind::Choice(&["pennies", "matches"]), "pennies"),
    ];

    fn from_params(values: &Values) -> Result<Pile, BadValue> {
        Ok(Pile {
            count: values.number("count"),
            amounts: values.numbers("take").to_vec(),
            last: values.last(),
            is_of_matches: values.word("look") == "matches",
        })
    }

    #[cfg(test)]
    fn samples() -> crate::games::Samples {
        use crate::games::samples::{EITHER_LAST, Samples, product};
        Samples {
            small: {
                let takes = ["take=1", "take=1-4", "take=1,2,4", "take=2,4,7", "take=3,5,9,13", "take=200"];
                product(&[&["count=120", "count=121"], &takes, EITHER_LAST])
            },
            extreme: {
                let counts = ["count=1", "count=151", "count=2500", "count=10^18"];
                product(&[&counts, &["take=1-3", "take=901-1000"], &["look=pennies", "look=matches"]])
            },
            contest: Some("count=41 take=1-4"),
            lost: Some("count=20"),
            long: &["count=1062 take=1-3", "count=10^9 take=2,4,7 last=loses", "count=10^6 take=3,50,97"],
            told: &[
                "count=16",
                "count=16 last=loses",
                "count=25 take=1,2,4",
                "count=20 take=1,3,4",
                "count=30 take=2,4,7",
                "count=500 take=3,50,97 look=matches",
                "count=3",
                "count=3 last=loses",
                "count=4 take=3,5",
                "count=10^18 take=1-3 last=loses",
            ],
            ..Samples::default()
        }
    }
}

impl Pile {
    pub(super) fn pieces(&self) -> Piece {
        if self.is_of_matches { Piece::Matchstick } else { Piece::Penny }
    }

    fn amounts_in_words(&self) -> String {
        let (least, most) = (self.amounts[0], self.most());
        match self.amounts.len() {
            count if count > 2 && most - least + 1 == count as u64 => format!("{least} to {most}"),
            ..=12 => list(&self.amounts, "or"),
            count => format!("one of {count} set amounts, from {least} to {most}"),
        }
    }
}

impl Words for Pile {
    fn rule(&self) -> String {
        let noun = self.pieces().noun();
        let turn = match self.amounts.len() {
            ..=12 => format!("{} {}", self.amounts_in_words(), if self.most() == 1 { noun.0 } else { noun.1 }),
            _ => self.amounts_in_words(),
        };
        let end = if self.amounts[0] == 1 { "takes the last one" } else { "makes the last move" };
        format!("Take {turn}. Whoever {end} {}.", self.last.verb())
    }

    fn notation(&self) -> &'static str {
        "how many you take"
    }

    fn offer(&self, left: &u64, amount: &u64) -> String {
        format!("Take {amount}, leaving {}", grouped(left - amount))
    }

    fn recap(&self, _: &u64, amount: &u64) -> String {
        format!("took {amount}")
    }

    fn epilogue(&self, left: &u64) -> String {
        let end = if *left == 0 {
            "The pile is empty".into()
        } else {
            format!("No move fits the {} left", self.pieces().noun().count(*left))
        };
        format!("{end}, and the last move {}.", self.last.verb())
    }

    fn standing(&self, at: &u64) -> String {
        format!("{} left", grouped(*at))
    }

    fn refusal(&self, left: &u64, why: Illegal) -> String {
        match why {
            Illegal::Unreadable => format!("Write how many you take, like {}.", self.amounts[0]),
            Illegal::BadAmount(amount) => format!("You may take {}, not {}.", self.amounts_in_words(), grouped(amount)),
            Illegal::TooMany(amount) => format!("You cannot take {amount} with only {left} left."),
        }
    }
}

impl Coach for Pile {
    fn nudge(&self, _: &Self::Position) -> String {
        "Start from the end. Which small piles would you hate to be given? Which larger ones let you hand over one of those?".into()
    }

    fn reason<'a>(&'a self, theory: &'a PileTheory, at: &'a u64) -> ReasonIn<'a, Self> {
        reason::of(self, theory, at)
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> Option<Changes> {
        Some(Changes::of("count", rng.u64(5 * self.most() + 4..10 * self.most() + 12)))
    }

    fn chart(&self) -> Option<&dyn Chart<u64>> {
        Some(self)
    }

    fn shortcut(&self, theory: &PileTheory, &left: &u64) -> Option<Changes> {
        let near = (left / self.most() > LONG_GAME).then(|| theory.small_pile_like(left))??;
        Some(Changes::of("count", self.count - (left - near)))
    }
}

impl Chart<u64> for Pile {
    fn axes(&self) -> Axes {
        Axes::new(&["how many are left"], &[self.count])
    }

    fn coords(&self, &number: &u64) -> Option<Coords> {
        Some(Coords::of(&[number]))
    }

    fn position(&self, coords: Coords) -> u64 {
        coords.0[0]
    }

    fn start_at(&self, coords: Coords) -> Changes {
        Changes::of("count", coords.0[0])
    }

    fn safety(&self, to: u64, progress: &Progress) -> Result<Safety<'_>, Unsolved> {
        let sequence = self.sequence(to, progress)?;
        Ok(Box::new(move |coords| sequence.value(coords.0[0]) == Some(0)))
    }
}
