//! The empty board on paper.

use super::{Grid, GridSquare};
use crate::boards::paper::{PENNY_PLACE, PaperUse, Pencilled, captioned_room};
use crate::draw::{Align, Area, Lettering, Nib, Painter, Point, Rgb, at};
use crate::engine::Square;

/// A small picture fills this, unless its squares would then be smaller than the least, or larger than the most.
const PICTURE: Point = at(55.0, 44.0);
const PICTURED_SIDES: [f32; 2] = [3.2, 10.0];
/// The sides that suit a pencil.
const PENCIL_SIDES: [f32; 2] = [9.0, 17.0];
/// The least that a penny will sit on.
const TIGHT_PENNY_PLACE: f32 = 19.5;
/// The type of the names: its least and greatest size, and its share of a side.
const NAMES: [Lettering; 2] = [Lettering::regular(6.0), Lettering::regular(11.0)];
const NAME_SHARE: f32 = 0.55;
/// Between the squares and the line round them.
const BORDER: f32 = 0.9;

/// What the columns and the rows are called.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SquareNames {
    Chess,
    NumberedFrom(u64),
}

impl SquareNames {
    fn col(self, col: u64) -> String {
        match self {
            SquareNames::Chess => Square { col: col as u8, row: 0 }.letter().to_string(),
            numbered => numbered.row(col),
        }
    }

