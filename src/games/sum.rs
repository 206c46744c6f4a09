//! Several games side by side. A turn is one move in any one of them, and the last move of all wins.

use std::fmt::{self, Display};
use std::sync::Arc;

use super::coach::{Coach, Reason};
use super::{AnyGame, Game, notation};
use crate::engine::{AnyMove, AnyPosition, Illegal, Moves, Nimber, Outcome, Pick, Progress, Rules, Theory, Unsolved};
use crate::words::{joined, list};

/// Between the parts, when they are written on one line.
pub const PLUS: &str = " + ";

/// A game in which the last move wins, and every position has a nim-value.
pub struct Part {
    pub game: Arc<AnyGame>,
    pub title: &'static str,
    /// Its name and keys.
    pub setting: String,
}

pub struct Sum {
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PartMove {
    pub part: usize,
    pub mv: AnyMove,
}

impl Display for PartMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.part + 1, self.mv)
    }
}

impl Part {
    /// How to move, without who wins, which is no longer this game's to say.
    pub fn how_to_move(&self) -> String {
        let rule = self.game.rule();
        rule.rsplit_once(". ").map_or(rule.clone(), |(moves, _)| format!("{moves}."))
    }
}

impl Sum {
    fn each<'a>(&'a self, at: &'a [AnyPosition]) -> impl Iterator<Item = (&'a AnyGame, &'a AnyPosition)> {
        self.parts.iter().map(|part| &*part.game).zip(at)
    }

    pub fn values(&self, at: &[AnyPosition]) -> Vec<Nimber> {
        self.each(at).map(|(game, at)| game.nim_value(at).expect("a part has nim-values")).collect()
    }
}

impl Rules for Sum {
    type Position = Vec<AnyPosition>;
    type Move = PartMove;

    fn start(&self) -> Vec<AnyPosition> {
        self.parts.iter().map(|part| part.game.start()).collect()
    }

    fn lanes(&self, at: &Vec<AnyPosition>) -> Vec<u64> {
        self.each(at).flat_map(|(game, at)| game.lanes(at)).collect()
    }

    fn move_at(&self, at: &Vec<AnyPosition>, Pick { mut lane, step }: Pick) -> PartMove {
        let found =
            self.each(at).enumerate().find_map(|(part, (game, at))| match lane.checked_sub(game.lanes(at).len()) {
                None => Some(PartMove { part, mv: game.move_at(at, Pick { lane, step }) }),
                Some(later) => {
                    lane = later;
                    None
                }
            });
        found.expect("the lane is in some part")
    }

    fn pick_of(&self, at: &Vec<AnyPosition>, PartMove { part, mv }: &PartMove) -> Option<Pick> {
        let before: usize = self.each(at).take(*part).map(|(game, at)| game.lanes(at).len()).sum();
        self.parts[*part].game.pick_of(&at[*part], mv).map(|pick| Pick { lane: before + pick.lane, ..pick })
    }

    fn parse(&self, at: &Vec<AnyPosition>, text: &str) -> Result<PartMove, Illegal> {
        let (number, rest) = text.split_once(':').unwrap_or_default();
        let number = notation::number(number, "the board's number, a colon and its move, like 2:c3")?;
        let part =
            usize::try_from(number).ok().and_then(|number| number.checked_sub(1)).filter(|&part| part < at.len());
        let part = part.ok_or_else(|| Illegal::new(format!("The boards go from 1 to {}.", at.len())))?;
        if self.parts[part].game.ending(&at[part]).is_some() {
            return Err(Illegal::new(format!("Board {number} is finished.")));
        }
        Ok(PartMove { part, mv: self.parts[part].game.parse(&at[part], rest)? })
    }

    fn play(&self, at: &Vec<AnyPosition>, PartMove { part, mv }: &PartMove) -> Result<Vec<AnyPosition>, Illegal> {
        let mut next = at.clone();
        next[*part] = self.parts[*part].game.play(&at[*part], mv)?;
        Ok(next)
    }

