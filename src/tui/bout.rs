use fastrand::Rng;

use super::seats::Seats;
use crate::Puzzle;
use crate::boards::View;
use crate::engine::Player;
use crate::gfx::Area;
use crate::store::Trial;
use crate::words::joined;

/// A game between two seated players, and the score of their run of games.
#[derive(Clone)]
pub struct Bout {
    pub puzzle: Puzzle,
    pub seats: Seats,
    /// The wins of each side before this game.
    pub earlier_wins: [u32; 2],
    /// Whether there has been a hint or an undo, or the game began with moves already made.
    pub is_aided: bool,
    pub trial: Option<Trial>,
}

impl Bout {
    pub fn new(puzzle: Puzzle, seats: Seats) -> Bout {
        Bout { is_aided: !puzzle.history.steps().is_empty(), puzzle, seats, earlier_wins: [0; 2], trial: None }
    }

    pub fn to_move(&self) -> Player {
        self.puzzle.history.to_move()
    }

    pub fn is_over(&self) -> bool {
        self.puzzle.ending().is_some()
    }

    pub fn is_computers_turn(&self) -> bool {
        self.seats.is_computer(self.to_move()) && !self.is_over()
    }

    pub fn is_persons_turn(&self) -> bool {
        !self.seats.is_computer(self.to_move()) && !self.is_over()
    }

    pub fn winner(&self) -> Option<Player> {
        self.puzzle.ending()?.winner(self.to_move())
    }

    /// By side, this game included.
    pub fn wins(&self) -> [u32; 2] {
        let mut wins = self.earlier_wins;
        if let Some(winner) = self.winner() {
            wins[self.seats.side(winner)] += 1;
        }
        wins
    }

    /// Against the computer, goes back to the person's own turn.
    pub fn undo(&mut self) -> bool {
        let own_move = self.puzzle.history.steps().iter().rposition(|step| !self.seats.is_computer(step.by));
        while own_move.is_some_and(|own| self.puzzle.history.steps().len() > own) {
            self.puzzle.history.undo();
        }
        self.is_aided |= own_move.is_some();
        own_move.is_some()
    }

    pub fn redo(&mut self) -> bool {
        let redone = self.puzzle.history.redo();
        self.is_aided |= redone;
        if redone && self.is_computers_turn() {
            self.puzzle.history.redo();
        }
        redone
    }

    /// Back to the first move, and to the whole game if it has been shortened. Any help still counts.
    pub fn restart(&mut self) {
        let whole = Puzzle::begin(&self.puzzle.level, &mut Rng::with_seed(0));
        if whole.setting == whole.level.setting && whole.setting != self.puzzle.setting {
            self.puzzle = whole;
        }
        while self.puzzle.history.undo() {}
    }

    /// The same level again, with a fresh draw of any random start.
    pub fn rematch(&mut self, rng: &mut Rng) {
        self.earlier_wins = self.wins();
        (self.is_aided, self.trial) = (false, None);
        let fresh = Puzzle::begin(&self.puzzle.level, rng);
        // The same setting keeps its game, and whatever has been solved of it.
        let kit = if fresh.setting == self.puzzle.setting { self.puzzle.kit.clone() } else { fresh.kit };
        self.puzzle = Puzzle { kit, ..fresh };
    }

    pub fn view(&self, area: Area) -> View<'_> {
        View { names: Player::BOTH.map(|player| self.seats.name(player)), ..View::at_rest(area, &self.puzzle.history) }
    }

    /// A shell command that reopens this game on any machine.
    pub fn reopen_line(&self) -> String {
        let words = self.puzzle.address().into_iter().chain(self.seats.flags());
        // Notation has nothing that a shell acts on inside double quotes.
        format!(
            "nimcade play {} --moves \"{}\"",
            joined(words.map(|word| for_shell(&word)), " "),
            self.puzzle.history.notation()
        )
    }
}

fn for_shell(word: &str) -> String {
    // shlex would also quote the `=` and `,` of `piles=3,4`, which need none in an argument.
    let is_plain = word.chars().all(|c| c.is_ascii_alphanumeric() || "=,.-_".contains(c));
    if is_plain { word.to_string() } else { shlex::try_quote(word).unwrap_or_default().into_owned() }
}
