use fastrand::Rng;
use serde::{Serialize, Serializer};

use crate::catalog::{Kit, Setting};
use crate::engine::{AnyMove, AnyPosition, History, Illegal, Outcome, Player, Progress, distinct_best_moves};
use crate::games::keys::Value;
use crate::levels::{Level, Library};
use crate::words::quoted;

/// Past this many, the list of best moves is cut.
const MOST_BEST_MOVES: usize = 1000;

/// Bad input. It displays as a message that names the cause and the mend, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    pub(crate) fn new(message: impl ToString) -> Error {
        Error(message.to_string())
    }
}

/// One game of a level, at some position.
#[derive(Clone)]
pub struct Puzzle {
    pub(crate) level: Level,
    /// The level's setting, with any random start drawn.
    pub(crate) setting: Setting,
    pub(crate) kit: Kit,
    pub(crate) history: History,
}

/// The solver's answer. It serialises as `nimcade solve --json` prints it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// Whether the game has ended.
    pub over: bool,
    /// Who moves next, or who would.
    pub to_move: Player,
    /// Who wins with best play from here. None for a draw.
    pub winner: Option<Player>,
    /// Every move that keeps the mover's best result, in notation, up to 1,000. Empty if the mover is lost.
    pub best_moves: Vec<String>,
    /// Whether `best_moves` was cut short.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub more: bool,
    /// The size of the Nim pile that the position equals, where the last move wins and it is known.
    pub nim_value: Option<u64>,
}

impl Serialize for Player {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number())
    }
}

impl Puzzle {
    /// Opens a built-in level's id, a game's name, a `.toml` file or `FILE#id`, with `KEY=VALUE` overrides, and does
    /// any slow solving that it needs.
    pub fn open(level: &str, overrides: &[&str]) -> Result<Puzzle, Error> {
        let puzzle = Puzzle::begin(&Library::built_in().find(level, overrides)?, &mut Rng::new());
        puzzle.prepare()?;
        Ok(puzzle)
    }

    /// Plays moves in notation, separated by spaces. If one is illegal, those before it stay played.
    pub fn play(&mut self, moves: &str) -> Result<(), Error> {
        for (text, number) in moves.split_whitespace().zip(1..) {
            let made = self.kit.game.parse(self.now(), text).and_then(|mv| self.make(mv));
            made.map_err(|why| Error(format!("Move {number}, {}, cannot be played. {why}", quoted(text))))?;
        }
        Ok(())
    }

    /// Who wins from here, and how.
    pub fn solve(&self) -> Solution {
        let (game, to_move) = (&*self.kit.game, self.history.to_move());
        let best = distinct_best_moves(game, self.now()).take(MOST_BEST_MOVES + 1);
        let mut best_moves: Vec<String> = best.map(|mv| mv.to_string()).collect();
        let more = best_moves.len() > MOST_BEST_MOVES;
        best_moves.truncate(MOST_BEST_MOVES);
        Solution {
            over: self.ending().is_some(),
            to_move,
            winner: game.outcome(self.now()).winner(to_move),
            best_moves,
            more,
            nim_value: game.nim_value(self.now()).map(|value| value.0),
        }
    }

    /// Solves nothing yet.
    pub(crate) fn begin(level: &Level, rng: &mut Rng) -> Puzzle {
        let (setting, kit) = level.setting.draw(rng).expect("a level's setting was checked when it was made");
        Puzzle { level: level.clone(), setting, history: History::new(kit.game.start()), kit }
    }

    pub(crate) fn prepare(&self) -> Result<(), Error> {
        self.kit.game.prepare(&Progress::default()).map_err(Error::new)
    }

    pub(crate) fn now(&self) -> &AnyPosition {
        self.history.now()
    }

    pub(crate) fn ending(&self) -> Option<Outcome> {
        self.kit.game.ending(self.now())
    }

    pub(crate) fn make(&mut self, mv: AnyMove) -> Result<(), Illegal> {
        let after = self.kit.game.play(self.now(), &mv)?;
        self.history.push(mv, after);
        Ok(())
    }

    /// In a long game, becomes a shorter one in which the same moves have been made and the same side wins.
    pub(crate) fn take_shortcut(&mut self) {
        let Some(shortcut) = self.kit.game.shortcut(self.now()) else { return };
        let mut setting = self.setting.clone();
        setting.values.set(shortcut.key, Value::Number(shortcut.value));
        let mut short =
            Puzzle { level: self.level.clone(), ..Puzzle::begin(&Level::bare(setting), &mut Rng::with_seed(0)) };
        for step in self.history.steps() {
            let pick = self.kit.game.pick_of(&step.before, &step.mv).expect("a move that was made has an address");
            short.make(short.kit.game.move_at(short.now(), pick)).expect("a shortcut leaves room for every move");
        }
        short.prepare().expect("a short game can be solved");
        *self = short;
    }

    /// The `LEVEL KEY=VALUE…` words that start this very game on any machine.
    pub(crate) fn address(&self) -> Vec<String> {
        let (name, base) = match &self.level.id {
            Some(id) if self.level.is_built_in => (id.as_str(), Some(&self.level.setting)),
            _ => (self.setting.entry.name, None),
        };
        let cap = (self.level.hints < Level::ALL_HINTS).then(|| format!("hints={}", self.level.hints));
        [name.to_string()].into_iter().chain(self.setting.pairs(base)).chain(cap).collect()
    }
}
