//! The number on a slate, or a table to play in.

use super::rules::Divisors;
use crate::boards::paper::{Logbook, print_chalked};
use crate::boards::{PaperUse, Scene};
use crate::draw::{Painter, Point};
use crate::english::grouped;

pub fn room(scene: &Scene<Divisors>) -> Point {
    scene.usage().usual_room()
}

pub fn print(scene: &Scene<Divisors>, painter: &mut Painter) {
    if scene.usage() == PaperUse::Decide {
        return print_chalked(painter, scene.area, &[("the number on the board", *scene.now())]);
    }
    let start = grouped(*scene.now());
    let (letters, fields) = (start.len(), vec![("Subtract".into(), "–".into()), ("Number".into(), start)]);
    Logbook { fields, letters }.print(painter, scene.area);
}
