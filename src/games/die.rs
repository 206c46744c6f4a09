//! A die that is tipped over, and a running total.

use std::sync::LazyLock;

use super::coach::{Coach, Reason};
use super::keys::{BadValue, Key, Kind, RANDOM, Value, Values};
use super::{FromKeys, Game, notation};
use crate::engine::{Illegal, Outcome, Pick, Rules, Theory};
use crate::words::{grouped, list};

pub struct Die {
    pub goal: u64,
    roll: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rolled {
    pub total: u64,
    pub top: u64,
}

impl FromKeys for Die {
    const NAME: &str = "die";
    const TITLE: &str = "The tipping die";
    const KEYS: &[Key] = &[
        Key::number("goal", "Goal", 7, 1_000_000, "31"),
        Key::new("start", "Opening roll", Kind::Choice(&[RANDOM, "1", "2", "3", "4", "5", "6"]), RANDOM),
    ];

    fn from_keys(values: &Values) -> Result<Die, BadValue> {
        Ok(Die { goal: values.number("goal"), roll: values.word("start").parse().expect("a random start is drawn") })
    }

    fn draw_start(values: &mut Values, rng: &mut fastrand::Rng) {
        if values.word("start") == RANDOM {
            values.set("start", Value::Word(rng.u8(1..=6).to_string()));
        }
    }
}

pub fn side_faces(top: u64) -> impl Iterator<Item = u64> {
    (1..=6).filter(move |&face| face != top && face != 7 - top)
}

/// From this far off, the results repeat every nine.
pub const SETTLED: u64 = 9;
pub const PERIOD: u64 = 9;

/// Whether the mover wins with this much to go, by the face on top.
pub fn mover_wins(to_go: u64, top: u64) -> bool {
    static WINS: LazyLock<Vec<[bool; 7]>> = LazyLock::new(|| {
        let mut wins: Vec<[bool; 7]> = Vec::new();
        for to_go in 0..SETTLED + PERIOD {
            let is_safe = |face: u64| face <= to_go && !wins[(to_go - face) as usize][face as usize];
            wins.push(std::array::from_fn(|top| side_faces(top as u64).any(is_safe)));
        }
        wins
    });
    let alike = if to_go < SETTLED { to_go } else { SETTLED + (to_go - SETTLED) % PERIOD };
    WINS[alike as usize][top as usize]
}

impl Rules for Die {
    type Position = Rolled;
    /// The face that comes to the top.
    type Move = u64;

    fn start(&self) -> Rolled {
        Rolled { total: self.roll, top: self.roll }
    }

    fn lanes(&self, at: &Rolled) -> Vec<u64> {
        vec![if at.total < self.goal { 4 } else { 0 }]
    }

    fn move_at(&self, at: &Rolled, pick: Pick) -> u64 {
        side_faces(at.top).nth(pick.step as usize).expect("a die has four sides")
    }

    fn parse(&self, _: &Rolled, text: &str) -> Result<u64, Illegal> {
        notation::number(text, "the face that you tip to the top, like 3")
    }

    fn play(&self, at: &Rolled, &face: &u64) -> Result<Rolled, Illegal> {
        let why = match face {
            0 | 7.. => format!("A die has no {face}."),
            _ if face == at.top => format!("The {face} is on top already."),
            _ if face == 7 - at.top => format!("The {face} is underneath, two tips away."),
            _ => return Ok(Rolled { total: at.total + face, top: face }),
        };
        Err(Illegal::new(format!("{why} Tip it to {}.", list(side_faces(at.top), "or"))))
    }

    fn ending(&self, at: &Rolled) -> Option<Outcome> {
        (at.total >= self.goal).then(|| Outcome::win_if(at.total > self.goal))
    }
}

impl Theory for Die {
    fn outcome(&self, at: &Rolled) -> Outcome {
        self.ending(at).unwrap_or_else(|| Outcome::win_if(mover_wins(self.goal - at.total, at.top)))
    }

    fn left(&self, at: &Rolled) -> u64 {
        self.goal.saturating_sub(at.total)
    }

    fn endgame(&self) -> u64 {
        6
    }
}

impl Game for Die {
    fn rule(&self) -> String {
        format!(
            "Tip the die onto one of its sides, and add the new top. Whoever makes exactly {} wins. Going past it loses.",
            grouped(self.goal)
        )
    }

    fn notation(&self) -> &'static str {
        "the new top face"
    }

    fn offer(&self, at: &Rolled, face: &u64) -> String {
        let past = if at.total + face > self.goal { ": too far" } else { "" };
        format!("Tip to {face}, making {}{past}", grouped(at.total + face))
    }

    fn recap(&self, at: &Rolled, face: &u64) -> String {
        format!("added {face}, to {}", grouped(at.total + face))
    }

    fn epilogue(&self, at: &Rolled) -> String {
        let total = grouped(at.total);
        if at.total == self.goal {
            format!("Exactly {total}.")
        } else {
            format!("{total} is past the goal, which loses.")
        }
    }
}

impl Coach for Die {
    fn nudge(&self) -> String {
        "The top face and the one under it cannot be played next. Could you use that to hide the number that the other player needs?".into()
    }

    fn reason(&self, at: &Rolled) -> Reason {
        let is_safe =
            |face: &u64| (self.goal - at.total).checked_sub(*face).is_some_and(|to_go| !mover_wins(to_go, *face));
        let safe: Vec<u64> = side_faces(at.top).filter(is_safe).collect();
        let here = if safe.is_empty() {
            "No tip reaches one.".into()
        } else {
            format!("Tip to {} to reach one.", list(&safe, "or"))
        };
        let idea = format!(
            "There is no neat rule. {} and every {PERIOD}th total before it are safe to leave, and others only with the right face up.",
            self.goal
        );
        Reason::new(safe.is_empty(), format!("{idea} {here}"))
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> String {
        format!("goal={} start={}", rng.u8(24..=45), rng.u8(1..=6))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ninth_total_is_safe_whatever_is_on_top() {
        for to_go in 0..60 {
            assert_eq!((1..=6).all(|top| !mover_wins(to_go, top)), to_go % PERIOD == 0, "{to_go}");
        }
    }
}
