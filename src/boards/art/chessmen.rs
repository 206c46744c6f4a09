//! Chess pieces, turned on a lathe.

use super::chess_silhouettes::{QUEENS, ROOKS};
use super::court_silhouettes::{BISHOPS, KINGS, KNIGHTS, TOKENS};
use super::silhouette::{self, Silhouette};
use crate::draw::{Area, Brush, Ink, Nib, Painter, Ramp, Rgb, at};

pub const IVORY: Ramp = Ramp::hex([0x7c6650, 0xc9b596, 0xf6ecd6, 0xffffff]);
const RUBY: Rgb = Rgb::hex(0xe02a44);

/// Of the box that a piece is drawn in, which is 100 high.
const WIDTH: f32 = 72.0;

/// A round part: its outline, its greatest radius, and whether it is gilded.
struct Part(&'static str, f32, bool);

/// Drawn about the axis x = 0, from y = 0 to 100.
pub struct Chessman {
    pub name: &'static str,
    pub letter: char,
    /// The far side of its top, seen from within.
    hollow: Part,
    /// From the bottom up.
    parts: &'static [Part],
    /// Fine lines that are cut into it.
    engraving: &'static str,
    /// The centre and the radius of each.
    pearls: &'static [(f32, f32, f32)],
    rubies: &'static str,

    silhouettes: &'static [Silhouette],
    pub sketch: &'static [&'static str],
}

const FOOT: Part = Part("M-31 87 q0 -6 7 -8 h48 q7 2 7 8 v3 q-31 10 -62 0z", 31.0, false);
const BEAD: Part = Part("M-25 79 q-2 -6 6 -9 h38 q8 3 6 9 q-25 7 -50 0z", 25.0, false);

pub const ROOK: Chessman = Chessman {
    name: "rook",
    letter: 'R',
    hollow: Part("M-24 9 q24 -7 48 0 v14 h-48z", 24.0, false),
    parts: &[
        FOOT,
        BEAD,
        Part("M-14.5 38 h29 q0 20 5 32 q-19.5 6 -39 0 q5 -12 5 -32z", 18.0, false),
        Part("M-19 34 h38 q4 4 -2 7 q-17 4 -34 0 q-6 -3 -2 -7z", 20.0, false),
        Part(
            "M-25 9 l10 2 v8 l8 .7 v-8 h14 v8 l8 -.7 v-8 l10 -2 v17 q-1 6 -6 8 q-19 5 -38 0 q-5 -2 -6 -8z",
            25.0,
            false,
        ),
    ],
    engraving: "M-25 25 q25 7 50 0 M-31 86 q31 9 62 0 M-15 50 q15 3.5 30 0 M-16.5 60 q16.5 4 33 0 \
                M0 43.5 v8 M-8 51.5 v10 M8 51.5 v10 M0 62 v11",
    pearls: &[],
    rubies: "",
    silhouettes: ROOKS,
    sketch: &[" _  _  _ ", "| || || |", "|_______|", " \\_____/ ", "  |   |  ", "  |   |  ", " /_____\\ ", "(_______)"],
};

pub const QUEEN: Chessman = Chessman {
    name: "queen",
    letter: 'Q',
    hollow: Part("M-18 26 q18 -22 36 0 l-4 12 h-28z", 18.0, true),
    parts: &[
        FOOT,
        BEAD,
        STEM,
        COLLAR,
        Part("M-15 40 L-29 16 L-16 27 L-15 10 L-6 25 L0 8 L6 25 L15 10 L16 27 L29 16 L15 40z", 26.0, true),
        Part("M-16 37 q16 4 32 0 q2 3 -1 6 q-15 4 -30 0 q-3 -3 -1 -6z", 17.0, true),
    ],
    engraving: "M-31 86 q31 9 62 0 M-14 65 q14 4 28 0",
    pearls: &[(-29.0, 15.0, 3.6), (29.0, 15.0, 3.6), (-15.0, 9.5, 3.6), (15.0, 9.5, 3.6), (0.0, 7.0, 4.2)],
    rubies: "M0 26 l4 5 l-4 5 l-4 -5z M-11 29.5 l2.3 3 l-2 3 l-2.3 -3z M11 29.5 l2 3 l-2.3 3 l-2 -3z",
    silhouettes: QUEENS,
    sketch: &[
        "o   o   o",
        "|\\ / \\ /|",
        "\\ V   V /",
        " \\_____/ ",
        "  (___)  ",
        "   | |   ",
        " _/___\\_ ",
        "(_______)",
    ],
};

const STEM: Part = Part("M-9 47 h18 q0 15 10 23 q-19 6 -38 0 q10 -8 10 -23z", 15.0, false);
const COLLAR: Part = Part("M-15 43 h30 q8 4 0 7 q-15 3.5 -30 0 q-8 -3 0 -7z", 19.0, false);

