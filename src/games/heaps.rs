//! Rows of skittles, knocked down and parted by the rules of an octal code.

use std::fmt::{self, Display};
use std::ops::Range;
use std::sync::OnceLock;

use super::coach::{Axes, Chart, ChartOf, Coach, Coords, Reason, Safety};
use super::keys::{BadValue, Key, Kind, Values};
use super::minuses::unmatched;
use super::octal::{Code, HeapValues};
use super::table::Table;
use super::{FromKeys, Game, notation};
use crate::engine::{Illegal, Moves, Nimber, Outcome, Pick, Progress, Rules, Theory, Unsolved};
use crate::words::{grouped, joined, list, quoted};

const LARGEST: u64 = 100_000;

pub struct Heaps {
    pub code: Code,
    piles: Vec<u64>,
    /// The amounts that some move takes. Each heap has a lane for each.
    amounts: Vec<u64>,
    values: OnceLock<Vec<Nimber>>,
}

/// Some skittles of one row fall, and these many stand on either side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Knock {
    pub heap: usize,
    pub size: u64,
    pub left: u64,
    pub right: u64,
}

impl Knock {
    pub fn fallen(&self) -> Range<u64> {
        self.left..self.size - self.right
    }

    fn taken(&self) -> u64 {
        self.size - self.left - self.right
    }
}

impl Display for Knock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.left.min(self.right), self.left.max(self.right)) {
            (0, only) => write!(f, "{}={only}", self.size),
            (smaller, larger) => write!(f, "{}={smaller}+{larger}", self.size),
        }
    }
}

impl FromKeys for Heaps {
    const NAME: &str = "heaps";
    const TITLE: &str = "Skittles";
    const KEYS: &[Key] = &[
        Key::new("rule", "Octal code, or grundy", Kind::Text, "0.07"),
        Key::new("piles", "Rows", Kind::Piles { fewest: 1, most: 20, max: LARGEST }, "14"),
    ];

    fn from_keys(values: &Values) -> Result<Heaps, BadValue> {
        let text = values.word("rule");
        let bad = |why| {
            BadValue::new(
                "rule",
                format!("rule {} {why}. Use an octal code such as 0.77, or \"grundy\".", quoted(text)),
            )
        };
        let code = Code::parse(text).map_err(bad)?;
        let amounts = (0..=code.most_taken())
            .filter(|&taken| (0..3).any(|heaps| code.allows(taken, heaps)))
            .map(|taken| taken as u64)
            .collect();
        Ok(Heaps {
            code,
            amounts,
            piles: values.numbers("piles").iter().copied().filter(|&size| size > 0).collect(),
            values: OnceLock::new(),
        })
    }
}

impl Heaps {
    fn largest(&self) -> u64 {
        self.piles.iter().copied().max().unwrap_or(0)
    }

    pub fn value_of(&self, size: u64) -> Nimber {
        self.values.get().expect("the game was prepared")[size as usize]
    }

    fn value(&self, heaps: &[u64]) -> Nimber {
        heaps.iter().map(|&size| self.value_of(size)).sum()
    }

    /// How many ways there are to take this many from a row, and for each way, in order, how many stand on the left.
    fn ways(&self, size: u64, taken: u64) -> (u64, impl Fn(u64) -> u64 + use<>) {
        let (rest, allows) = (size.saturating_sub(taken), |heaps| self.code.allows(taken as usize, heaps));
        let (at_ends, skips_middle) = (allows(1), self.code.parts_must_differ && rest % 2 == 0);
        let inside = if allows(2) && rest >= 2 { rest - 1 - u64::from(skips_middle) } else { 0 };
        let count = if rest == 0 { u64::from(size == taken && allows(0)) } else { inside + 2 * u64::from(at_ends) };
        (count, move |way: u64| match way {
            _ if at_ends && way + 1 == count => rest,
            _ if at_ends || rest == 0 => way,
            _ => way + 1 + u64::from(skips_middle && way + 1 >= rest / 2),
        })
    }

    fn knocks(&self, heap: usize, size: u64) -> impl Iterator<Item = Knock> {
        self.knocks_within(heap, size, 0..size + 1)
    }

