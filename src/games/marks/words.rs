use super::look::{Look, chessman_of};
use super::piece::{Placement, Shape};
use super::position::Position;
use super::rule_words::{self, a_piece, any_of};
use super::rules::{Illegal, Marks};
use super::theory::MarksTheory;
use super::{nudge, reason, sizes};
use crate::engine::{Last, Rules, Square};
use crate::english::{Noun, list};
use crate::games::Words;
use crate::games::coach::Coach;
use crate::games::reason::ReasonIn;
use crate::games::words::NOT_A_SQUARE;
use crate::params::Changes;

/// A longer list of a player's pieces is left to the help page.
const LONGEST_LIST: usize = 50;

impl Marks {
    /// A move, with its verb as an order and in the past.
    fn in_words(&self, at: &Position, mv: &Placement) -> ([&'static str; 2], String) {
        let Noun(thing, _) = self.look().noun(Some(at.mover()));
        match self.look() {
            Look::Tiles if mv.shape().area() == 2 => (["Lay", "laid"], format!("a domino on {mv}")),
            Look::Tiles => (["Lay", "laid"], format!("a tile on {mv}")),
            Look::Trail(Some(_)) if at.state.head.is_some() => (["Move", "moved"], format!("the {thing} to {mv}")),
            Look::Trail(Some(_)) => (["Put", "put"], format!("the {thing} on {mv}")),
            _ => (["Put", "put"], format!("a {thing} on {mv}")),
        }
    }

    /// "queen", "cross".
    fn mark_on(&self, at: &Position, square: Square) -> &'static str {
        let owner = at.placed().find(|(_, placement)| placement.from == square).map(|(owner, _)| owner);
        self.look().noun(owner).0
    }

    fn not_a_piece(&self, at: &Position, shape: Shape) -> String {
        let own = any_of(self.pieces_of(at.mover()));
        match self.look() {
            Look::Tiles if own.len() <= LONGEST_LIST => format!("You can only lay {own}."),
            Look::Tiles => format!("You cannot lay {}.", a_piece(shape)),
            _ => "Choose just one square.".into(),
        }
    }
}

impl Words for Marks {
    fn rule(&self) -> String {
        rule_words::rule(self)
    }

    fn small_print(&self) -> String {
        rule_words::small_print(self)
    }

    fn rule_on_paper(&self) -> String {
        format!("{} {}", self.rule(), self.small_print()).trim_end().into()
    }

    fn notation(&self) -> &'static str {
        if self.look() == Look::Tiles { "the squares at two opposite corners" } else { "a square" }
    }

    fn offer(&self, at: &Position, mv: &Placement) -> String {
        let ([verb, _], rest) = self.in_words(at, mv);
        format!("{verb} {rest}")
    }

    fn recap(&self, at: &Position, mv: &Placement) -> String {
        let ([_, verb], rest) = self.in_words(at, mv);
        format!("{verb} {rest}")
    }

    fn refusal(&self, at: &Position, why: Illegal) -> String {
        let last_square = self.grid.square(self.grid.area() - 1);
        match why {
            Illegal::Unreadable if self.look() == Look::Tiles => "Write two opposite corners, like a1-b1.".into(),
            Illegal::Unreadable => NOT_A_SQUARE.into(),
            Illegal::OffTheBoard(square) => format!("There is no {square}. The board goes from a1 to {last_square}."),
            Illegal::Hole(square) => format!("There is a hole at {square}."),
            Illegal::Taken(square) => match self.look() {
                Look::Tiles => format!("There is already a tile on {square}."),
                Look::Trail(Some(chessman)) => format!("The {} has already been on {square}.", chessman.name()),
                _ => format!("There is already a {} on {square}.", self.mark_on(at, square)),
            },
            Illegal::NoSuchPiece(shape) => self.not_a_piece(at, shape),
            Illegal::WhichPiece { on, fitting: 0 } => format!("There is no room for your tile on {on}."),
            Illegal::WhichPiece { on, .. } => {
                format!("Say which way it lies, such as {}.", list(self.moves_on(at, on).iter().take(2), "or"))
            }
            Illegal::Attacked { square, by } => format!("The {} on {by} attacks {square}.", self.mark_on(at, by)),
            Illegal::NotAStep { from, to } => match self.step.as_ref().and_then(chessman_of) {
                Some(chessman) => format!("From {from} to {to} is not a {}'s move.", chessman.name()),
                None => format!("You cannot step from {from} to {to}. Try {}.", list(self.moves(at).take(3), "or")),
            },
        }
    }

    fn standing(&self, at: &Position) -> String {
        match (self.move_count(at), at.state.head) {
            (0, _) => "no moves".into(),
            (ways, Some(head)) => format!("on {head}, {}", Noun("way", "ways").count(ways)),
            _ => Noun("square free", "squares free").count(reason::live(self, &at.state).count().into()),
        }
    }

    fn epilogue(&self, at: &Position) -> String {
        let lost = if self.last == Last::Loses { ", and that loses" } else { "" };
        let stuck = match (self.finished_lines(at).first(), at.state.head) {
            (Some((from, to)), _) => return format!("A line from {from} to {to}{lost}."),
            _ if self.line.is_some() => return "No move is left, and nobody made a line.".into(),
            (_, Some(head)) => format!("No step is left from {head}"),
            _ if self.is_partisan() => format!("No room for the {} player", ["first", "second"][at.mover().index()]),
            _ if (self.board() - at.state.filled).is_empty() => "The board is full".into(),
            _ if self.attack.is_some() => "Every empty square is attacked".into(),
            _ => "No tile fits".into(),
        };
        format!("{stuck}{}.", if self.last == Last::Loses { ": the last move lost" } else { "" })
    }

    fn moves_matter(&self) -> bool {
        reason::moves_left(self, &self.start().state).is_none()
    }
}

impl Coach for Marks {
    fn nudge(&self, at: &Position) -> String {
        nudge::at(self, at).into()
    }

    fn reason<'a>(&'a self, theory: &'a MarksTheory, at: &'a Position) -> ReasonIn<'a, Marks> {
        reason::of(self, theory, at)
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> Option<Changes> {
        Some(sizes::fresh(self, rng))
    }
}