    fn ending(&self, at: &Vec<AnyPosition>) -> Option<Outcome> {
        self.each(at).all(|(game, at)| game.ending(at).is_some()).then_some(Outcome::Loss)
    }
}

impl Theory for Sum {
    /// The theorem of Sprague and Grundy.
    fn outcome(&self, at: &Vec<AnyPosition>) -> Outcome {
        Outcome::win_if(self.nim_value(at) != Some(Nimber::ZERO))
    }

    fn best_moves<'a>(&'a self, at: &'a Vec<AnyPosition>) -> Moves<'a, PartMove> {
        let values = self.values(at);
        let total: Nimber = values.iter().copied().sum();
        let parts = self.each(at).zip(values).enumerate().filter(move |_| total != Nimber::ZERO);
        Box::new(parts.flat_map(move |(part, ((game, at), value))| {
            game.moves_to(at, value + total).map(move |mv| PartMove { part, mv })
        }))
    }

    fn left(&self, at: &Vec<AnyPosition>) -> u64 {
        self.each(at).fold(0, |left, (game, at)| left.saturating_add(game.left(at)))
    }

    fn endgame(&self) -> u64 {
        self.parts.iter().map(|part| part.game.endgame()).max().unwrap_or(1)
    }

    fn nim_value(&self, at: &Vec<AnyPosition>) -> Option<Nimber> {
        Some(self.values(at).into_iter().sum())
    }

    fn is_quick(&self) -> bool {
        self.parts.iter().all(|part| part.game.is_quick())
    }

    fn may_be_refused(&self) -> bool {
        self.parts.iter().any(|part| part.game.may_be_refused())
    }

    fn prepare(&self, progress: &Progress) -> Result<(), Unsolved> {
        self.parts.iter().try_for_each(|part| part.game.prepare(progress))
    }
}

impl Game for Sum {
    fn rule(&self) -> String {
        "Make one move, on any one board. Whoever makes the very last move of all wins.".into()
    }

    fn small_print(&self) -> String {
        joined(self.parts.iter().zip(1..).map(|(part, number)| format!("Board {number}: {}", part.how_to_move())), "\n")
    }

    fn notation(&self) -> &'static str {
        "the board and its move"
    }

    fn offer(&self, at: &Vec<AnyPosition>, PartMove { part, mv }: &PartMove) -> String {
        format!("{} (board {})", self.parts[*part].game.offer(&at[*part], mv), part + 1)
    }

    fn recap(&self, at: &Vec<AnyPosition>, PartMove { part, mv }: &PartMove) -> String {
        format!("{} on {}", self.parts[*part].game.recap(&at[*part], mv), part + 1)
    }
}

impl Coach for Sum {
    fn nudge(&self) -> String {
        "Winning one board is not enough. Which pile of Nim would exactly balance each board?".into()
    }

    fn reason(&self, at: &Vec<AnyPosition>) -> Reason {
        let values: Vec<u64> = self.values(at).into_iter().map(|value| value.0).collect();
        let sum = values.iter().fold(0, |sum, value| sum ^ value);
        let piles = if values.iter().all(|&value| value < 10_000) {
            format!(" of {}", list(&values, "and"))
        } else {
            String::new()
        };
        let here = match values.iter().position(|value| value ^ sum < *value) {
            None => "Their nim-sum is 0, so any move unbalances them.".into(),
            Some(part) => format!("To balance them, make board {} worth {}.", part + 1, values[part] ^ sum),
        };
        Reason::new(sum == 0, format!("Each board is a Nim pile in disguise, so this is Nim with piles{piles}. {here}"))
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> String {
        let parts = self.parts.iter().map(|part| format!("{} {}", part.setting, part.game.fresh(rng)));
        format!("parts='{}'", joined(parts, PLUS))
    }
}
