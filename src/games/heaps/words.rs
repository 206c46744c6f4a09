use super::rows::Rows;
use super::rules::{Heaps, HeapsTheory, Illegal, Knock, LARGEST};
use crate::engine::{Progress, Unsolved};
use crate::english::{grouped, joined, list, quoted};
use crate::games::chart::{Axes, Chart, Coords, Safety};
use crate::games::coach::{Coach, Reason};
use crate::games::minuses::unmatched;
use crate::games::{FromParams, Words};
use crate::maths::octal::Code;
use crate::params::{BadValue, Changes, Kind, Param, Values};

impl FromParams for Heaps {
    const NAME: &str = "heaps";
    const TITLE: &str = "Skittles";
    const PARAMS: &[Param] = &[
        Param::new("rule", "Octal code, or grundy", Kind::Text, "0.07"),
        Param::new("piles", "Rows", Kind::Piles { fewest: 1, most: 20, max: LARGEST }, "14"),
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
        Ok(Heaps::new(code, values.numbers("piles")))
    }

    #[cfg(test)]
    fn samples() -> crate::games::Samples {
        use crate::games::samples::{Samples, product, twenty_piles};
        Samples {
            small: {
                let rules =
                    ["rule=0.77", "rule=0.07", "rule=grundy", "rule=4.07", "rule=0.123", "rule=0.456", "rule=4"];
                product(&[&rules, &["piles=12", "piles=5,0,6"]])
            },
            extreme: {
                let rules = ["rule=grundy", "rule=4.7123456712345671"];
                let mut samples =
                    product(&[&rules, &["piles=1", "piles=0,0", "piles=45", "piles=1500,2", &twenty_piles("9")]]);
                samples.push(twenty_piles("100000"));
                samples
            },
            contest: Some("rule=0.77 piles=9,14"),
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
        let words = if words.len() <= 118 {
            words
        } else {
            format!("Knock down skittles by the code {}. The help page spells it out", self.code)
        };
        format!("{words}. The last to move wins.")
    }

    fn small_print(&self) -> String {
        if self.code.parts_must_differ {
            String::new()
        } else {
            format!("The code {} says: {}.", self.code, self.moves_in_words())
        }
    }

    fn notation(&self) -> &'static str {
        "a row and what it becomes"
    }

    fn offer(&self, _: &Rows, knock: &Knock) -> String {
        let parts = [knock.left, knock.right].into_iter().filter(|&part| part > 0).map(grouped);
        match (knock.taken(), list(parts, "and")) {
            (0, parts) => format!("Part {} into {parts}", grouped(knock.size)),
            (taken, parts) if parts.is_empty() => format!("Knock down the row of {taken}"),
            (taken, parts) => format!("Knock down {taken}, leaving {parts}"),
        }
    }

    fn recap(&self, _: &Rows, knock: &Knock) -> String {
        format!("played {knock}")
    }

    fn epilogue(&self, heaps: &Rows) -> String {
        if heaps.is_empty() { String::new() } else { "No move fits the rows that are left.".into() }
    }

    fn standing(&self, at: &Rows) -> String {
        /// No thumbnail has room for more.
        const MOST_NAMED: usize = 40;
        let rows: Vec<&u64> = at.iter().filter(|&&size| size > 0).take(MOST_NAMED).collect();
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
    fn nudge(&self) -> String {
        "Two equal rows cancel out. Could each short row be worth the same as some pile in Nim? Start with the shortest.".into()
    }

    fn old_reason(&self, theory: &HeapsTheory, heaps: &Rows) -> Option<Reason> {
        Some((|| {
            let lengths: Vec<usize> = heaps.iter().map(|&size| size as usize).collect();
            let mirror = "Two rows of one length mirror each other: a move in one is copied in the other.";
            let halves = |size: u64| {
                self.knocks_within(0, size, (size / 2).saturating_sub(9)..size / 2 + 1)
                    .find(|knock| knock.left == knock.right)
            };
            match unmatched(&lengths)[..] {
                [] => {
                    return Reason::new(
                        true,
                        format!("{mirror} Every row has its mirror now, so all your moves can be copied."),
                    );
                }
                [size] if halves(size as u64).is_some() => {
                    let knock = joined(halves(size as u64), "");
                    return Reason::new(
                        false,
                        format!("{mirror} Play {knock}, and no row is left without its mirror."),
                    );
                }
                _ => {}
            }
            let worth: Vec<u64> =
                heaps.iter().map(|&size| theory.value_of(size).0).filter(|&value| value > 0).collect();
            let is_safe = worth.iter().fold(0, |sum, value| sum ^ value) == 0;
            let piles = match worth.len() {
                0 => "no piles at all".into(),
                1 => format!("one pile of {}", worth[0]),
                2..=5 => format!("piles of {}", list(&worth, "and")),
                _ => "the piles marked".into(),
            };
            let verdict = if is_safe { "which the mover loses" } else { "which you can win" };
            Reason::new(
                is_safe,
                format!(
                    "No neat rule settles this. But each row plays like a pile in Nim, whose size the solver finds from the shorter rows. This is Nim with {piles}, {verdict}."
                ),
            )
        })())
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> Option<Changes> {
        let least = 5 + self.code.most_taken() as u64;
        Some(Changes::of("piles", vec![rng.u64(least..least + 10), rng.u64(least..least + 10)]))
    }

    fn chart(&self) -> Option<&dyn Chart<Rows>> {
        Some(self)
    }
}

impl Chart<Rows> for Heaps {
    fn axes(&self) -> Axes {
        Axes { largest_known: LARGEST, is_closed: false, ..Axes::new(&["the length of one row"], &[self.largest()]) }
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
        let values = self.values_up_to(to, progress)?;
        Ok(Box::new(move |coords| values.get(coords.0[0]) == 0))
    }
}
