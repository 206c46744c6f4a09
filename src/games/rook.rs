//! A rook that moves left or down, towards `a1`.

use super::coach::{Axes, Chart, ChartOf, Coach, Coords, Reason, Safety};
use super::keys::{BadValue, Key, Kind, RANDOM, Value, Values};
use super::table::Table;
use super::{FromKeys, Game, Square};
use crate::engine::{Illegal, Nimber, Outcome, Pick, Rules, Theory, Unsolved};
use crate::words::quoted;

pub struct Rook {
    pub size: u8,
    start: Square,
}

impl FromKeys for Rook {
    const NAME: &str = "rook";
    const TITLE: &str = "The rook";
    const KEYS: &[Key] =
        &[Key::number("size", "Board size", 1, 26, "8"), Key::new("start", "Start", Kind::Text, RANDOM)];

    fn from_keys(values: &Values) -> Result<Rook, BadValue> {
        let (size, text) = (values.number("size") as u8, values.word("start"));
        match Square::parse(text) {
            Ok(start) if start.col < size && start.row < size => Ok(Rook { size, start }),
            _ => {
                let corner = Square { col: size - 1, row: size - 1 };
                let mend = format!("Use a square from a1 to {corner}, or \"{RANDOM}\".");
                Err(BadValue::new("start", format!("start {} is not on a board of size {size}. {mend}", quoted(text))))
            }
        }
    }

    /// Somewhere in the far quarter of the board, so that the game is not over in a move.
    fn draw_start(values: &mut Values, rng: &mut fastrand::Rng) {
        if values.word("start") == RANDOM {
            let size = values.number("size") as u8;
            let start = Square { col: rng.u8(size / 2..size), row: rng.u8(size / 2..size) };
            values.set("start", Value::Word(start.to_string()));
        }
    }
}

impl Rules for Rook {
    type Position = Square;
    type Move = Square;

    fn start(&self) -> Square {
        self.start
    }

    fn lanes(&self, at: &Square) -> Vec<u64> {
        vec![at.col.into(), at.row.into()]
    }

    fn move_at(&self, at: &Square, pick: Pick) -> Square {
        let distance = pick.step as u8 + 1;
        if pick.lane == 0 { Square { col: at.col - distance, ..*at } } else { Square { row: at.row - distance, ..*at } }
    }

    fn parse(&self, _: &Square, text: &str) -> Result<Square, Illegal> {
        Square::parse(text)
    }

    fn play(&self, at: &Square, to: &Square) -> Result<Square, Illegal> {
        Err(Illegal::new(if to.col >= self.size || to.row >= self.size {
            format!("{to} is off the board.")
        } else if to == at {
            format!("The rook is on {at} already, and must move.")
        } else if to.col != at.col && to.row != at.row {
            format!("The rook moves straight left or straight down from {at}.")
        } else if to.col > at.col || to.row > at.row {
            "The rook moves only left or down.".into()
        } else {
            return Ok(*to);
        }))
    }

    fn ending(&self, at: &Square) -> Option<Outcome> {
        (*at == Square::HOME).then_some(Outcome::Loss)
    }
}

impl Theory for Rook {
    fn outcome(&self, at: &Square) -> Outcome {
        Outcome::win_if(at.col != at.row)
    }

    fn left(&self, at: &Square) -> u64 {
        u64::from(at.col + at.row)
    }

    fn endgame(&self) -> u64 {
        3
    }

    fn nim_value(&self, at: &Square) -> Option<Nimber> {
        Some(Nimber(at.col.into()) + Nimber(at.row.into()))
    }
}

fn stride(at: &Square, to: &Square) -> String {
    if to.col < at.col { format!("{} left", at.col - to.col) } else { format!("{} down", at.row - to.row) }
}

impl Game for Rook {
    fn rule(&self) -> String {
        "Move the rook any distance left or down. Whoever brings it home to a1 wins.".into()
    }

    fn table(&self, _: u64) -> Option<Table> {
        Some(Table::plane(|across, up| across ^ up))
    }

    fn notation(&self) -> &'static str {
        "the square"
    }

    fn offer(&self, at: &Square, to: &Square) -> String {
        format!("Move {}, to {to}", stride(at, to))
    }

    fn recap(&self, _: &Square, to: &Square) -> String {
        format!("moved to {to}")
    }
}

impl Coach for Rook {
    fn nudge(&self) -> String {
        "Would you like it to be your turn on b2? On c3? What do such squares have in common?".into()
    }

    fn reason(&self, at: &Square) -> Reason {
        let here = match at.col.min(at.row) {
            _ if at.col == at.row => format!("{at} is on it, so you must step off."),
            near => format!("From {at}, you can reach it at {}.", Square { col: near, row: near }),
        };
        Reason::new(
            at.col == at.row,
            format!(
                "Home is on the diagonal. Every move from the diagonal leaves it, and one move always comes back. {here}"
            ),
        )
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> String {
        format!("size=12 start={}", Square { col: rng.u8(5..12), row: rng.u8(5..12) })
    }

    fn chart(&self) -> ChartOf<'_, Self::Position, Self::Move> {
        Some(self)
    }
}

impl Chart for Rook {
    fn axes(&self) -> Axes {
        Axes::new(&["columns to go", "rows to go"], &[u64::from(self.size) - 1; 2])
    }

    fn coords(&self, at: &Square) -> Option<Coords> {
        Some(Coords::of(&[at.col.into(), at.row.into()]))
    }

    fn position(&self, Coords([col, row, _]): Coords) -> Square {
        Square { col: col as u8, row: row as u8 }
    }

    fn keys(&self, coords: Coords) -> String {
        format!("start={}", self.position(coords))
    }

    fn name(&self, coords: Coords) -> String {
        let square = self.position(coords);
        format!("{square} ({},{})", coords.0[0], coords.0[1])
    }

    fn safety(&self, _: u64) -> Result<Safety<'_>, Unsolved> {
        Ok(Box::new(|Coords([across, up, _])| across == up))
    }
}
