use std::fmt::{self, Display};

use crate::engine::table::ValueTable;
use crate::engine::{Last, Nimber, Outcome, Pick, Rules, Solvable, Theory, notation};

pub struct Chocolate {
    pub whole: Bar,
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

/// The lines across and down are two Nim piles. Eating the last square is one more move after both are empty, which
/// swaps the values 0 and 1 while neither pile is above 1.
fn nim_value(bar: Bar) -> Nimber {
    if bar == Bar::GONE {
        return Nimber::ZERO;
    }
    Nimber(bar.rows - 1) + Nimber(bar.cols - 1) + Nimber(u64::from(bar.rows <= 2 && bar.cols <= 2))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Unreadable,
    NotLone,
    SnapsLone,
    EatsPoison,
    LeavesNothing,
    Grows,
    Unchanged,
    BothWays,
}

impl Rules for Chocolate {
    type Position = Bar;
    type Move = Bite;
    type Illegal = Illegal;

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
        let (rows, cols) = notation::pair(text, &['x', '×', '*']).ok_or(Illegal::Unreadable)?;
        Ok(Bite::Snap { leaves: Bar { rows, cols }, eaten: Eaten::Far })
    }

    fn play(&self, bar: &Bar, bite: &Bite) -> Result<Bar, Illegal> {
        Err(match *bite {
            Bite::LastSquare if *bar == Bar::LONE => return Ok(Bar::GONE),
            Bite::LastSquare => Illegal::NotLone,
            Bite::Snap { .. } if *bar == Bar::LONE => Illegal::SnapsLone,
            Bite::Snap { eaten: Eaten::Near, .. } if self.last == Last::Loses => Illegal::EatsPoison,
            Bite::Snap { leaves, .. } => match (bar.rows.checked_sub(leaves.rows), bar.cols.checked_sub(leaves.cols)) {
                _ if leaves.rows == 0 || leaves.cols == 0 => Illegal::LeavesNothing,
                (None, _) | (_, None) => Illegal::Grows,
                (Some(0), Some(0)) => Illegal::Unchanged,
                (Some(0), _) | (_, Some(0)) => return Ok(leaves),
                _ => Illegal::BothWays,
            },
        })
    }

    fn ending(&self, bar: &Bar) -> Option<Outcome> {
        (*bar == Bar::GONE).then(|| Outcome::when_stuck(self.last))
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

impl Solvable for Chocolate {
    type Theory = Chocolate;
    const HAS_NIM_VALUES: bool = true;

    fn table(&self, _: u64) -> Option<ValueTable> {
        let is_misere = self.last == Last::Loses;
        let value = move |rows, cols| if is_misere { u64::from(rows != cols) } else { nim_value(Bar { rows, cols }).0 };
        Some(ValueTable { least: 1, is_misere, ..ValueTable::plane(value) })
    }
}
