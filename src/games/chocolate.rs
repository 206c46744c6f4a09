//! A bar of chocolate, snapped along its lines.

use std::fmt::{self, Display};

use super::coach::{Axes, Chart, ChartOf, Coach, Coords, Reason};
use super::keys::{BadValue, Key, LAST, Values};
use super::table::Table;
use super::{FromKeys, Game, notation};
use crate::engine::{Illegal, Last, Nimber, Outcome, Pick, Rules, Theory};
use crate::words::Noun;

pub struct Chocolate {
    whole: Bar,
    pub last: Last,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bar {
    pub rows: u64,
    pub cols: u64,
}

impl Bar {
    pub const LONE: Bar = Bar { rows: 1, cols: 1 };
    pub const GONE: Bar = Bar { rows: 0, cols: 0 };
}

/// Which piece is eaten: the top or right one, or the one that holds `a1`. Notation does not tell them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Eaten {
    Far,
    Near,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bite {
    Snap { leaves: Bar, eaten: Eaten },
    LastSquare,
}

impl Display for Bite {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Bite::Snap { leaves, .. } => write!(f, "{}x{}", leaves.rows, leaves.cols),
            Bite::LastSquare => f.write_str("eat"),
        }
    }
}

impl FromKeys for Chocolate {
    const NAME: &str = "chocolate";
    const TITLE: &str = "Chocolate";
    const KEYS: &[Key] = &[Key::number("rows", "Rows", 1, 30, "6"), Key::number("cols", "Columns", 1, 30, "8"), LAST];

    fn from_keys(values: &Values) -> Result<Chocolate, BadValue> {
        Ok(Chocolate { whole: Bar { rows: values.number("rows"), cols: values.number("cols") }, last: values.last() })
    }
}

/// The lines across and down are two Nim piles. Eating the last square is one more move after both are empty, which
/// swaps the values 0 and 1 while neither pile is above 1.
fn nim_value(bar: Bar) -> Nimber {
    if bar == Bar::GONE {
        return Nimber::ZERO;
    }
    Nimber(bar.rows - 1) + Nimber(bar.cols - 1) + Nimber(u64::from(bar.rows <= 2 && bar.cols <= 2))
}

fn eaten_in_words(bar: &Bar, leaves: &Bar) -> String {
    if leaves.rows < bar.rows {
        Noun("row", "rows").count(bar.rows - leaves.rows)
    } else {
        Noun("column", "columns").count(bar.cols - leaves.cols)
    }
}

impl Rules for Chocolate {
    type Position = Bar;
    type Move = Bite;

    fn start(&self) -> Bar {
        self.whole
    }

    fn lanes(&self, bar: &Bar) -> Vec<u64> {
        if *bar == Bar::LONE { vec![1, 0] } else { vec![bar.cols.saturating_sub(1), bar.rows.saturating_sub(1)] }
    }

    fn move_at(&self, bar: &Bar, Pick { lane, step }: Pick) -> Bite {
        let leaves = match lane {
            _ if *bar == Bar::LONE => return Bite::LastSquare,
            0 => Bar { cols: bar.cols - step - 1, ..*bar },
            _ => Bar { rows: bar.rows - step - 1, ..*bar },
        };
        Bite::Snap { leaves, eaten: Eaten::Far }
    }

    fn parse(&self, _: &Bar, text: &str) -> Result<Bite, Illegal> {
        if text == "eat" {
            return Ok(Bite::LastSquare);
        }
        let wanted = "the bar you leave, rows first, like 6x5, or eat for the last square";
        let (rows, cols) = notation::pair(text, &['x', '×', '*'], wanted)?;
        Ok(Bite::Snap { leaves: Bar { rows, cols }, eaten: Eaten::Far })
    }

    fn play(&self, bar: &Bar, bite: &Bite) -> Result<Bar, Illegal> {
        let now = format!("The bar is {}x{}", bar.rows, bar.cols);
        let why = match *bite {
            Bite::LastSquare if *bar == Bar::LONE => return Ok(Bar::GONE),
            Bite::LastSquare => format!("{now}. Only a lone square is eaten whole."),
            Bite::Snap { .. } if *bar == Bar::LONE => "A lone square cannot be snapped. The move is: eat.".into(),
            Bite::Snap { eaten: Eaten::Near, .. } if self.last == Last::Loses => "That piece has the poison.".into(),
            Bite::Snap { leaves, .. } => match (bar.rows.checked_sub(leaves.rows), bar.cols.checked_sub(leaves.cols)) {
                _ if leaves.rows == 0 || leaves.cols == 0 => "You must leave some of the bar.".into(),
                (None, _) | (_, None) => format!("{now}, rows first, and it cannot grow."),
                (Some(0), Some(0)) => format!("{now} already. Snap something off."),
                (Some(0), _) | (_, Some(0)) => return Ok(leaves),
                _ => format!("{now}. One snap takes rows or columns, not both."),
            },
        };
        Err(Illegal::new(why))
    }

