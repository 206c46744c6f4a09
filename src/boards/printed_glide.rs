//! One chessman on a grid, on paper.

use super::art::chessmen::Chessman;
use super::art::skull;
use super::grid::{GridSquare, Paving, PrintedGrid, SquareNames};
use super::paper::{PaperUse, print_caption};
use crate::draw::{Area, Lettering, Nib, Painter, Point, Rgb};
use crate::engine::Last;

/// A board with more columns or rows than this is not drawn.
const LONGEST_SIDE: u64 = 31;
const SHORTEST_SIDE: u64 = 4;
/// A smaller square has no room for a word.
const LEAST_WITH_A_WORD: f32 = 12.0;
const WORD: Lettering = Lettering::regular(8.5);

pub struct PrintedGlide {
    pub grid: PrintedGrid,
    pub piece: &'static Chessman,
    /// The squares that end the game, and whether each is a goal or a trap.
    pub goals: Vec<GridSquare>,
    pub last: Last,
    pub now: GridSquare,
    /// Where the piece is, and anything else that the position holds.
    pub caption: String,
    pub usage: PaperUse,
}

/// A chessboard that counts from 0 up to this square. None if it would be too large.
pub fn numbered_grid((col, row): GridSquare) -> Option<PrintedGrid> {
    let size = ((col + 1).max(SHORTEST_SIDE), (row + 1).max(SHORTEST_SIDE));
    let grid = PrintedGrid { size, names: SquareNames::NumberedFrom(0), paving: Paving::Chequered };
    (size.0.max(size.1) <= LONGEST_SIDE).then_some(grid)
}

/// Writes "start" at the foot of a square that has room for it, and returns the rest.
pub fn print_start(painter: &mut Painter, mut square: Area) -> Area {
    if square.h >= LEAST_WITH_A_WORD {
        painter.inscribe_in(square.cut_bottom(WORD.line_height()), "start", WORD);
    }
    square
}

impl PrintedGlide {
    pub fn room(&self) -> Point {
        match self.usage {
            PaperUse::Decide => self.grid.picture_room(&self.caption),
            PaperUse::Play => self.grid.penny_room(),
        }
    }

    pub fn advice(&self) -> String {
        format!("Use a penny as the {}, or put a pencil dot on each square where it lands.", self.piece.name)
    }

    pub fn print(&self, painter: &mut Painter, area: Area) {
        let is_picture = self.usage == PaperUse::Decide;
        let area = if is_picture { self.grid.pictured_in(print_caption(painter, area, &self.caption)) } else { area };
        let grid = self.grid.print(painter, area);
        for square in self.goals.iter().filter(|&&goal| goal != self.now).filter_map(|&goal| grid.visible(goal)) {
            match self.last {
                Last::Wins => painter.ink_star(square.point(0.5, 0.53), square.h * 0.4, Nib::PLAIN, Rgb::WHITE),
                Last::Loses => skull::print(painter, square),
            }
        }
        let square = grid.square(self.now);
        if is_picture || square.h < LEAST_WITH_A_WORD {
            self.piece.print(painter, square);
        } else {
            let rest = print_start(painter, square);
            self.piece.print_in_outline(painter, rest.inset(0.0, rest.h * 0.06), Nib::FINE);
        }
    }
}
