//! What is left of the bar, on paper.

use super::rules::{Bar, Chocolate};
use crate::boards::art::cocoa;
use crate::boards::grid::{Paving, PrintedGrid, SquareNames};
use crate::boards::paper::print_caption;
use crate::boards::{PaperUse, Scene};
use crate::draw::{Area, Painter, Point};
use crate::engine::Last;
use crate::english::Noun;

fn grid(bar: &Bar) -> PrintedGrid {
    PrintedGrid { size: (bar.cols.max(1), bar.rows.max(1)), names: SquareNames::NumberedFrom(1), paving: Paving::Bare }
}

fn caption(bar: &Bar) -> String {
    match *bar {
        Bar::GONE => "Nothing is left.".into(),
        _ => format!("{} and {}", Noun("row", "rows").count(bar.rows), Noun("column", "columns").count(bar.cols)),
    }
}

pub fn room(scene: &Scene<Chocolate>) -> Point {
    match scene.usage() {
        PaperUse::Decide => grid(scene.now()).picture_room(&caption(scene.now())),
        PaperUse::Play => grid(scene.now()).pencilled(scene.is_alone()).room(),
    }
}

pub fn advice(scene: &Scene<Chocolate>) -> String {
    match *scene.now() {
        Bar::LONE => "Shade the square when you eat it.",
        _ => "Draw along the line where you snap the bar, and shade the piece that you eat.",
    }
    .into()
}

pub fn print(scene: &Scene<Chocolate>, painter: &mut Painter) {
    let bar = scene.now();
    let print_bar = |painter: &mut Painter, area: Area| {
        if *bar != Bar::GONE {
            let grid = grid(bar).print(painter, area);
            for place in grid.places() {
                cocoa::print(painter, grid.square(place), place == (0, 0) && scene.game.last == Last::Loses);
            }
        }
    };
    if scene.usage() == PaperUse::Play {
        return grid(bar).pencilled(scene.is_alone()).print(painter, scene.area, &print_bar);
    }
    let area = print_caption(painter, scene.area, &caption(bar));
    print_bar(painter, grid(bar).pictured_in(area));
}
