//! The queen on paper: on her board, or as two numbers if that is too large to draw.

use super::rules::Wythoff;
use crate::boards::art::chessmen::QUEEN;
use crate::boards::glide::HOME;
use crate::boards::paper::{Logbook, print_chalked};
use crate::boards::printed_glide::{PrintedGlide, numbered_grid};
use crate::boards::{PaperUse, Scene};
use crate::draw::{Painter, Point};
use crate::english::grouped;

fn glide(scene: &Scene<Wythoff>) -> Option<PrintedGlide> {
    let now @ (col, row) = scene.now().pair();
    Some(PrintedGlide {
        grid: numbered_grid(scene.game.piles.pair()).or(numbered_grid(now))?,
        piece: &QUEEN,
        goals: vec![HOME],
        last: scene.game.last,
        now,
        caption: format!("The queen is in column {col}, row {row}."),
        usage: scene.usage(),
    })
}

pub fn room(scene: &Scene<Wythoff>) -> Point {
    glide(scene).map_or(scene.usage().usual_room(), |glide| glide.room())
}

pub fn advice(scene: &Scene<Wythoff>) -> String {
    glide(scene).map_or("After each move, write down the queen's column and row.".into(), |glide| glide.advice())
}

pub fn print(scene: &Scene<Wythoff>, painter: &mut Painter) {
    let (col, row) = scene.now().pair();
    match (glide(scene), scene.usage()) {
        (Some(glide), _) => glide.print(painter, scene.area),
        (None, PaperUse::Decide) => {
            print_chalked(painter, scene.area, &[("the queen's column", col), ("her row", row)])
        }
        (None, PaperUse::Play) => {
            let fields = vec![("Column".into(), grouped(col)), ("Row".into(), grouped(row))];
            Logbook { fields, letters: grouped(col.max(row)).len() }.print(painter, scene.area);
        }
    }
}