pub const KING: Chessman = Chessman {
    name: "king",
    letter: 'K',
    hollow: Part("M-19 27 q19 -12 38 0 v4 h-38z", 19.0, true),
    parts: &[
        FOOT,
        BEAD,
        STEM,
        COLLAR,
        Part("M-3.5 1 h7 v6 h7 v6.5 h-7 v10 h-7 v-10 h-7 v-6.5 h7z", 10.0, true),
        Part("M-13 42 q-13 -10 -11 -17 q3 -8 14 -5 q7 2 10 6 q3 -4 10 -6 q11 -3 14 5 q2 7 -11 17z", 24.0, false),
        Part("M-16 37 q16 4 32 0 q2 3 -1 6 q-15 4 -30 0 q-3 -3 -1 -6z", 17.0, true),
    ],
    engraving: "M-31 86 q31 9 62 0 M-14 65 q14 4 28 0 M0 26 v12",
    pearls: &[],
    rubies: "M0 7.5 l2.5 2.8 l-2.5 2.8 l-2.5 -2.8z",
    silhouettes: KINGS,
    sketch: &[
        "   _+_   ",
        " /  |  \\ ",
        " \\_____/ ",
        "  (___)  ",
        "   | |   ",
        "   | |   ",
        " _/___\\_ ",
        "(_______)",
    ],
};

pub const BISHOP: Chessman = Chessman {
    name: "bishop",
    letter: 'B',
    hollow: Part("M2 14 l11 8 l-10 12 l-6 -4z", 13.0, false),
    parts: &[
        FOOT,
        BEAD,
        STEM,
        COLLAR,
        Part("M0 9 q4 3 7 6.5 L-2 29 l3.5 2.5 L10.5 19.5 q12 15 1 24 q-11.5 3 -23 0 q-15 -14 11.5 -34.5z", 17.0, false),
    ],
    engraving: "M-31 86 q31 9 62 0 M-14 65 q14 4 28 0",
    pearls: &[(0.0, 6.5, 4.4)],
    rubies: "",
    silhouettes: BISHOPS,
    sketch: &[
        "    o    ",
        "   / \\   ",
        "  ( / )  ",
        "   \\_/   ",
        "  (___)  ",
        "   | |   ",
        " _/___\\_ ",
        "(_______)",
    ],
};

pub const KNIGHT: Chessman = Chessman {
    name: "knight",
    letter: 'N',
    hollow: Part("M2 11 q30 6 28 42 q0 10 -6 18 h-12z", 30.0, true),
    parts: &[
        FOOT,
        BEAD,
        Part(
            "M-20 71 q-2 -12 9 -21 q7 -6 8 -13 q-6 4 -13 5 q-4 6 -9 6 q-8 -2 -8 -9 q8 -9 13 -19 q3 -5 9 -7 l-1 -10 l8 7 \
             l5 -8 l3 10 q20 9 19 37 q0 12 -3 22 q-20 6 -40 0z",
            30.0,
            false,
        ),
    ],
    engraving: "M-31 86 q31 9 62 0 M-3 37 q6 -4 6 -12 M-29 45 l7 -5 M-28 37 l1.5 -1 M13 18 l6 -3 M19 27 l6 -2 \
                M-15 24 q3 -4 6 -2 q-2 4 -6 2z M-13.5 23.5 l3 -1 M22 37 l7 -1 M23 47 l7 0 M23 57 l6 1",
    pearls: &[],
    rubies: "",
    silhouettes: KNIGHTS,
    sketch: &[
        "   /\\_   ",
        "  /o  \\  ",
        " /  _  \\ ",
        "(__/ )  |",
        "    /   |",
        "   /    |",
        " _/_____|",
        "(_______)",
    ],
};

/// The token of a board game, for moves that are no chessman's.
pub const TOKEN: Chessman = Chessman {
    name: "token",
    letter: 'O',
    hollow: Part("M-12 38 h24 v8 h-24z", 12.0, true),
    parts: &[
        FOOT,
        Part("M-8 42 h16 q4 22 18 38 q-26 8 -52 0 q14 -16 18 -38z", 22.0, false),
        Part("M-13 38 h26 q7 4 0 7 q-13 3 -26 0 q-7 -3 0 -7z", 17.0, true),
    ],
    engraving: "M-31 86 q31 9 62 0",
    pearls: &[(0.0, 23.0, 18.0)],
    rubies: "",
    silhouettes: TOKENS,
    sketch: &["   .-.   ", "  (   )  ", "   )=(   ", "   / \\   ", "  /   \\  ", " /_____\\ ", "(_______)"],
};