    /// The moves in one row, at least those that leave so many standing on the left.
    pub fn knocks_within(&self, heap: usize, size: u64, lefts: Range<u64>) -> impl Iterator<Item = Knock> {
        self.amounts.iter().flat_map(move |&taken| {
            let (count, left_of) = self.ways(size, taken);
            let ways = lefts.start.min(count).saturating_sub(2)..lefts.end.max(2).min(count);
            ways.map(left_of).map(move |left| Knock { heap, size, left, right: size - taken - left })
        })
    }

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

impl Rules for Heaps {
    /// The rows' lengths, none of them 0.
    type Position = Vec<u64>;
    type Move = Knock;

    fn start(&self) -> Vec<u64> {
        self.piles.clone()
    }

    fn lanes(&self, heaps: &Vec<u64>) -> Vec<u64> {
        heaps.iter().flat_map(|&size| self.amounts.iter().map(move |&taken| self.ways(size, taken).0)).collect()
    }

    fn move_at(&self, heaps: &Vec<u64>, pick: Pick) -> Knock {
        let (heap, taken) = (pick.lane / self.amounts.len(), self.amounts[pick.lane % self.amounts.len()]);
        let left = self.ways(heaps[heap], taken).1(pick.step);
        Knock { heap, size: heaps[heap], left, right: heaps[heap] - taken - left }
    }

    fn pick_of(&self, _: &Vec<u64>, knock: &Knock) -> Option<Pick> {
        let lane = knock.heap * self.amounts.len() + self.amounts.binary_search(&knock.taken()).ok()?;
        let (count, left_of) = self.ways(knock.size, knock.taken());
        let likely = [0, 1, 2].map(|skipped| knock.left.saturating_sub(skipped)).into_iter().chain([1]);
        likely.filter(|&step| step < count).find(|&step| left_of(step) == knock.left).map(|step| Pick { lane, step })
    }

    fn parse(&self, heaps: &Vec<u64>, text: &str) -> Result<Knock, Illegal> {
        let wanted = "a row and what is left of it, like 7=2+3, 7=5 or 2=0";
        let (whole, parts) = text.split_once('=').unwrap_or((text, ""));
        let size = notation::number(whole, wanted)?;
        let (left, right) = if parts.contains('+') {
            notation::pair(parts, &['+'], wanted)?
        } else {
            (0, notation::number(parts, wanted)?)
        };
        match heaps.iter().position(|&heap| heap == size) {
            None => Err(Illegal::new(format!("There is no row of {size}."))),
            Some(_) if left.saturating_add(right) > size => Err(Illegal::new("A row cannot grow.")),
            Some(heap) => Ok(Knock { heap, size, left, right }),
        }
    }

    fn play(&self, heaps: &Vec<u64>, knock: &Knock) -> Result<Vec<u64>, Illegal> {
        let parts: Vec<u64> = [knock.left, knock.right].into_iter().filter(|&part| part > 0).collect();
        let (taken, leaving) = (knock.taken(), ["nothing of the row", "the row in one piece", "two rows"][parts.len()]);
        Err(Illegal::new(match self.pick_of(heaps, knock) {
            Some(_) => return Ok([&heaps[..knock.heap], &parts, &heaps[knock.heap + 1..]].concat()),
            None if self.code.parts_must_differ => {
                "Part the row into two of different lengths, and knock none down.".into()
            }
            None if self.amounts.contains(&taken) => format!("Knocking down {taken} may not leave {leaving}."),
            None => format!("You may knock down {}, not {taken}.", list(&self.amounts, "or")),
        }))
    }

    fn ending(&self, heaps: &Vec<u64>) -> Option<Outcome> {
        heaps.iter().all(|&size| self.knocks(0, size).next().is_none()).then_some(Outcome::Loss)
    }
}

impl Theory for Heaps {
    fn outcome(&self, heaps: &Vec<u64>) -> Outcome {
        Outcome::win_if(self.value(heaps) != Nimber::ZERO)
    }

    fn best_moves<'a>(&'a self, heaps: &'a Vec<u64>) -> Moves<'a, Knock> {
        self.moves_to(heaps, Nimber::ZERO)
    }

