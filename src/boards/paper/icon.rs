//! The pieces in line art.

use crate::boards::Piece;
use crate::boards::art::coin::{BUST, FEATURES};
use crate::boards::art::stone::OUTLINES;
use crate::draw::{Area, Nib, Painter, Point, Rgb, at, scatter};

/// Lower than this, in millimetres, a piece has fine lines and no detail.
const LEAST_DETAILED: f32 = 9.0;
const MIDDLE: Point = at(50.0, 50.0);

/// A drawing in a box that is 100 high.
#[derive(Clone, Copy)]
pub struct Icon {
    pub width: f32,
    /// Given the nib for its outline, and a number that varies it.
    pub draw: fn(&mut Painter, Nib, u64),
}

impl Icon {
    pub fn of(piece: Piece) -> Icon {
        match piece {
            Piece::Penny => Icon { width: 100.0, draw: penny },
            Piece::Matchstick => Icon { width: 24.0, draw: matchstick },
            Piece::Stone => Icon { width: 100.0, draw: stone },
            Piece::Counter => Icon { width: 100.0, draw: counter },
            Piece::Kitten => Icon { width: 100.0, draw: kitten },
            Piece::Puppy => Icon { width: 100.0, draw: puppy },
        }
    }

    /// As large as fits, in the middle of the area.
    pub fn print(self, painter: &mut Painter, area: Area, seed: u64) {
        let height = area.h.min(area.w * 100.0 / self.width);
        let nib = if height < LEAST_DETAILED { Nib::FINE } else { Nib::PLAIN };
        let place = Area::around(area.centre(), area.w, height);
        painter.placed(place, at(self.width, 100.0), |painter| (self.draw)(painter, nib, seed));
    }
}

fn penny(painter: &mut Painter, nib: Nib, _: u64) {
    painter.ink_disc(MIDDLE, 50.0, nib, Rgb::WHITE);
    painter.ink_disc(MIDDLE, if nib == Nib::FINE { 36.0 } else { 43.0 }, Nib::FINE, Rgb::WHITE);
    if nib != Nib::FINE {
        painter.ink_figure(BUST, Nib::FINE, Rgb::PALE);
        painter.ink_trace(FEATURES, Nib::FINE);
    }
}

fn counter(painter: &mut Painter, nib: Nib, _: u64) {
    painter.ink_disc(MIDDLE, 50.0, nib, Rgb::WHITE);
    painter.ink_disc(MIDDLE, 34.0, Nib::FINE, Rgb::PALE);
}

fn matchstick(painter: &mut Painter, nib: Nib, _: u64) {
    painter.ink_rect(Area::new(8.0, 12.0, 8.0, 88.0), 1.0, nib, Rgb::WHITE);
    painter.figure("M12 0C17.5 0 19.5 6 19.5 11C19.5 17 17 20 12 20C7 20 4.5 17 4.5 11C4.5 6 6.5 0 12 0Z", Rgb::BLACK);
    if nib != Nib::FINE {
        painter.trace("M8.5 10Q8.5 5.5 11 4", 1.4, Rgb::WHITE);
    }
}

fn stone(painter: &mut Painter, nib: Nib, seed: u64) {
    // No rhythm may show, for it would look like a clue.
    let shape = (scatter(seed) * OUTLINES.len() as f32) as usize % OUTLINES.len();
    painter.ink_figure(OUTLINES[shape], nib, Rgb::WHITE);
    painter.ink_trace("M87 60Q83 79 62 83", Nib::FINE);
    if nib != Nib::FINE {
        painter.ink_trace("M77 62Q74 72 64 75M22 46Q28 32 40 27", Nib::FINE);
    }
}

fn eyes(painter: &mut Painter, nib: Nib) {
    for x in [35.0, 65.0] {
        painter.disc(at(x, 48.0), 5.5, Rgb::BLACK);
        if nib != Nib::FINE {
            painter.disc(at(x - 1.7, 46.0), 1.8, Rgb::WHITE);
        }
    }
}

fn kitten(painter: &mut Painter, nib: Nib, _: u64) {
    let head = "M14 40C10 28 10 14 13 6C23 7 32 13 38 21Q50 18 62 21C68 13 77 7 87 6C90 14 90 28 86 40\
        C98 72 76 90 50 90C24 90 2 72 14 40Z";
    painter.ink_figure(head, nib, Rgb::WHITE);
    eyes(painter, nib);
    painter.figure("M44 59Q50 57 56 59Q54 64 50 66Q46 64 44 59Z", Rgb::BLACK);
    painter.ink_trace("M27 63L1 60M28 70L4 76M73 63L99 60M72 70L96 76", Nib::FINE);
    if nib != Nib::FINE {
        painter
            .ink_trace("M50 66C49 74 41 74 39 70M50 66C51 74 59 74 61 70M50 20V33M42 21L44 30M58 21L56 30", Nib::FINE);
        painter.ink_figure("M19 31Q17 22 19 15Q26 18 30 24ZM81 31Q83 22 81 15Q74 18 70 24Z", Nib::FINE, Rgb::PALE);
    }
}

fn puppy(painter: &mut Painter, nib: Nib, _: u64) {
    painter.ink_figure(
        "M50 12C72 12 81 28 83 50C86 74 70 90 50 90C30 90 14 74 17 50C19 28 28 12 50 12Z",
        nib,
        Rgb::WHITE,
    );
    let ears = "M34 15C18 9 5 26 2 50C0 65 6 73 13 71C22 67 21 50 24 37C26 27 30 20 34 15Z\
        M66 15C82 9 95 26 98 50C100 65 94 73 87 71C78 67 79 50 76 37C74 27 70 20 66 15Z";
    painter.ink_figure(ears, nib, Rgb::PALE);
    eyes(painter, nib);
    painter.figure("M41 61C42 56 58 56 59 61C59 66 53 69 50 69C47 69 41 66 41 61Z", Rgb::BLACK);
    if nib != Nib::FINE {
        painter.ink_trace("M50 69C49 77 39 77 36 71M50 69C51 77 61 77 64 71M44 75V79C44 87 56 87 56 79V75", Nib::FINE);
    }
}
