//! The lawn on paper, with the trail so far.

use super::rules::Chase;
use crate::boards::art::skull;
use crate::boards::grid::{Paving, PrintedGrid, SquareNames, place};
use crate::boards::paper::print_caption;
use crate::boards::printed_glide::print_start;
use crate::boards::{PaperUse, Scene};
use crate::draw::{Area, Nib, Painter, Point, Rgb, at};
use crate::engine::{Last, Square};

/// The radii of an old mark and of the last, in sides.
const OLD_MARK: f32 = 0.12;
const LAST_MARK: f32 = 0.33;

fn grid(game: &Chase) -> PrintedGrid {
    let (col, row) = place(&game.flag);
    PrintedGrid { size: (col + 1, row + 1), names: SquareNames::Chess, paving: Paving::Plain }
}

fn caption(scene: &Scene<Chase>) -> String {
    scene.now().map_or("There is no mark yet.".into(), |last| format!("The last mark is on {last}."))
}

pub fn room(scene: &Scene<Chase>) -> Point {
    match scene.usage() {
        PaperUse::Decide => grid(scene.game).picture_room(&caption(scene)),
        PaperUse::Play => grid(scene.game).penny_room(),
    }
}

pub fn advice(scene: &Scene<Chase>) -> String {
    let start = scene.now().map_or("Marking a1 is the first move.".into(), |_| caption(scene));
    format!("{start} Keep a penny on the newest mark, or draw each mark with a pencil.")
}

fn print_flag(painter: &mut Painter, square: Area) {
    painter.placed(square, at(100.0, 100.0), |painter| {
        painter.ink_figure("M31 16 H82 V52 H31 Z", Nib::FINE, Rgb::WHITE);
        painter.figure(
            "M31 16h17v12h-17z M65 16h17v12h-17z M48 28h17v12h-17z M31 40h17v12h-17z M65 40h17v12h-17z",
            Rgb::BLACK,
        );
        painter.ink_trace("M31 12 V86 M20 86 H42", Nib::PLAIN);
    });
}

pub fn print(scene: &Scene<Chase>, painter: &mut Painter) {
    let (game, is_picture) = (scene.game, scene.usage() == PaperUse::Decide);
    let area = match is_picture {
        true => grid(game).pictured_in(print_caption(painter, scene.area, &caption(scene))),
        false => scene.area,
    };
    let grid = grid(game).print(painter, area);
    let square = |square: &Square| grid.square(place(square));
    match game.last {
        Last::Wins => print_flag(painter, square(&game.flag)),
        Last::Loses => skull::print(painter, square(&game.flag)),
    }
    let side = square(&Square::HOME).h;
    let trail: Vec<Point> = scene.played().map(|step| square(step.mv).centre()).collect();
    trail.windows(2).for_each(|step| painter.ink_lines(step, Nib::PLAIN));
    trail.iter().for_each(|&mark| painter.disc(mark, side * OLD_MARK, Rgb::BLACK));
    match scene.now() {
        Some(last) => {
            painter.ink_disc(square(last).centre(), side * LAST_MARK, Nib::PLAIN, Rgb::WHITE);
            painter.disc(square(last).centre(), side * OLD_MARK * 1.5, Rgb::BLACK);
        }
        None if is_picture || game.flag == Square::HOME => {}
        None => {
            let rest = print_start(painter, square(&Square::HOME));
            painter.dashed_rect(painter.circle(rest.centre(), rest.h * LAST_MARK), rest.h * LAST_MARK, Nib::FINE);
        }
    }
}