    fn row(self, row: u64) -> String {
        (row + if let SquareNames::NumberedFrom(first) = self { first } else { 1 }).to_string()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paving {
    Chequered,
    Plain,
    /// Only the names, for squares that draw themselves.
    Bare,
}

#[derive(Clone, Copy)]
pub struct PrintedGrid {
    pub size: GridSquare,
    pub names: SquareNames,
    pub paving: Paving,
}

fn lettering(side: f32) -> Lettering {
    Lettering { em: (side * NAME_SHARE).clamp(NAMES[0].em, NAMES[1].em), ..NAMES[0] }
}

impl PrintedGrid {
    fn squares(self) -> Point {
        at(self.size.0 as f32, self.size.1 as f32)
    }

    /// What the names take, at the left and at the bottom.
    fn rim(self, side: f32) -> Point {
        let lettering = lettering(side);
        at(lettering.width(&self.names.row(self.size.1 - 1)) + lettering.em * 0.5, lettering.em * 1.3)
    }

    fn size_at(self, side: f32) -> Point {
        self.squares() * side + self.rim(side) + at(BORDER, BORDER) * 2.0 + at(Nib::PLAIN.0, Nib::PLAIN.0)
    }

    fn side_in(self, room: Point) -> f32 {
        let within = |room: Point| (room.x / self.squares().x).min(room.y / self.squares().y).max(0.0);
        let most = within(room).min(PENNY_PLACE);
        within(room - (self.size_at(most) - self.squares() * most)).min(PENNY_PLACE)
    }

    /// Where just the names' rim keeps pennies from fitting, the side that does without it.
    fn rimless_side(self, room: Point) -> Option<f32> {
        let side = ((room.x - Nib::BOLD.0) / self.squares().x).min((room.y - Nib::BOLD.0) / self.squares().y);
        let is_tight = self.side_in(room) < TIGHT_PENNY_PLACE && side >= TIGHT_PENNY_PLACE;
        (is_tight && self.paving != Paving::Bare).then_some(side.min(PENNY_PLACE))
    }

    /// For a small picture, over these words.
    pub fn picture_room(self, caption: &str) -> Point {
        captioned_room(self.size_at(self.side_in(PICTURE).clamp(PICTURED_SIDES[0], PICTURED_SIDES[1])), caption)
    }

    /// The part of an area that a small picture takes, so that a few squares are not huge.
    pub fn pictured_in(self, area: Area) -> Area {
        let most = self.size_at(PICTURED_SIDES[1]);
        Area::around(area.centre(), area.w.min(most.x), area.h.min(most.y))
    }

    /// To play on with pennies, or as near to that as a page allows.
    pub fn penny_room(self) -> Point {
        let most = PaperUse::Play.most_room();
        let rimless = self.rimless_side(most).map(|side| self.squares() * side + at(Nib::BOLD.0, Nib::BOLD.0));
        rimless.unwrap_or(self.size_at(self.side_in(most)))
    }

    /// With as many games side by side as leave room for a pencil.
    pub fn pencilled(self, is_alone: bool) -> Pencilled {
        let (usual, most) = (PaperUse::Play.usual_room(), PaperUse::Play.most_room());
        let mut sides = [3.0, 2.0].into_iter().map(|games| self.side_in(at(Pencilled::width_of(games), usual.y)));
        let side = sides.find(|&side| side >= PENCIL_SIDES[0]).unwrap_or(self.side_in(most).min(PENCIL_SIDES[0] * 1.3));
        Pencilled { size: self.size_at(side.min(PENCIL_SIDES[1])), is_alone }
    }

    /// In the middle of the area. What it returns says where each square is.
    pub fn print(self, painter: &mut Painter, area: Area) -> Grid {
        let (room, rimless) = (at(area.w, area.h), self.rimless_side(at(area.w, area.h)));
        let side = rimless.unwrap_or(self.side_in(room));
        let (squares, rim) = (self.squares() * side, if rimless.is_some() { at(0.0, 0.0) } else { self.rim(side) });
        let area = Area::around(area.centre() + at(rim.x, -rim.y) * 0.5, squares.x, squares.y);
        let (size, square) = (self.size, at(side, side));
        let grid = Grid { area, frame: area, placard: None, square, first: (0, 0), shown: size, size };
        if self.paving != Paving::Bare {
            if rimless.is_none() {
                painter.ink_rect(area.inset(-BORDER, -BORDER), 0.0, Nib::PLAIN, Rgb::WHITE);
            }
            self.rule(painter, &grid);
        }
        self.write_names(painter, &grid, rimless.is_some());
        grid
    }

    fn rule(self, painter: &mut Painter, grid: &Grid) {
        let (area, squares) = (grid.area, self.squares());
        for dark in grid.places().filter(|(col, row)| self.paving == Paving::Chequered && (col + row) % 2 == 0) {
            painter.fill(grid.square(dark), Rgb::PALE);
        }
        for across in (1..self.size.0).map(|col| col as f32 / squares.x) {
            painter.ink_lines(&[area.point(across, 0.0), area.point(across, 1.0)], Nib::FINE);
        }
        for down in (1..self.size.1).map(|row| row as f32 / squares.y) {
            painter.ink_lines(&[area.point(0.0, down), area.point(1.0, down)], Nib::FINE);
        }
        painter.frame(area.inset(-Nib::PLAIN.0 / 2.0, -Nib::PLAIN.0 / 2.0), 0.0, Nib::PLAIN.0, Rgb::BLACK);
    }

    /// Round the rim, or in the corners of the outermost squares. Where they would run together, some are left out.
    fn write_names(self, painter: &mut Painter, grid: &Grid, are_inside: bool) {
        let (side, lettering) = (grid.square.x, lettering(grid.square.x));
        let every = |room: f32| [1, 2, 5].into_iter().find(|&every| room <= every as f32 * side).unwrap_or(10);
        let first = if let SquareNames::NumberedFrom(first) = self.names { first } else { 0 };
        let (gap, widest) = (lettering.em * 0.3, lettering.width(&self.names.col(self.size.0 - 1)));
        for col in (0..self.size.0).filter(|col| (col + first) % every(widest + gap) == 0) {
            let square = grid.square((col, 0));
            let point = match are_inside {
                true => square.point(1.0, 1.0) - at(lettering.em * 0.55, lettering.em * 0.7),
                false => square.point(0.5, 1.0) + at(0.0, BORDER + lettering.em * 0.65),
            };
            painter.inscribe(point, Align::Centre, &self.names.col(col), lettering);
        }
        for row in (0..self.size.1).filter(|row| (row + first) % every(lettering.capital() * 1.15) == 0) {
            let square = grid.square((0, row));
            let (point, align) = match are_inside {
                true => (square.corner() + at(gap, lettering.em * 0.65), Align::Left),
                false => (square.point(0.0, 0.5) - at(BORDER + gap, 0.0), Align::Right),
            };
            painter.inscribe(point, align, &self.names.row(row), lettering);
        }
    }
}
