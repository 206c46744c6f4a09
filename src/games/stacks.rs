//! Stacks of pennies, split until none is taller than 2.

use std::fmt::{self, Display};

use super::coach::{Axes, Chart, ChartOf, Coach, Coords, Reason};
use super::keys::{BadValue, Key, Values};
use super::{FromKeys, Game, notation};
use crate::engine::{Illegal, Outcome, Pick, Rules, Theory};

pub struct Stacks {
    pub count: u64,
}

/// The top of one stack is lifted off and put down on its right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Split {
    pub stack: usize,
    pub height: u64,
    pub lifted: u64,
}

impl Split {
    fn parts(&self) -> (u64, u64) {
        let smaller = self.lifted.min(self.height - self.lifted);
        (smaller, self.height - smaller)
    }
}

impl Display for Split {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}={}+{}", self.height, self.parts().0, self.parts().1)
    }
}

impl FromKeys for Stacks {
    const NAME: &str = "stacks";
    const TITLE: &str = "Stacks of pennies";
    const KEYS: &[Key] = &[Key::number("count", "Pennies", 3, 200, "10")];

    fn from_keys(values: &Values) -> Result<Stacks, BadValue> {
        Ok(Stacks { count: values.number("count") })
    }
}

/// Whether one split ends the game: the only stack above 2 is a 3 or a 4.
pub fn can_finish(heights: &[u64]) -> bool {
    let mut tall = heights.iter().filter(|&&height| height > 2);
    matches!((tall.next(), tall.next()), (Some(3 | 4), None))
}

impl Rules for Stacks {
    /// The heights, from left to right.
    type Position = Vec<u64>;
    type Move = Split;

    fn start(&self) -> Vec<u64> {
        vec![self.count]
    }

    fn lanes(&self, heights: &Vec<u64>) -> Vec<u64> {
        if self.ending(heights).is_some() { Vec::new() } else { heights.iter().map(|height| height - 1).collect() }
    }

    fn move_at(&self, heights: &Vec<u64>, pick: Pick) -> Split {
        Split { stack: pick.lane, height: heights[pick.lane], lifted: pick.step + 1 }
    }

    fn parse(&self, heights: &Vec<u64>, text: &str) -> Result<Split, Illegal> {
        let wanted = "a stack and its two parts, like 5=2+3";
        let (whole, parts) = text.split_once('=').unwrap_or((text, ""));
        let (height, (lifted, rest)) = (notation::number(whole, wanted)?, notation::pair(parts, &['+'], wanted)?);
        if lifted.checked_add(rest) != Some(height) {
            return Err(Illegal::new(format!("{lifted} and {rest} do not make {height}.")));
        }
        let stack = heights.iter().position(|&stack| stack == height);
        Ok(Split {
            stack: stack.ok_or_else(|| Illegal::new(format!("There is no stack of {height}.")))?,
            height,
            lifted,
        })
    }

    fn play(&self, heights: &Vec<u64>, split: &Split) -> Result<Vec<u64>, Illegal> {
        if split.height == 1 {
            return Err(Illegal::new("A single penny cannot be split."));
        }
        if split.parts().0 == 0 {
            return Err(Illegal::new("Each part needs at least one penny."));
        }
        let mut heights = heights.clone();
        heights[split.stack] -= split.lifted;
        heights.insert(split.stack + 1, split.lifted);
        Ok(heights)
    }

    fn ending(&self, heights: &Vec<u64>) -> Option<Outcome> {
        heights.iter().all(|&height| height <= 2).then_some(Outcome::Loss)
    }
}

impl Theory for Stacks {
    /// Each move uses up one of the splits that are left. Whoever has an odd number can always avoid leaving a lone
    /// 3 or 4, and the other player in the end cannot.
    fn outcome(&self, heights: &Vec<u64>) -> Outcome {
        self.ending(heights).unwrap_or_else(|| Outcome::win_if(can_finish(heights) || self.left(heights) % 2 == 1))
    }

    fn left(&self, heights: &Vec<u64>) -> u64 {
        heights.iter().map(|height| height - 1).sum()
    }

    fn endgame(&self) -> u64 {
        4
    }
}

impl Game for Stacks {
    fn rule(&self) -> String {
        "Split any stack in two. Whoever leaves only stacks of 1 and 2 wins.".into()
    }

    fn notation(&self) -> &'static str {
        "a stack and its parts"
    }

    fn offer(&self, _: &Vec<u64>, split: &Split) -> String {
        format!("Split {} into {} and {}", split.height, split.height - split.lifted, split.lifted)
    }

    fn recap(&self, _: &Vec<u64>, split: &Split) -> String {
        format!("split {split}")
    }

    fn epilogue(&self, _: &Vec<u64>) -> String {
        "No stack is taller than 2.".into()
    }
}

impl Coach for Stacks {
    fn nudge(&self) -> String {
        "How many splits would it take to leave only single pennies? Which last tall stack must you never hand over?"
            .into()
    }

    fn reason(&self, heights: &Vec<u64>) -> Reason {
        if can_finish(heights) {
            return Reason::new(
                false,
                "Only one stack is taller than 2, and one split brings it down to 1s and 2s.".into(),
            );
        }
        let splits: u64 = heights.iter().map(|height| height - 1).sum();
        let here = match splits % 2 {
            0 => "That is even, so the other player can always stay out of the trap.",
            _ => "That is odd, so you can always stay out of the trap.",
        };
        let idea = "The trap is to leave a 3 or a 4 as the only tall stack.";
        Reason::new(
            splits.is_multiple_of(2),
            format!("{idea} Each move uses one split, and {splits} could still be made. {here}"),
        )
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> String {
        format!("count={}", rng.u64(9..=16))
    }

    fn chart(&self) -> ChartOf<'_, Self::Position, Self::Move> {
        Some(self)
    }
}

impl Chart for Stacks {
    fn axes(&self) -> Axes {
        Axes { least: 3, is_closed: false, ..Axes::new(&["the height of one stack"], &[self.count.max(20)]) }
    }

    fn coords(&self, heights: &Vec<u64>) -> Option<Coords> {
        (heights.len() == 1).then(|| Coords::of(heights))
    }

    fn position(&self, coords: Coords) -> Vec<u64> {
        vec![coords.0[0]]
    }

    fn keys(&self, coords: Coords) -> String {
        format!("count={}", coords.0[0])
    }
}
