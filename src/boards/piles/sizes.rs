//! The sizes in which each kind of piece looks right, on each kind of output.

use super::token::Bundle;
use crate::boards::Piece;
use crate::boards::art::pets;
use crate::boards::tiles::whole_lines;
use crate::draw::{LINE, Output, Point, at};

/// The size of a piece, and the distance from one to the next.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub size: Point,
    pub pitch: Point,
    /// Whether the piece must stand on a line, and start where a letter does.
    pub snaps: bool,
}

impl Cell {
    pub fn across(self, w: f32) -> u64 {
        (w / self.pitch.x) as u64
    }

    pub fn down(self, h: f32) -> u64 {
        (h / self.pitch.y) as u64
    }

    /// With some more air between neighbours, if each may have this much width.
    pub fn spread(self, room: f32) -> Cell {
        let most = self.pitch.x + if self.size.y >= 2.0 * self.size.x { self.size.x + 2.0 } else { self.size.x / 6.0 };
        let pitch = if self.snaps { room.min(most).floor() } else { room.min(most) };
        Cell { pitch: at(pitch.max(self.pitch.x), self.pitch.y), ..self }
    }
}

/// Rings of characters: their width, and their pitch, in letters and lines.
const SKETCHED_ROUNDS: [((u8, u8), (u8, u8)); 9] = [
    ((15, 7), (17, 8)),
    ((11, 5), (13, 6)),
    ((11, 5), (12, 5)),
    ((7, 3), (9, 4)),
    ((7, 3), (8, 3)),
    ((5, 3), (6, 3)),
    ((3, 1), (5, 2)),
    ((3, 1), (4, 1)),
    ((1, 1), (2, 1)),
];

/// A kind of piece, on an output.
#[derive(Clone, Copy)]
pub struct Kit {
    pub piece: Piece,
    pub output: Output,
}

impl Kit {
    fn cell(self, size: Point, gap: Point) -> Cell {
        let pitch = size + gap;
        if self.output.has_pixels() {
            let stretched = |point: Point| at(point.x * self.output.stretch(), point.y);
            // A piece needs the middle of a cell to itself, for the mouse.
            return Cell { size: stretched(size), pitch: stretched(at(pitch.x, pitch.y.max(LINE))), snaps: false };
        }
        Cell { size, pitch: at(pitch.x, whole_lines(pitch.y)), snaps: true }
    }

    /// From the most down to the least, in steps as fine as will show.
    fn lengths(self, most: f32, least: f32) -> impl Iterator<Item = f32> {
        let step = if self.output.has_pixels() { 0.25 } else { 1.0 };
        (0..=((most - least) / step) as u16).map(move |less| most - f32::from(less) * step)
    }

    /// Largest first. `cramped` adds some that are hard to recognise.
    pub fn cells(self, cramped: bool) -> Vec<Cell> {
        let mut cells = match self.piece {
            Piece::Matchstick => self.matches(),
            Piece::Kitten | Piece::Puppy => self.pets(),
            Piece::Penny | Piece::Counter | Piece::Stone => self.rounds(),
        };
        let is_plain_to_see = |cell: &Cell| match self.piece {
            Piece::Matchstick => cell.size.y >= 4.0,
            Piece::Kitten | Piece::Puppy => cell.size.x >= 4.0,
            Piece::Penny | Piece::Counter | Piece::Stone => cell.size.x >= 2.75,
        };
        cells.retain(|cell| cramped || is_plain_to_see(cell));
        cells
    }

    fn rounds(self) -> Vec<Cell> {
        if self.output.is_sketch() {
            let units = |(letters, lines): (u8, u8)| at(f32::from(letters), f32::from(lines) * LINE);
            return SKETCHED_ROUNDS.map(|(size, pitch)| self.cell(units(size), units(pitch) - units(size))).into();
        }
        let gap = |w: f32| if self.output.has_pixels() { w * 0.13 + 0.15 } else { (w / 11.0).ceil() };
        let least = if self.output.has_pixels() { 1.5 } else { 1.0 };
        self.lengths(26.0, least).map(|w| self.cell(at(w, w), at(gap(w), gap(w)))).collect()
    }

