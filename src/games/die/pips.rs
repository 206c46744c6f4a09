//! The spots on a die's faces.

use crate::boards::art::material::PRINT;
use crate::draw::{Area, Brush, Ink, LINE, Painter, Point, Rgb, at};

/// The middles of a face's pips, from -1 to 1.
pub fn pips(face: u64) -> impl Iterator<Item = Point> {
    let pairs = [(2, at(-1.0, 1.0)), (4, at(1.0, 1.0)), (6, at(1.0, 0.0))];
    let pairs = pairs.into_iter().filter(move |&(least, _)| face >= least).flat_map(|(_, pip)| [pip, pip * -1.0]);
    pairs.chain((face % 2 == 1).then_some(at(0.0, 0.0)))
}

pub fn colour(face: u64) -> Rgb {
    if face == 1 { Rgb::hex(0xd42a3c) } else { PRINT }
}

/// Hollows in a face that runs from -1 to 1. Their sides that are away from the light are the ones that it falls on.
pub fn drill(painter: &mut Painter, face: u64, to_light: Point) {
    let (radius, paint) = (if face == 1 { 0.3 } else { 0.175 }, colour(face));
    for middle in pips(face).map(|pip| pip * 0.48) {
        let (hollow, slope) = (Area::around(middle, 2.0 * radius, 2.0 * radius), to_light * radius);
        painter.ellipse(hollow.inset(-0.012, -0.012).shifted(to_light * -0.02), Rgb::WHITE.alpha(0.7));
        let shades = [(0.0, paint.darker(0.5)), (0.6, paint), (1.0, paint.lighter(0.3))];
        painter.ellipse(hollow, Brush::linear(middle + slope, middle - slope, shades));
    }
}

/// A pip in cells, with its corners off if it is large enough to spare them.
pub fn blot(painter: &mut Painter, area: Area, colour: Rgb) {
    let corner = if area.h >= 4.0 { painter.output.dot() } else { at(0.0, 0.0) };
    painter.fill(area.inset(corner.x, 0.0), colour);
    painter.fill(area.inset(0.0, corner.y), colour);
}

/// On a face that is seen square on. One too small for pips has a digit.
pub fn paint(painter: &mut Painter, area: Area, face: u64, ink: Rgb) {
    let side = area.w.min(area.h);
    if painter.has_pixels() {
        let right = at(side / 2.0 * painter.stretch(), 0.0);
        return painter
            .on_axes(area.centre(), right, at(0.0, side / 2.0), |painter| drill(painter, face, at(-0.6, -0.8)));
    }
    if side < if painter.is_sketch() { 3.0 * LINE } else { 7.0 } {
        return painter.label(area.centre(), &face.to_string(), Ink::bold(ink));
    }
    if painter.is_sketch() {
        let pitch = at((area.w * 0.28).round(), ((area.lines() - 1) / 2) as f32 * LINE);
        return pips(face)
            .for_each(|pip| painter.label(area.centre() + at(pip.x * pitch.x, pip.y * pitch.y), "o", Ink::bold(ink)));
    }
    // There is always a unit between two pips, or a 6 would be two bars.
    let size = ((side - 4.0) / 3.0).floor().min((side / 5.0).round());
    let pitch = size + ((side - 3.0 * size) / 5.0).floor().max(1.0);
    let middle = Area::around(area.centre(), size, size);
    let middle = Area { y: middle.y.round(), ..middle };
    let grown = if face == 1 { (size / 2.0).floor() } else { 0.0 };
    pips(face).for_each(|pip| blot(painter, middle.inset(-grown, -grown).shifted(pip * pitch), colour(face)));
}
