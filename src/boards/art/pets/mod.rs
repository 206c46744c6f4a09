//! Kittens and puppies, sitting and facing the player.

mod portraits;
mod sprites;

use super::coin::ink_of;
use crate::draw::{Area, LINE, Output, Painter, Point, Ramp, Rgb, Sprite, at};

const WHITE: Rgb = Rgb::hex(0xfffaf2);
const DARK: Rgb = Rgb::hex(0x241826);
const PINK: Rgb = Rgb::hex(0xff7f98);

const KITTEN_COATS: [Ramp; 4] = [
    Ramp::hex([0xb85a1c, 0xd97a28, 0xf59e3c, 0xffc878]),
    Ramp::hex([0x535c78, 0x7a849f, 0xa0aac2, 0xd0d6e6]),
    Ramp::hex([0xb87c44, 0xd9a868, 0xf2cd92, 0xffebc4]),
    Ramp::hex([0x5c4638, 0x8a705c, 0xb0957c, 0xd6bfa6]),
];

const PUPPY_COATS: [Ramp; 5] = [
    Ramp::hex([0x7a4522, 0xb0763c, 0xd39a58, 0xf0c184]),
    Ramp::hex([0x8a5a36, 0xc4b29a, 0xe6d8c2, 0xfaf3e6]),
    Ramp::hex([0xb06e22, 0xd1993e, 0xecbb5e, 0xffdf98]),
    Ramp::hex([0x4c5064, 0x83889c, 0xaab0c0, 0xd4d8e2]),
    Ramp::hex([0x6e3820, 0x9c5a34, 0xbf7a4c, 0xdfa274]),
];

const COLLARS: [Rgb; 3] = [Rgb::hex(0xe03c48), Rgb::hex(0x3f8cf0), Rgb::hex(0x2fb380)];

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

#[derive(Clone, Copy)]
pub struct Pet {
    pub is_kitten: bool,
    /// Chooses its coat and how it holds its head.
    pub seed: u64,
    /// It is about to be adopted.
    pub is_glad: bool,
    pub is_mirrored: bool,
}

impl Pet {
    fn coat(self) -> &'static Ramp {
        let coats: &[Ramp] = if self.is_kitten { &KITTEN_COATS } else { &PUPPY_COATS };
        &coats[self.seed as usize % coats.len()]
    }

    fn collar(self) -> Rgb {
        COLLARS[self.seed as usize % COLLARS.len()]
    }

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
