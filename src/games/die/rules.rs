use std::sync::LazyLock;

use crate::engine::{Outcome, Pick, Rules, Solvable, Theory, notation};

pub struct Die {
    pub goal: u64,
    pub roll: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rolled {
    pub total: u64,
    pub top: u64,
}

pub const FACES: u64 = 6;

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

/// The faces that win with this much to go, for a player who can tip to them.
pub fn good_faces(to_go: u64) -> Vec<u64> {
    (1..=FACES.min(to_go)).filter(|&face| !mover_wins(to_go - face, face)).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Unreadable,
    NoSuchFace(u64),
    OnTop,
    Underneath,
}

impl Rules for Die {
    type Position = Rolled;
    /// The face that comes to the top.
    type Move = u64;
    type Illegal = Illegal;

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
        notation::number(text).ok_or(Illegal::Unreadable)
    }

    fn play(&self, at: &Rolled, &face: &u64) -> Result<Rolled, Illegal> {
        match face {
            0 | 7.. => Err(Illegal::NoSuchFace(face)),
            _ if face == at.top => Err(Illegal::OnTop),
            _ if face == 7 - at.top => Err(Illegal::Underneath),
            _ => Ok(Rolled { total: at.total + face, top: face }),
        }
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

impl Solvable for Die {
    type Theory = Die;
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
