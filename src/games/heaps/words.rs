use super::misere::Reach;
use super::reason;
use super::rows::{LARGEST, Rows};
use super::rules::{Heaps, Illegal, Knock};
use super::theory::HeapsTheory;
use crate::engine::{Last, Progress, Rules, Unsolved};
use crate::english::{grouped, joined, list, quoted};
use crate::games::chart::{Axes, Chart, Coords, Safety};
use crate::games::coach::Coach;
use crate::games::reason::ReasonIn;
use crate::games::{FromParams, Words};
use crate::maths::octal::Code;
use crate::params::{BadValue, Changes, Kind, LAST, Param, Values};

impl FromParams for Heaps {
    const NAME: &str = "heaps";
    const TITLE: &str = "Skittles";
    const PARAMS: &[Param] = &[
        Param::new("rule", "Octal code, or grundy", Kind::Text, "0.07"),
        Param::new("piles", "Rows", Kind::Piles { fewest: 1, most: 20, max: LARGEST }, "14"),
        LAST.optional(),
    ];

    fn from_params(values: &Values) -> Result<Heaps, BadValue> {
        let text = values.word("rule");
        let bad = |why| {
            BadValue::new(
                "rule",
                format!("rule {} {why}. Use an octal code such as 0.77, or \"grundy\".", quoted(text)),
            )
        };
        let code = Code::parse(text).map_err(bad)?;
        Ok(Heaps::new(code, values.numbers("piles"), values.last()))
    }

    #[cfg(test)]
    fn samples() -> crate::games::Samples {
        use crate::games::samples::{Samples, product, twenty_piles};
        Samples {
            small: {
                let rules =
                    ["rule=0.77", "rule=0.07", "rule=grundy", "rule=4.07", "rule=0.123", "rule=0.456", "rule=4"];
                let unparted = ["rule=0.333", "rule=0.3033", "rule=0.2", "rule=0.0132", "rule=0.01"];
                let mut samples = product(&[&rules, &["piles=12", "piles=5,0,6"]]);
                samples.extend(product(&[&unparted, &["piles=30", "piles=2,5,6"]]));
                let misere = [
                    "piles=13",
                    "rule=0.77 piles=5,5",
                    "rule=grundy piles=11",
                    "rule=0.3033 piles=21",
                    "rule=0.456 piles=5,6",
                ];
                samples.extend(product(&[&misere, &["last=loses"]]));
                samples
            },
            extreme: {
                let rules = ["rule=grundy", "rule=4.7123456712345671"];
                let mut samples =
                    product(&[&rules, &["piles=1", "piles=0,0", "piles=45", "piles=1500,2", &twenty_piles("9")]]);
                samples.extend([twenty_piles("100000"), "rule=0.3033 piles=100000".into()]);
                samples.extend(product(&[
                    &["piles=0,0", "piles=40", "rule=0.77 piles=3000,25", "rule=0.3033 piles=5000"],
                    &["last=loses"],
                ]));
                samples
            },
            contest: Some("rule=0.77 piles=9,14"),
            told: &[
                "",
                "piles=15",
                "piles=3",
                "piles=2,3",
                "piles=4,1,4",
                "rule=0.77 piles=11",
                "rule=0.77 piles=3,5,7",
                "rule=grundy piles=13",
                "rule=4 piles=7",
                "rule=0.333",
                "rule=0.3033 piles=21",
                "rule=0.2 piles=6",
                "rule=0.333 piles=5,6,8",
                "rule=0.6 piles=2000,999",
                "last=loses",
                "piles=2,3,7 last=loses",
                "piles=2,3,5 last=loses",
                "rule=0.333 last=loses",
            ],
            ..Samples::default()
        }
    }
}

impl Heaps {
    /// The moves in plain words, as briefly as the code allows.
    fn moves_in_words(&self) -> String {
        const WHERE: [&str; 8] = [
            "",
            " that stand alone",
            " off the end of a longer row",
            " off the end of a row",
            " from inside a row",
            " inside a row or alone",
            ", but not a whole row",
            "",
        ];
        if self.code.parts_must_differ {
            return "Part any row into two of different lengths".into();
        }
        let digit = |taken: u64| {
            (0..3).map(|heaps| usize::from(self.code.allows(taken as usize, heaps)) << heaps).sum::<usize>()
        };
        let clauses = (1..8).rev().filter_map(|kind| {
            let amounts: Vec<u64> =
                self.amounts.iter().copied().filter(|&taken| taken > 0 && digit(taken) == kind).collect();
            let counted = match amounts[..] {
                [] => return None,
                [first, _, _, .., last] if last - first + 1 == amounts.len() as u64 => format!("{first} to {last}"),
                _ => list(&amounts, "or"),
            };
            let (noun, place) = if amounts == [1] {
                ("skittle", WHERE[kind].replace("stand", "stands"))
            } else {
                ("neighbours", WHERE[kind].into())
            };
            Some(format!("{counted} {noun}{place}"))
        });
        match (joined(clauses, "; or "), self.amounts[0]) {
            (knocks, _) if knocks.is_empty() => "Part any row in two".into(),
            (knocks, 0) => format!("Part a row in two, or knock down {knocks}"),
            (knocks, _) => format!("Knock down {knocks}"),
        }
    }
}

