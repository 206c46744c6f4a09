//! Chomp: bite off a square with all that is above it and to its right. `a1` is poisoned.

use std::sync::OnceLock;

use super::chomp_table::{ChompTable, shape_count};
use super::coach::{Coach, Reason};
use super::keys::{BadValue, Key, Values};
use super::{FromKeys, Game, Square};
use crate::engine::{Illegal, Outcome, Pick, Progress, Rules, Theory, Unsolved};
use crate::words::{Noun, joined};

const MOST_ROWS_AND_COLS: u64 = 30;

pub struct Chomp {
    pub rows: u8,
    pub cols: u8,
    table: OnceLock<ChompTable>,
}

impl FromKeys for Chomp {
    const NAME: &str = "chomp";
    const TITLE: &str = "Chomp";
    const KEYS: &[Key] = &[Key::number("rows", "Rows", 1, 26, "4"), Key::number("cols", "Columns", 1, 26, "7")];

    fn from_keys(values: &Values) -> Result<Chomp, BadValue> {
        let (rows, cols) = (values.number("rows"), values.number("cols"));
        if rows + cols > MOST_ROWS_AND_COLS {
            let why = format!(
                "rows and cols add up to {}. Lower one, so that they make at most {MOST_ROWS_AND_COLS}.",
                rows + cols
            );
            return Err(BadValue::new(if rows > cols { "rows" } else { "cols" }, why));
        }
        Ok(Chomp { rows: rows as u8, cols: cols as u8, table: OnceLock::new() })
    }
}

impl Chomp {
    fn eaten(&self, heights: &Vec<u8>, bite: &Square) -> String {
        Noun("square", "squares").count(self.left(heights) - self.left(&self.after(heights, bite)))
    }
}

impl Rules for Chomp {
    /// The height of each column.
    type Position = Vec<u8>;
    type Move = Square;

    fn start(&self) -> Vec<u8> {
        vec![self.rows; self.cols.into()]
    }

    /// From the right and from the top, so that the first move offered is the smallest.
    fn lanes(&self, heights: &Vec<u8>) -> Vec<u64> {
        heights.iter().rev().map(|&height| height.into()).collect()
    }

    fn move_at(&self, heights: &Vec<u8>, pick: Pick) -> Square {
        let col = self.cols - 1 - pick.lane as u8;
        Square { col, row: heights[usize::from(col)] - 1 - pick.step as u8 }
    }

    fn parse(&self, _: &Vec<u8>, text: &str) -> Result<Square, Illegal> {
        Square::parse(text)
    }

    fn play(&self, heights: &Vec<u8>, bite: &Square) -> Result<Vec<u8>, Illegal> {
        match heights.get(usize::from(bite.col)).filter(|_| bite.row < self.rows) {
            None => Err(Illegal::new(format!("{bite} is not on the bar."))),
            Some(&height) if height <= bite.row => Err(Illegal::new(format!("{bite} has been eaten."))),
            _ => Ok(heights
                .iter()
                .zip(0..)
                .map(|(&height, col)| if col < bite.col { height } else { height.min(bite.row) })
                .collect()),
        }
    }

    fn ending(&self, heights: &Vec<u8>) -> Option<Outcome> {
        (heights[0] == 0).then_some(Outcome::Win)
    }
}

impl Theory for Chomp {
    fn outcome(&self, heights: &Vec<u8>) -> Outcome {
        Outcome::win_if(self.table.get().expect("the game was prepared").mover_wins(heights))
    }

    fn left(&self, heights: &Vec<u8>) -> u64 {
        heights.iter().map(|&height| u64::from(height)).sum()
    }

    fn endgame(&self) -> u64 {
        4
    }

    fn is_quick(&self) -> bool {
        self.table.get().is_some() || shape_count(self.rows.into(), self.cols.into()) < 200_000
    }

    fn prepare(&self, progress: &Progress) -> Result<(), Unsolved> {
        if self.table.get().is_none() {
            let table = ChompTable::solve(self.rows.into(), self.cols.into(), progress)?;
            self.table.get_or_init(|| table);
        }
        Ok(())
    }
}

impl Game for Chomp {
    fn rule(&self) -> String {
        "Bite a square, and eat it with everything above it and to its right. Whoever eats the poisoned corner loses."
            .into()
    }

    fn notation(&self) -> &'static str {
        "the square"
    }

    fn offer(&self, heights: &Vec<u8>, bite: &Square) -> String {
        if *bite == Square::HOME {
            "Eat the poison".into()
        } else {
            format!("Bite at {bite}, eating {}", self.eaten(heights, bite))
        }
    }

    fn recap(&self, _: &Vec<u8>, bite: &Square) -> String {
        if *bite == Square::HOME { "ate the poison".into() } else { format!("bit at {bite}") }
    }
}

impl Coach for Chomp {
    fn nudge(&self) -> String {
        "Try small shapes first. What about an L with arms of one length? Or just two rows, one a square longer?".into()
    }

    fn reason(&self, heights: &Vec<u8>) -> Reason {
        let wider_than = |row: u8| heights.iter().filter(|&&height| height > row).count() as u8;
        let (tall, wide, second) = (heights[0], wider_than(0), heights.get(1).copied().unwrap_or(0));
        if tall == 1 && wide == 1 {
            return Reason::new(true, "Only the poison is left, and you must eat it.".into());
        }
        if second <= 1 {
            let words = format!(
                "The poison has two arms, of {} and {}. Leave them equal, and copy each bite on the other arm.",
                tall - 1,
                wide - 1
            );
            return Reason::new(tall == wide, words);
        }
        if tall == 2 || wide == 2 {
            let (long, short, lines) =
                if tall == 2 { (wide, wider_than(1), "rows") } else { (tall, second, "columns") };
            let idea = format!(
                "With two {lines}, leave the poisoned one just one square longer: any bite spoils that, and one bite mends it."
            );
            return Reason::new(long == short + 1, format!("{idea} They are {long} and {short} now."));
        }
        if tall == wide {
            return Reason::new(
                false,
                "Bite at b2. That leaves an L with equal arms, and you can then copy each bite on the other arm."
                    .into(),
            );
        }
        if wider_than(tall - 1) == wide {
            let stealing = "If nibbling the far corner loses, the reply is a bite that you could have made yourself.";
            return Reason::new(
                false,
                format!(
                    "A whole rectangle is always a win. {stealing} No neat rule says which: the lit shape is safe to leave."
                ),
            );
        }
        let safe: Vec<Square> = self.best_moves(heights).take(6).collect();
        let here = match safe[..] {
            [] => "This shape is safe to leave: no bite reaches another.".into(),
            _ => format!("A safe one is a bite away, at {}.", joined(&safe, ", ")),
        };
        Reason::new(
            safe.is_empty(),
            format!(
                "Nobody knows a neat rule for Chomp. The safe shapes are found by working back from the poison. {here}"
            ),
        )
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> String {
        format!("rows={} cols={}", rng.u8(3..=5), rng.u8(5..=9))
    }
}
