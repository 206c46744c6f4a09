//! Kittens and puppies, sitting and facing the player.

mod pet;
mod portraits;
mod sprites;

pub use pet::Pet;

use super::coin::ink_of;
use crate::draw::{Area, LINE, Output, Painter, Point, Rgb, Sprite, at};

/// A kitten and a puppy in characters, from large to small. An `o` is an eye.
const SKETCHES: [[&[&str]; 2]; 5] = [
    [
        &[r" /\___/\", r"(  o o  )", r"=\  Y  /=", r" /  ^  \ )", r"( | | | )/", r" (_m_m_)'"],
        &[r"  .---.", r"/| o o |\", r"\| (_) |/", r"  \_U_/  ,", r" /|   |\/", r"(_m|_|m_)"],
    ],
    [&[r" /\_/\", r"(=o.o=)", r" )   (,", r"(_m_m_)"], &[r" .---.", r"(|o o|)", r" \(_)/,", r"(_mUm_)"]],
    [&[r"/\_/\", r"(o.o)"], &[r",---.", r"UowoU"]],
    [&["=o.o="], &["UowoU"]],
    [&["k"], &["p"]],
];

impl Pet {
    pub fn paint(self, painter: &mut Painter, area: Area) {
        if painter.is_sketch() {
            self.sketch(painter, area);
        } else if painter.has_pixels() {
            portraits::paint(painter, area, self);
        } else {
            sprites::paint(painter, area, self);
        }
    }

    fn sketch(self, painter: &mut Painter, area: Area) {
        let fits = |pair: &&[&[&str]; 2]| size_of(pair).x <= area.w + 0.1 && size_of(pair).y <= area.h + 0.1;
        let Some(pair) = SKETCHES.iter().find(fits) else { return };
        let eye = if self.is_glad { "^" } else { "o" };
        let rows: Vec<String> = pair[usize::from(!self.is_kitten)].iter().map(|row| row.replace('o', eye)).collect();
        let ink = ink_of(painter, self.coat());
        painter.sketch(area.centre(), &rows.iter().map(String::as_str).collect::<Vec<_>>(), ink);
    }
}

fn size_of([rows, _]: &[&[&str]; 2]) -> Point {
    at(rows.iter().map(|row| row.len()).max().unwrap_or(0) as f32, rows.len() as f32 * LINE)
}

/// The sizes at which they are drawn in cells, from large to small.
pub fn sizes(output: Output) -> Vec<Point> {
    if output.is_sketch() { SKETCHES.iter().map(size_of).collect() } else { sprites::sizes(output).into() }
}

pub fn paw_print(painter: &mut Painter, area: Area, colour: Rgb) {
    const PAW: &str = "M50 50C62 50 66 60 72 66C80 76 72 86 62 84Q50 81 38 84C28 86 20 76 28 66C34 60 38 50 50 50Z\
        M12 42a8 11-25 1 0 16-4a8 11-25 1 0-16 4M30 25a8.5 12-8 1 0 17 0a8.5 12-8 1 0-17 0\
        M53 25a8.5 12 8 1 0 17 0a8.5 12 8 1 0-17 0M72 38a8 11 25 1 0 16 4a8 11 25 1 0-16-4";
    const DOTTED: Sprite =
        Sprite::quadrants(&["...##..##...", "##.##..##.##", "##........##", "...######...", "..########.."]);
    if painter.has_pixels() {
        painter
            .placed(area.inset(area.w * 0.16, area.h * 0.16), at(100.0, 100.0), |painter| painter.figure(PAW, colour));
    } else if area.w >= 6.0 {
        let paw = DOTTED.times(((area.w / 9.0) as usize).max(1));
        paw.stand(painter, area.centred(paw.size().x, paw.size().y).point(0.5, 1.0), colour);
    } else {
        painter.fill(area.centred(area.w.min(2.0), 1.0), colour);
    }
}