    fn ending(&self, bar: &Bar) -> Option<Outcome> {
        (*bar == Bar::GONE).then(|| self.last.when_stuck())
    }
}

impl Theory for Chocolate {
    fn outcome(&self, bar: &Bar) -> Outcome {
        Outcome::win_if(match self.last {
            Last::Wins => nim_value(*bar) != Nimber::ZERO,
            Last::Loses => *bar == Bar::GONE || bar.rows != bar.cols,
        })
    }

    fn left(&self, bar: &Bar) -> u64 {
        bar.rows + bar.cols
    }

    fn endgame(&self) -> u64 {
        4
    }

    fn nim_value(&self, bar: &Bar) -> Option<Nimber> {
        (self.last == Last::Wins).then(|| nim_value(*bar))
    }
}

impl Game for Chocolate {
    fn rule(&self) -> String {
        match self.last {
            Last::Wins => "Snap the bar along a line and eat either piece. Whoever eats the last square wins.",
            Last::Loses => "Snap the bar along a line and eat the safe piece. Whoever must eat the poison loses.",
        }
        .into()
    }

    fn table(&self, _: u64) -> Option<Table> {
        let is_misere = self.last == Last::Loses;
        let value = move |rows, cols| if is_misere { u64::from(rows != cols) } else { nim_value(Bar { rows, cols }).0 };
        Some(Table { least: 1, is_misere, ..Table::plane(value) })
    }

    fn notation(&self) -> &'static str {
        "the bar you leave, rows first"
    }

    fn offer(&self, bar: &Bar, bite: &Bite) -> String {
        match (bite, self.last) {
            (Bite::Snap { leaves, .. }, _) => format!("Eat {}, leaving {bite}", eaten_in_words(bar, leaves)),
            (Bite::LastSquare, Last::Wins) => "Eat the last square".into(),
            (Bite::LastSquare, Last::Loses) => "Eat the poisoned square".into(),
        }
    }

    fn recap(&self, bar: &Bar, bite: &Bite) -> String {
        match (bite, self.last) {
            (Bite::Snap { leaves, .. }, _) => format!("ate {}", eaten_in_words(bar, leaves)),
            (Bite::LastSquare, Last::Wins) => "ate the last square".into(),
            (Bite::LastSquare, Last::Loses) => "ate the poison".into(),
        }
    }
}

impl Coach for Chocolate {
    fn nudge(&self) -> String {
        "Is there a shape of bar on which you could answer every snap across with a snap down?".into()
    }

    fn reason(&self, bar: &Bar) -> Reason {
        let (short, long, now) = (bar.rows.min(bar.cols), bar.rows.max(bar.cols), format!("{}x{}", bar.rows, bar.cols));
        let (is_safe, words) = match (self.last, short, long) {
            (Last::Wins, 1, 1) => (false, "The last square is yours. Eat it!".into()),
            (Last::Wins, 1, 2) => (true, "The only snap leaves a lone square for the other player to eat.".into()),
            (Last::Wins, ..=2, _) => (
                false,
                format!(
                    "Near the end, squares are no longer safe. Leave just two squares of chocolate: their only snap gives you the last one. One snap gets there from {now}."
                ),
            ),
            (Last::Wins, 3, 3) => (true, "3x3 is the smallest square that is safe to leave. Whatever you snap, the reply leaves just two pieces, and then you must hand over the last.".into()),
            (Last::Loses, 1, 1) => (true, "Only the poison is left: the smallest square of all.".into()),
            (last, ..) => {
                let end = if last == Last::Wins { "3x3, and after that 1x2" } else { "the poison" };
                let here = if short == long {
                    format!("{now} is a square, and you must spoil it.")
                } else {
                    format!("There is a {short}x{short} inside this bar.")
                };
                (
                    short == long,
                    format!(
                        "Leave a square. Any snap spoils it, and one snap makes a smaller one, all the way down to {end}. {here}"
                    ),
                )
            }
        };
        Reason::new(is_safe, words)
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> String {
        format!("rows={} cols={}", rng.u64(5..=9), rng.u64(5..=12))
    }

    fn chart(&self) -> ChartOf<'_, Self::Position, Self::Move> {
        Some(self)
    }
}

impl Chart for Chocolate {
    fn axes(&self) -> Axes {
        Axes { least: 1, ..Axes::new(&["columns", "rows"], &[self.whole.cols, self.whole.rows]) }
    }

    fn coords(&self, bar: &Bar) -> Option<Coords> {
        (*bar != Bar::GONE).then(|| Coords::of(&[bar.cols, bar.rows]))
    }

    fn position(&self, Coords([cols, rows, _]): Coords) -> Bar {
        Bar { rows, cols }
    }

    fn keys(&self, Coords([cols, rows, _]): Coords) -> String {
        format!("rows={rows} cols={cols}")
    }

    fn name(&self, Coords([cols, rows, _]): Coords) -> String {
        format!("{rows}x{cols}")
    }
}
