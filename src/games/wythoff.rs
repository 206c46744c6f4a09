//! Wythoff's game: take any number from one pile, or the same number from both.

use std::cell::LazyCell;
use std::cmp::Ordering;
use std::sync::OnceLock;

use super::coach::{Axes, Chart, ChartOf, Coach, Coords, Reason};
use super::keys::{BadValue, HUGE, Key, Kind, Values};
use super::table::Table;
use super::wythoff_values::WythoffValues;
use super::{FromKeys, Game, Piece, Piles, golden};
use crate::engine::{Illegal, Moves, Nimber, Outcome, Pick, Progress, Rules, Theory};
use crate::words::grouped;

/// Nim-values are given while neither pile is larger.
pub const VALUES_UP_TO: u64 = 1000;

pub struct Wythoff {
    piles: Piles,
    pub look: Look,
    values: OnceLock<Option<WythoffValues>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Counters,
    Pets,
    Queen,
}

/// Where a move takes from, in a game of two piles. These are its lanes, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    First,
    Both,
    Second,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PairMove {
    pub source: Source,
    pub amount: u64,
}

impl PairMove {
    pub fn at(pick: Pick) -> PairMove {
        PairMove { source: [Source::First, Source::Both, Source::Second][pick.lane], amount: pick.step + 1 }
    }

    /// The legal move that leaves `left`.
    pub fn between(at: &Piles, left: &Piles) -> PairMove {
        match (at.0[0] - left.0[0], at.0[1] - left.0[1]) {
            (amount, 0) => PairMove { source: Source::First, amount },
            (0, amount) => PairMove { source: Source::Second, amount },
            (amount, _) => PairMove { source: Source::Both, amount },
        }
    }

    pub fn leaves(self, at: &Piles) -> Piles {
        let unless = |spared: Source| if self.source == spared { 0 } else { self.amount };
        Piles(vec![at.0[0] - unless(Source::Second), at.0[1] - unless(Source::First)])
    }

    pub fn in_words(self) -> String {
        format!("{} from {}", grouped(self.amount), ["the left", "each", "the right"][self.source as usize])
    }
}

pub fn pair_lanes(at: &Piles) -> [u64; 3] {
    [at.0[0], at.0[0].min(at.0[1]), at.0[1]]
}

/// The P-positions that one move reaches: at most one along each of the row, the diagonal and the column.
pub fn winning_targets(a: u64, b: u64) -> impl Iterator<Item = (u64, u64)> {
    let (smaller, larger) = golden::pair(a.abs_diff(b));
    let diagonal = if a <= b { (smaller, larger) } else { (larger, smaller) };
    [(golden::partner(b), b), diagonal, (a, golden::partner(a))].into_iter().filter(move |&(x, y)| x < a || y < b)
}

impl FromKeys for Wythoff {
    const NAME: &str = "wythoff";
    const TITLE: &str = "Wythoff's game";
    const KEYS: &[Key] = &[
        Key::new("piles", "Piles", Kind::Piles { fewest: 2, most: 2, max: HUGE }, "7,10"),
        Key::new("look", "Pieces", Kind::Choice(&["counters", "pets", "queen"]), "counters"),
    ];

    fn from_keys(values: &Values) -> Result<Wythoff, BadValue> {
        let look = match values.word("look") {
            "pets" => Look::Pets,
            "queen" => Look::Queen,
            _ => Look::Counters,
        };
        Ok(Wythoff { piles: Piles(values.numbers("piles").to_vec()), look, values: OnceLock::new() })
    }
}

impl Wythoff {
    fn refusal(&self, for_piles: Illegal) -> Illegal {
        if self.look == Look::Queen {
            Illegal::new("The queen moves left, down, or diagonally left and down.")
        } else {
            for_piles
        }
    }

    /// The verb, in the present and the past, and what it is done to.
    fn in_words(&self, at: &Piles, left: &Piles) -> ([&'static str; 2], String) {
        let mv = PairMove::between(at, left);
        let pets = |piece: Piece| piece.noun().count(mv.amount);
        match (self.look, mv.source) {
            (Look::Counters, _) => (["Take", "took"], mv.in_words()),
            (Look::Queen, way) => {
                (["Move", "moved"], format!("{} {}", grouped(mv.amount), ["left", "diagonally", "down"][way as usize]))
            }
            (Look::Pets, Source::First) => (["Adopt", "adopted"], pets(Piece::Kitten)),
            (Look::Pets, Source::Second) => (["Adopt", "adopted"], pets(Piece::Puppy)),
            (Look::Pets, Source::Both) => (["Adopt", "adopted"], format!("{} of each", grouped(mv.amount))),
        }
    }
}

impl Rules for Wythoff {
    type Position = Piles;
    type Move = Piles;

    fn start(&self) -> Piles {
        self.piles.clone()
    }

    fn lanes(&self, at: &Piles) -> Vec<u64> {
        pair_lanes(at).to_vec()
    }

    fn move_at(&self, at: &Piles, pick: Pick) -> Piles {
        PairMove::at(pick).leaves(at)
    }