/// The light on a cylinder of this radius.
fn rounded(radius: f32, ramp: &Ramp) -> Brush {
    let lights = [(0.0, 0.5), (0.14, 0.72), (0.27, 1.0), (0.42, 0.68), (0.7, 0.36), (0.88, 0.17), (1.0, 0.33)];
    Brush::linear(at(-radius, 0.0), at(radius, 0.0), lights.map(|(place, light)| (place, ramp.lit(light))))
}

impl Chessman {
    /// As large as fits, and wholly inside the area. `metal` is for the gilded parts.
    pub fn stand(&self, painter: &mut Painter, area: Area, body: &Ramp, metal: &Ramp) {
        let material = |is_gilded: bool| if is_gilded { metal } else { body };
        if silhouette::is_lost(painter, area) || !(painter.has_pixels() || silhouette::fits(self.silhouettes, area)) {
            return painter.label(area.centre(), &self.letter.to_string(), Ink::bold(body.base));
        }
        if !painter.has_pixels() {
            let grooved = Ramp { shade: body.lit(0.12), base: body.shade, shine: body.base, ..*body };
            let material = |letter| if letter == b'd' { grooved } else { *material(letter == b'g') };
            return silhouette::stamp(painter, self.silhouettes, area, material);
        }
        // A small piece needs a bolder edge, to stand out from the wood.
        let edge = (28.0 / area.h).clamp(1.2, 7.0);
        on_its_axis(painter, area, &|painter| {
            self.paint_backing(painter, edge, body.deep.darker(0.75));
            let Part(outline, radius, is_gilded) = self.hollow;
            let within = [(0.0, material(is_gilded).deep.darker(0.3)), (1.0, material(is_gilded).shade)];
            painter.figure(outline, Brush::linear(at(-radius, 0.0), at(radius, 0.0), within));
            for &Part(outline, radius, is_gilded) in self.parts {
                painter.trace(outline, edge * 0.5, material(is_gilded).deep.alpha(0.8));
                painter.figure(outline, rounded(radius, material(is_gilded)));
            }
            self.paint_ornaments(painter, body);
        });
    }

    /// Its shadow, and the dark edge round its silhouette.
    fn paint_backing(&self, painter: &mut Painter, edge: f32, dark: Rgb) {
        painter.glow(Area::around(at(3.0, 90.0), 72.0, 20.0), Rgb::BLACK.alpha(0.55));
        for part in self.parts.iter().chain([&self.hollow]) {
            painter.trace(part.0, edge, dark);
        }
        for &(x, y, radius) in self.pearls {
            painter.disc(at(x, y), radius + edge / 2.0, dark);
        }
    }

    fn paint_ornaments(&self, painter: &mut Painter, body: &Ramp) {
        for &(x, y, radius) in self.pearls {
            let light = Area::around(at(x, y) - at(radius, radius) * 0.35, 2.8 * radius, 2.8 * radius);
            painter.disc(at(x, y), radius, Brush::radial(light, [(0.2, body.shine), (1.0, body.shade)]));
        }
        painter.trace(self.engraving, 0.8, body.deep.alpha(0.45));
        painter.figure(self.rubies, RUBY);
    }
}

/// On paper.
impl Chessman {
    /// On a square: in outline, or in solid black where that would be too fine to see.
    pub fn print(&self, painter: &mut Painter, square: Area) {
        const LEAST_OUTLINED: f32 = 8.0;
        let area = square.inset(0.0, square.h * 0.05);
        if square.h >= LEAST_OUTLINED {
            return self.print_in_outline(painter, area, Nib::PLAIN);
        }
        on_its_axis(painter, area, &|painter| {
            self.parts.iter().for_each(|part| painter.figure(part.0, Rgb::BLACK));
            self.pearls.iter().for_each(|&(x, y, radius)| painter.disc(at(x, y), radius * 1.2, Rgb::BLACK));
        });
    }

    pub fn print_in_outline(&self, painter: &mut Painter, area: Area, nib: Nib) {
        on_its_axis(painter, area, &|painter| {
            for &Part(outline, _, is_gilded) in [&self.hollow].into_iter().chain(self.parts) {
                painter.ink_figure(outline, nib, if is_gilded { Rgb::PALE } else { Rgb::WHITE });
            }
            self.pearls.iter().for_each(|&(x, y, radius)| painter.ink_disc(at(x, y), radius, nib, Rgb::WHITE));
            painter.ink_trace(self.engraving, Nib::FINE);
            painter.figure(self.rubies, Rgb::BLACK);
        });
    }
}

fn on_its_axis(painter: &mut Painter, area: Area, draw: &dyn Fn(&mut Painter)) {
    painter.placed(area, at(WIDTH, 100.0), |painter| {
        painter.on_axes(at(WIDTH / 2.0, 0.0), at(1.0, 0.0), at(0.0, 1.0), draw);
    });
}