    fn matches(self) -> Vec<Cell> {
        let cell = |h: f32| match h {
            _ if self.output.has_pixels() => self.cell(at(h / 13.0 + 0.65, h), at(h / 24.0 + 0.55, h / 8.0 + 0.3)),
            _ if self.output.is_sketch() => {
                self.cell(at(if h >= 8.0 { 2.0 } else { 1.0 }, h), at(1.0, if h > LINE { LINE } else { 0.0 }))
            }
            21.0.. => self.cell(at(4.0, h), at(1.0, 3.0)),
            7.0.. => self.cell(at(3.0, h), at(0.0, (h / 12.0).ceil())),
            _ => self.cell(at(1.0, h), at(1.0, 1.0)),
        };
        let longest = if self.output.has_pixels() { 48.0 } else { 33.0 };
        let (most, least) = if self.output.is_sketch() { (20.0, LINE) } else { (longest, 3.0) };
        // In cells the tip has a line to itself.
        let is_whole = |h: &f32| self.output.has_pixels() || h % LINE == f32::from(!self.output.is_sketch());
        self.lengths(most, least).filter(is_whole).map(cell).collect()
    }

    fn pets(self) -> Vec<Cell> {
        if self.output.has_pixels() {
            let cell = |w: f32| self.cell(at(w, w * if w >= 4.5 { 1.2 } else { 0.8 }), at(w * 0.07, w * 0.1));
            return self.lengths(34.0, 2.0).map(cell).collect();
        }
        let mut sizes = pets::sizes(self.output);
        let gaps = if self.output.is_sketch() { &[at(2.0, LINE), at(1.0, 0.0)][..] } else { &[at(1.0, 1.0)] };
        sizes.extend((!self.output.is_sketch()).then_some(at(1.0, 1.0)));
        sizes.into_iter().flat_map(|size| gaps.iter().map(move |&gap| self.cell(size, gap))).collect()
    }

    pub fn bundle_cells(self, bundle: Bundle) -> Vec<Cell> {
        let shape = match (self.piece, bundle) {
            (Piece::Penny | Piece::Counter, Bundle::Hundred) => 2.6,
            (Piece::Penny | Piece::Counter | Piece::Matchstick, Bundle::Ten) => 0.62,
            (_, Bundle::Hundred) => 1.6,
            _ => 1.2,
        };
        if self.output.is_sketch() {
            let wide = if bundle == Bundle::Ten { 4.0 } else { 7.0 };
            let sizes = [at(wide + 2.0, 3.0 * LINE), at(wide, 2.0 * LINE), at(wide, LINE), at(1.0, LINE)];
            return sizes.map(|size| self.cell(size, at(1.0, 0.0))).into();
        }
        let cell = |h: f32| match self.output.has_pixels() {
            true => self.cell(at(h * shape, h), at(0.7, 0.7)),
            // A hundred is of odd width, so that its three figures are in the middle.
            false if bundle == Bundle::Hundred => {
                self.cell(at(((h * shape + 0.8) / 2.0).floor() * 2.0 + 1.0, h), at(1.0, 1.0))
            }
            false => self.cell(at((h * shape).round().max(2.0), h), at(1.0, 1.0)),
        };
        // In cells an odd height leaves a gap of just one unit.
        let heights = self.lengths(23.0, 1.0).filter(|h| self.output.has_pixels() || h % LINE == 1.0);
        let mut cells: Vec<Cell> = heights.map(cell).collect();
        if bundle == Bundle::Hundred && !self.output.has_pixels() {
            // Stubby, but still wide enough for its figures.
            cells.insert(cells.len() - 1, self.cell(at(5.0, 3.0), at(1.0, 1.0)));
        }
        cells
    }
}