    fn moves_to<'a>(&'a self, heaps: &'a Vec<u64>, target: Nimber) -> Moves<'a, Knock> {
        let change = self.value(heaps) + target;
        let knocks = heaps
            .iter()
            .enumerate()
            .filter(move |_| change != Nimber::ZERO)
            .flat_map(|(heap, &size)| self.knocks(heap, size));
        Box::new(knocks.filter(move |knock| self.value(&[knock.size, knock.left, knock.right]) == change))
    }

    /// Parting a row counts, too.
    fn left(&self, heaps: &Vec<u64>) -> u64 {
        heaps.iter().map(|size| size - u64::from(self.amounts[0] == 0)).sum()
    }

    fn endgame(&self) -> u64 {
        self.code.most_taken().max(2) as u64 + 2
    }

    fn nim_value(&self, heaps: &Vec<u64>) -> Option<Nimber> {
        Some(self.value(heaps))
    }

    fn is_quick(&self) -> bool {
        self.largest() <= 1000 || self.values.get().is_some()
    }

    fn prepare(&self, progress: &Progress) -> Result<(), Unsolved> {
        if self.values.get().is_none() {
            let mut values = HeapValues::new(&self.code, self.largest());
            for size in (0..self.largest() + 500).step_by(500) {
                progress.report(size, self.largest())?;
                values.extend_to(size);
            }
            self.values.get_or_init(|| (0..=self.largest()).map(|size| Nimber(values.get(size))).collect());
        }
        Ok(())
    }
}

impl Game for Heaps {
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

    fn offer(&self, _: &Vec<u64>, knock: &Knock) -> String {
        let parts = [knock.left, knock.right].into_iter().filter(|&part| part > 0).map(grouped);
        match (knock.taken(), list(parts, "and")) {
            (0, parts) => format!("Part {} into {parts}", grouped(knock.size)),
            (taken, parts) if parts.is_empty() => format!("Knock down the row of {taken}"),
            (taken, parts) => format!("Knock down {taken}, leaving {parts}"),
        }
    }

    fn recap(&self, _: &Vec<u64>, knock: &Knock) -> String {
        format!("played {knock}")
    }

    fn epilogue(&self, heaps: &Vec<u64>) -> String {
        if heaps.is_empty() { String::new() } else { "No move fits the rows that are left.".into() }
    }

    fn table(&self, to: u64) -> Option<Table> {
        Some(Table::line(HeapValues::new(&self.code, to)))
    }
}

impl Coach for Heaps {
    fn nudge(&self) -> String {
        "Two equal rows cancel out. Could each short row be worth the same as some pile in Nim? Start with the shortest.".into()
    }

    fn reason(&self, heaps: &Vec<u64>) -> Reason {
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
                return Reason::new(false, format!("{mirror} Play {knock}, and no row is left without its mirror."));
            }
            _ => {}
        }
        let worth: Vec<u64> = heaps.iter().map(|&size| self.value_of(size).0).filter(|&value| value > 0).collect();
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
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> String {
        let least = 5 + self.code.most_taken() as u64;
        format!("piles={},{}", rng.u64(least..least + 10), rng.u64(least..least + 10))
    }

    fn chart(&self) -> ChartOf<'_, Vec<u64>, Knock> {
        Some(self)
    }
}

impl Chart for Heaps {
    fn axes(&self) -> Axes {
        Axes { is_closed: false, ..Axes::new(&["the length of one row"], &[self.largest()]) }
    }

    fn coords(&self, heaps: &Vec<u64>) -> Option<Coords> {
        (heaps.len() <= 1).then(|| Coords::of(heaps))
    }

    fn position(&self, Coords([size, ..]): Coords) -> Vec<u64> {
        if size == 0 { Vec::new() } else { vec![size] }
    }

    fn keys(&self, coords: Coords) -> String {
        format!("piles={}", coords.0[0])
    }

    fn safety(&self, to: u64) -> Result<Safety<'_>, Unsolved> {
        if to > LARGEST {
            return Err(Unsolved::TooLarge(format!(
                "--to {to} is too large to check. For heaps the most is {}.",
                grouped(LARGEST)
            )));
        }
        let mut values = HeapValues::new(&self.code, to);
        values.extend_to(to);
        Ok(Box::new(move |coords| values.get(coords.0[0]) == 0))
    }
}
