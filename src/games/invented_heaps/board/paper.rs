//! Invented heaps on paper. A move may do anything to them, so the players write down what it leaves.

use crate::boards::paper::{Logbook, PrintedPile, PrintedPiles};
use crate::boards::{PaperUse, Piece};
use crate::draw::{Area, Painter, Point};
use crate::english::joined;

pub const ADVICE: &str = "Make these heaps out of pennies, or write down the heaps after each move.";

/// Of the height: for the picture of the start.
const PICTURE_SHARE: f32 = 0.42;
const GAP: f32 = 4.0;
/// Heaps may be split, and then take this many more letters to write.
const SPARE_LETTERS: usize = 6;

fn piles(sizes: &[u64]) -> PrintedPiles {
    PrintedPiles::stacked(sizes.iter().map(|&count| PrintedPile { piece: Piece::Stone, count }))
}

pub fn room(sizes: &[u64], usage: PaperUse) -> Point {
    if usage == PaperUse::Play { usage.usual_room() } else { piles(sizes).room(usage, true) }
}

pub fn print(painter: &mut Painter, mut area: Area, sizes: &[u64], usage: PaperUse) {
    if usage == PaperUse::Play {
        let (start, table) = (joined(sizes, ", "), area.cut_bottom(area.h * (1.0 - PICTURE_SHARE) - GAP));
        area.cut_bottom(GAP);
        let letters = start.len() + SPARE_LETTERS;
        Logbook::of("Heaps", start, letters).print(painter, table);
    }
    piles(sizes).print_picture(painter, area);
}
