//! A trail of marks that grows towards the far corner.

use super::coach::{Axes, Chart, ChartOf, Coach, Coords, Reason, Safety};
use super::keys::{BadValue, Key, Values};
use super::table::Table;
use super::{FromKeys, Game, Square, two_piles};
use crate::engine::{Illegal, Nimber, Outcome, Pick, Rules, Theory, Unsolved};

pub struct Chase {
    /// The top right corner.
    pub flag: Square,
}

impl FromKeys for Chase {
    const NAME: &str = "chase";
    const TITLE: &str = "The chase";
    const KEYS: &[Key] = &[Key::number("rows", "Rows", 1, 26, "7"), Key::number("cols", "Columns", 1, 26, "9")];

    fn from_keys(values: &Values) -> Result<Chase, BadValue> {
        Ok(Chase { flag: Square { col: values.number("cols") as u8 - 1, row: values.number("rows") as u8 - 1 } })
    }
}

impl Chase {
    /// The columns and rows between a square and the flag.
    pub fn to_go(&self, from: Square) -> (u64, u64) {
        ((self.flag.col - from.col).into(), (self.flag.row - from.row).into())
    }

    fn steps(&self, last: &Option<Square>) -> Vec<Square> {
        let Some(last) = last else { return vec![Square::HOME] };
        let steps = [(0, 1), (1, 1), (1, 0)].map(|(right, up)| Square { col: last.col + right, row: last.row + up });
        steps.into_iter().filter(|to| to.col <= self.flag.col && to.row <= self.flag.row).collect()
    }

    /// It is two piles of matches, once the one forced move has been made.
    fn value(&self, last: &Option<Square>) -> Nimber {
        let (across, up) = self.to_go(last.unwrap_or(Square::HOME));
        let value = two_piles::nim_value(across, up);
        if last.is_some() { value } else { Nimber::mex([value]) }
    }
}

impl Rules for Chase {
    /// The last mark.
    type Position = Option<Square>;
    type Move = Square;

    fn start(&self) -> Option<Square> {
        None
    }

    fn lanes(&self, last: &Option<Square>) -> Vec<u64> {
        vec![self.steps(last).len() as u64]
    }

    fn move_at(&self, last: &Option<Square>, pick: Pick) -> Square {
        self.steps(last)[pick.step as usize]
    }

    fn parse(&self, _: &Option<Square>, text: &str) -> Result<Square, Illegal> {
        Square::parse(text)
    }

    fn play(&self, last: &Option<Square>, to: &Square) -> Result<Option<Square>, Illegal> {
        Err(Illegal::new(match last {
            _ if self.steps(last).contains(to) => return Ok(Some(*to)),
            _ if to.col > self.flag.col || to.row > self.flag.row => format!("{to} is off the board."),
            None => "The first mark goes on a1.".into(),
            Some(last) => format!("Go just one step up, right or up-right from {last}."),
        }))
    }

    fn ending(&self, last: &Option<Square>) -> Option<Outcome> {
        (*last == Some(self.flag)).then_some(Outcome::Loss)
    }
}

impl Theory for Chase {
    fn outcome(&self, last: &Option<Square>) -> Outcome {
        Outcome::win_if(self.value(last) != Nimber::ZERO)
    }

    fn left(&self, last: &Option<Square>) -> u64 {
        let (across, up) = self.to_go(last.unwrap_or(Square::HOME));
        across + up
    }

    fn endgame(&self) -> u64 {
        3
    }

    fn nim_value(&self, last: &Option<Square>) -> Option<Nimber> {
        Some(self.value(last))
    }
}

impl Game for Chase {
    fn rule(&self) -> String {
        "Start on a1. Each mark goes one step up, right or up-right of the last. Whoever reaches the flag wins.".into()
    }

    fn table(&self, _: u64) -> Option<Table> {
        Some(Table::plane(|across, up| two_piles::nim_value(across, up).0))
    }

    fn notation(&self) -> &'static str {
        "the square"
    }

    fn offer(&self, last: &Option<Square>, to: &Square) -> String {
        match last.map(|last| (to.col > last.col, to.row > last.row)) {
            None => format!("Start on {to}"),
            Some((true, true)) => format!("Step up-right, to {to}"),
            Some((true, false)) => format!("Step right, to {to}"),
            Some((false, _)) => format!("Step up, to {to}"),
        }
    }

    fn recap(&self, _: &Option<Square>, to: &Square) -> String {
        format!("marked {to}")
    }
}

impl Coach for Chase {
    fn nudge(&self) -> String {
        "Which squares are one step from the flag? From which square must every step land on one of those?".into()
    }

    fn reason(&self, last: &Option<Square>) -> Reason {
        let square = last.unwrap_or(Square::HOME);
        let (across, up) = self.to_go(square);
        let is_even = across % 2 == 0 && up % 2 == 0;
        let idea = "A square is safe to leave if it is an even number of columns and of rows from the flag: then you can copy every step.";
        let verdict = if is_even { "is safe" } else { "is not" };
        Reason::new(is_even == last.is_some(), format!("{idea} {square} is {across} and {up} away, so it {verdict}."))
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> String {
        format!("rows={} cols={}", rng.u8(6..=9), rng.u8(7..=12))
    }

    fn chart(&self) -> ChartOf<'_, Self::Position, Self::Move> {
        Some(self)
    }
}

impl Chart for Chase {
    fn axes(&self) -> Axes {
        Axes {
            is_turned: true,
            ..Axes::new(&["columns to go", "rows to go"], &[self.flag.col.into(), self.flag.row.into()])
        }
    }

    fn coords(&self, last: &Option<Square>) -> Option<Coords> {
        last.map(|square| Coords::of(&<[u64; 2]>::from(self.to_go(square))))
    }

    fn position(&self, Coords([across, up, _]): Coords) -> Option<Square> {
        Some(Square { col: self.flag.col - across as u8, row: self.flag.row - up as u8 })
    }

    fn keys(&self, Coords([across, up, _]): Coords) -> String {
        format!("rows={} cols={}", up + 1, across + 1)
    }

    fn name(&self, coords: Coords) -> String {
        let square = crate::words::joined(self.position(coords), "");
        format!("{square} ({},{})", coords.0[0], coords.0[1])
    }

    fn safety(&self, _: u64) -> Result<Safety<'_>, Unsolved> {
        Ok(Box::new(|Coords([across, up, _])| two_piles::nim_value(across, up) == Nimber::ZERO))
    }
}
