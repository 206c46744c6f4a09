//! What is left of the bar, on paper.

use super::rules::Chomp;
use crate::boards::art::cocoa;
use crate::boards::grid::{Paving, PrintedGrid, SquareNames};
use crate::boards::{PaperUse, Scene};
use crate::draw::{Area, Nib, Painter, Point};

fn grid(game: &Chomp) -> PrintedGrid {
    PrintedGrid { size: (game.cols.into(), game.rows.into()), names: SquareNames::Chess, paving: Paving::Bare }
}

pub fn room(scene: &Scene<Chomp>) -> Point {
    match scene.usage() {
        PaperUse::Decide => grid(scene.game).picture_room(""),
        PaperUse::Play => grid(scene.game).pencilled(scene.is_alone()).room(),
    }
}

pub fn print(scene: &Scene<Chomp>, painter: &mut Painter) {
    let (whole, heights) = (grid(scene.game), scene.now());
    let print_bar = |painter: &mut Painter, area: Area| {
        let grid = whole.print(painter, area);
        painter.dashed_rect(grid.area, 0.0, Nib::FINE);
        for place in grid.places().filter(|&(col, row)| row < heights[col as usize].into()) {
            cocoa::print(painter, grid.square(place), place == (0, 0));
        }
    };
    match scene.usage() {
        PaperUse::Decide => print_bar(painter, whole.pictured_in(scene.area)),
        PaperUse::Play => whole.pencilled(scene.is_alone()).print(painter, scene.area, &print_bar),
    }
}
