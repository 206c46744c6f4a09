//! The polygon on paper, with its corners numbered as on the screen.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::rules::Diagonals;
use crate::boards::paper::Pencilled;
use crate::boards::{PaperUse, Scene};
use crate::draw::{Align, Area, Lettering, Nib, Painter, Point, Rgb, at};

/// The most sides that leave room for three games side by side, and for two.
const MOST_IN_THREE: u64 = 8;
const MOST_IN_TWO: u64 = 14;
const LARGEST: f32 = 160.0;
const NUMBERS: [Lettering; 2] = [Lettering::regular(6.5), Lettering::regular(11.0)];

fn pencilled(scene: &Scene<Diagonals>) -> Pencilled {
    let width = match scene.game.sides {
        ..=MOST_IN_THREE => Pencilled::width_of(3.0),
        sides if sides <= MOST_IN_TWO => Pencilled::width_of(2.0),
        _ => LARGEST,
    };
    Pencilled { size: at(width, width), is_alone: scene.is_alone() }
}

pub fn room(scene: &Scene<Diagonals>) -> Point {
    let usual = PaperUse::Decide.usual_room();
    match scene.usage() {
        PaperUse::Decide if scene.game.sides <= MOST_IN_TWO => usual,
        PaperUse::Decide => at(usual.x, usual.x),
        PaperUse::Play => pencilled(scene).room(),
    }
}

fn print_polygon(scene: &Scene<Diagonals>, painter: &mut Painter, area: Area) {
    let (sides, half) = (scene.game.sides, area.w.min(area.h) / 2.0);
    let lettering = Lettering { em: (half * 0.13).clamp(NUMBERS[0].em, NUMBERS[1].em).min(half / 3.0), ..NUMBERS[0] };
    let radius = half - lettering.em * 1.7;
    let corner = |number: u64, radius: f32| area.centre() + Point::polar(radius, scene.game.bearing(number));
    let corners: Vec<Point> = (1..=sides).map(|number| corner(number, radius)).collect();
    // A short diagonal of many sides lies so close to them that heavy lines would run together.
    painter.ink_polygon(&corners, if sides <= MOST_IN_TWO { Nib::BOLD } else { Nib::FINE }, Rgb::WHITE);
    for stroke in scene.now() {
        painter.ink_lines(&[corner(stroke.from, radius), corner(stroke.to, radius)], Nib::PLAIN);
    }
    for (&peg, number) in corners.iter().zip(1..) {
        painter.ink_disc(peg, (radius * 0.4 / sides as f32).clamp(0.4, 1.2), Nib::PLAIN, Rgb::WHITE);
        painter.inscribe(corner(number, half - lettering.em * 0.65), Align::Centre, &number.to_string(), lettering);
    }
}

pub fn print(scene: &Scene<Diagonals>, painter: &mut Painter) {
    match scene.usage() {
        PaperUse::Decide => print_polygon(scene, painter, scene.area),
        PaperUse::Play => {
            pencilled(scene).print(painter, scene.area, &|painter, area| print_polygon(scene, painter, area))
        }
    }
}

impl Diagonals {
    /// The angle of a corner from the middle, clockwise from the right. The polygon is flat at the bottom.
    pub(super) fn bearing(&self, corner: u64) -> f32 {
        let sides = self.sides as f32;
        TAU * ((corner - 1) as f32 + (1.0 - sides % 2.0) / 2.0) / sides - FRAC_PI_2
    }
}