impl Words for Heaps {
    fn rule(&self) -> String {
        let words = self.moves_in_words();
        let words = if words.len() <= 117 {
            words
        } else {
            format!("Knock down skittles by the code {}. The help page spells it out", self.code)
        };
        format!("{words}. The last to move {}.", self.last.verb())
    }

    fn small_print(&self) -> String {
        if self.code.parts_must_differ {
            String::new()
        } else {
            format!("The code {} says: {}.", self.code, self.moves_in_words())
        }
    }

    fn rule_on_paper(&self) -> String {
        format!("{}. The last to move {}.", self.moves_in_words(), self.last.verb())
    }

    fn notation(&self) -> &'static str {
        "a row and what it becomes"
    }

    fn offer(&self, _: &Rows, knock: &Knock) -> String {
        knock.in_words()
    }

    fn recap(&self, _: &Rows, knock: &Knock) -> String {
        match knock.taken() {
            0 => format!("parted {} into {} and {}", grouped(knock.size), grouped(knock.left), grouped(knock.right)),
            taken if taken == knock.size => format!("cleared a row of {taken}"),
            taken => format!("knocked {taken} off {}", grouped(knock.size)),
        }
    }

    fn epilogue(&self, heaps: &Rows) -> String {
        if heaps.is_empty() { String::new() } else { "No move fits the rows that are left.".into() }
    }

    fn standing(&self, at: &Rows) -> String {
        /// No thumbnail has room for more.
        const MOST_NAMED: usize = 40;
        let mut rows: Vec<&u64> = at.iter().filter(|&&size| size > 0).take(MOST_NAMED).collect();
        rows.sort_unstable();
        match rows[..] {
            [] => "none left".into(),
            [row] => format!("a row of {row}"),
            _ => format!("rows of {}", joined(rows, ", ")),
        }
    }

    fn refusal(&self, _: &Rows, why: Illegal) -> String {
        match why {
            Illegal::Unreadable => "Write a row and what is left of it, like 7=2+3, 7=5 or 2=0.".into(),
            Illegal::NoSuchRow(size) => format!("There is no row of {size}."),
            Illegal::Grows => "A row cannot grow.".into(),
            Illegal::NotAnUnequalParting => "Part the row into two of different lengths, and knock none down.".into(),
            Illegal::BadRemains { taken, rows } => {
                let leaving = ["nothing of the row", "the row in one piece", "two rows"][rows];
                format!("Knocking down {taken} may not leave {leaving}.")
            }
            Illegal::BadAmount(taken) => format!("You may knock down {}, not {taken}.", list(&self.amounts, "or")),
        }
    }
}

impl Coach for Heaps {
    fn nudge(&self, _: &Self::Position) -> String {
        match self.never_parts() && self.start().len() == 1 {
            true => "Start with the shortest rows. Which lengths would you hate to be given? Do they make a pattern?",
false if self.last == Last::Loses => "If every row had just one move in it, how many rows would you leave? Work back from there, through the shortest rows.",
            false => {
                "Imagine two rows of the same length. If the other player moves in one, what could you do? \
                      Do any two different rows cancel out like that?"
            }
        }
        .into()
    }

    fn reason<'a>(&'a self, theory: &'a HeapsTheory, heaps: &'a Rows) -> ReasonIn<'a, Heaps> {
        reason::of(theory, heaps)
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> Option<Changes> {
        let least = 5 + self.code.most_taken() as u64;
        let mut piles = vec![rng.u64(least..least + 10), rng.u64(least..least + 10)];
        while self.misere().is_some_and(|misere| !misere.is_quick(&piles)) {
            let longest = piles.iter_mut().max().expect("there are two");
            *longest -= 1;
        }
        Some(Changes::of("piles", piles))
    }

    fn chart(&self) -> Option<&dyn Chart<Rows>> {
        Some(self)
    }
}

impl Chart<Rows> for Heaps {
    fn axes(&self) -> Axes {
        let reach = self.misere().map_or(Reach::WHOLE, |misere| misere.reach());
        Axes {
            largest_known: reach.at_most,
            usually_to: reach.usually,
            is_closed: false,
            ..Axes::new(&["the length of one row"], &[self.largest()])
        }
    }

    fn coords(&self, heaps: &Rows) -> Option<Coords> {
        (heaps.len() <= 1).then(|| Coords::of(&[heaps.iter().sum()]))
    }

    fn position(&self, Coords([size, ..]): Coords) -> Rows {
        Rows::new(Some(size).filter(|&size| size > 0).as_slice())
    }

    fn start_at(&self, coords: Coords) -> Changes {
        Changes::of("piles", vec![coords.0[0]])
    }

    fn safety(&self, to: u64, progress: &Progress) -> Result<Safety<'_>, Unsolved> {
        if let Some(misere) = self.misere() {
            let verdicts = misere.of_lone_rows(to, progress)?;
            return Ok(Box::new(move |coords| verdicts.is_safe([coords.0[0]])));
        }
        let values = self.values_up_to(to, progress)?;
        Ok(Box::new(move |coords| values.get(coords.0[0]) == 0))
    }
}