    fn pick_of(&self, at: &Piles, left: &Piles) -> Option<Pick> {
        let mv = PairMove::between(at, &self.play(at, left).ok()?);
        Some(Pick { lane: mv.source as usize, step: mv.amount - 1 })
    }

    fn parse(&self, at: &Piles, text: &str) -> Result<Piles, Illegal> {
        Piles::parse(text, at)
    }

    fn play(&self, at: &Piles, left: &Piles) -> Result<Piles, Illegal> {
        match at.taken(left).map_err(|why| self.refusal(why))?[..] {
            [a, b] if a != b && a > 0 && b > 0 => Err(self
                .refusal(Illegal::new(format!("To take from both, take the same number from each, not {a} and {b}.")))),
            _ => Ok(left.clone()),
        }
    }

    fn ending(&self, at: &Piles) -> Option<Outcome> {
        (at.total() == 0).then_some(Outcome::Loss)
    }
}

impl Theory for Wythoff {
    fn outcome(&self, at: &Piles) -> Outcome {
        Outcome::win_if(!golden::is_p_position(at.0[0], at.0[1]))
    }

    fn best_moves<'a>(&'a self, at: &'a Piles) -> Moves<'a, Piles> {
        Box::new(winning_targets(at.0[0], at.0[1]).map(|(a, b)| Piles(vec![a, b])))
    }

    fn left(&self, at: &Piles) -> u64 {
        at.total()
    }

    fn endgame(&self) -> u64 {
        4
    }

    fn nim_value(&self, at: &Piles) -> Option<Nimber> {
        let (a, b) = (at.0[0], at.0[1]);
        if a.min(b) == 0 {
            return Some(Nimber(a.max(b)));
        }
        if a.max(b) > VALUES_UP_TO {
            return golden::is_p_position(a, b).then_some(Nimber::ZERO);
        }
        let largest = self.piles.0[0].max(self.piles.0[1]).min(VALUES_UP_TO);
        self.values.get_or_init(|| WythoffValues::compute(largest, &Progress::default()).ok()).as_ref()?.get(a, b)
    }
}

impl Game for Wythoff {
    fn rule(&self) -> String {
        match self.look {
            Look::Counters => "Take any number from one pile, or the same number from both. The last counter wins.",
            Look::Queen => "Move the queen any distance left, down, or diagonally towards the star. Whoever lands on the star wins.",
            Look::Pets => {
                "Adopt any number of kittens, or of puppies, or the same number of each. Whoever adopts the last pet wins."
            }
        }
        .into()
    }

    fn table(&self, to: u64) -> Option<Table> {
        let values = LazyCell::new(move || WythoffValues::compute(to, &Progress::default()).ok());
        let value = move |a, b| values.as_ref().and_then(|values| values.get(a, b)).expect("it is within the table").0;
        Some(Table { partner: Some(golden::partner), ..Table::plane(value) })
    }

    fn notation(&self) -> &'static str {
        ["the piles you leave", "the kittens and puppies you leave", "the column and the row"][self.look as usize]
    }

    fn offer(&self, at: &Piles, left: &Piles) -> String {
        let ([verb, _], what) = self.in_words(at, left);
        if self.look == Look::Queen {
            format!("{verb} {what}, to {left}")
        } else {
            format!("{verb} {what}, leaving {}", left.in_words())
        }
    }

    fn recap(&self, at: &Piles, left: &Piles) -> String {
        let ([_, verb], what) = self.in_words(at, left);
        format!("{verb} {what}")
    }
}

impl Coach for Wythoff {
    fn nudge(&self) -> String {
        "Why is 1 and 2 safe to leave? What is the next pair from which no move reaches that, or the end?".into()
    }

    fn reason(&self, at: &Piles) -> Reason {
        let (smaller, larger) = (at.0[0].min(at.0[1]), at.0[0].max(at.0[1]));
        let (n, (low, high)) = (larger - smaller, golden::pair(larger - smaller));
        let idea = match larger {
            ..1_000_000 => format!(
                "The safe pairs are 1,2 then 3,5 then 4,7: one for each difference. For {n} it is {low},{high}."
            ),
            _ => format!("Each difference has one safe pair. Here its smaller pile is {low}."),
        };
        let here = match smaller.cmp(&low) {
            Ordering::Equal => "That is this one, and no move reaches another.".into(),
            Ordering::Greater => format!("Take {} from both to get there.", smaller - low),
            Ordering::Less => {
                format!("That is out of reach, so keep the {smaller}: its partner is {}.", golden::partner(smaller))
            }
        };
        Reason::new(smaller == low, format!("{idea} {here}"))
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> String {
        let most = if self.look == Look::Counters { 26 } else { 16 };
        format!("piles={},{}", rng.u64(6..=most), rng.u64(6..=most))
    }

    fn chart(&self) -> ChartOf<'_, Self::Position, Self::Move> {
        Some(self)
    }
}

impl Chart for Wythoff {
    fn axes(&self) -> Axes {
        Axes::new(
            [&["the left pile", "the right pile"], &["kittens", "puppies"], &["the column", "the row"]]
                [self.look as usize],
            &self.piles.0,
        )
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
