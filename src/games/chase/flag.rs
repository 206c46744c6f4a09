//! The flag that the chase ends at.

use crate::boards::art::chessmen::IVORY;
use crate::boards::art::lattice;
use crate::boards::art::material::GOLD;
use crate::boards::art::silhouette::{self, Silhouette};
use crate::draw::{Area, Brush, Ink, Painter, Ramp, Rgb, at};

const CLOTH: Ramp = Ramp::hex([0x7a1020, 0xc21f30, 0xf03a3a, 0xff9a86]);
const SAND: Ramp = Ramp::hex([0xa07c34, 0xe0bc68, 0xf7dc94, 0xfff3c8]);
const POLE: Ramp = Ramp::hex([0x2c1c0e, 0x2c1c0e, 0x3d2814, 0x57391d]);
const TURF: Ramp = Ramp::hex([0x1c5226, 0x35853c, 0x4fa548, 0x8fd060]);

/// `c` is the cloth, `p` the pole, `g` its gilded knob, and `t` turf.
const SILHOUETTES: [Silhouette; 5] = [
    &["cccc", "c..."],
    &[".cccc.", ".c...."],
    &[".pcccc..", ".pcccccc", ".p......", ".p......"],
    &["...pcccc....", "...pccccccc.", "...pcccc....", "...p........", "...p........", "..pppp......"],
    &[
        "................",
        "...pcccccc......",
        "...pcccccccccc..",
        "...pcccccc......",
        "...p............",
        "...p............",
        "..pppp..........",
        "................",
    ],
];

const PORTRAITS: [Silhouette; 2] = [
    SILHOUETTES[4],
    &[
        "....gg..........................",
        "....gg..........................",
        "....ppcccccc....................",
        "....ppcccccccccccc..............",
        "....ppcccccccccccccccccccc......",
        "....ppccccccccccccccccccccccccc.",
        "....ppcccccccccccccccccccccccccc",
        "....ppcccccccccccccccccccccccc..",
        "....ppccccccccccccccccccc.......",
        "....ppcccccccccccc..............",
        "....ppcccccc....................",
        "....ppcc........................",
        "....pp..........................",
        "....pp..........................",
        "....pp..........................",
        "....pp..........................",
        "....pp..........................",
        "....pp..........................",
        "..tttttttttttt..................",
        "tttttttttttttttttttt............",
        "ttttttttttttttttttttttttttt.....",
        "tttttttttttttttttttttttttttttttt",
    ],
];

/// The sandy square that it stands on.
pub fn ground(painter: &mut Painter, square: Area) {
    if painter.has_pixels() {
        painter.fill(
            square,
            Brush::radial(square.inset(-square.w * 0.2, -square.h * 0.2), [(0.3, SAND.base), (1.0, SAND.shade)]),
        );
    } else if !painter.is_sketch() {
        painter.fill(square, SAND.base);
    }
}

/// Within its square.
pub fn plant(painter: &mut Painter, square: Area) {
    if painter.is_sketch() {
        lattice::label(painter, square, [" |>", "|>"], Ink::bold(painter.theme.warn));
    } else if !painter.has_pixels() {
        silhouette::stamp(painter, &SILHOUETTES, square, |letter| if letter == b'p' { POLE } else { CLOTH });
    } else {
        painter.placed(square, at(80.0, 100.0), |painter| fly(painter, &POLE, 6.0));
    }
}

/// On a mound, for the card.
pub fn portrait(painter: &mut Painter, area: Area) {
    const SKETCH: [&str; 7] =
        ["  o__     ", "  |  '--. ", "  |__.--' ", "  |       ", "  |       ", " _|_      ", "/   \\_\\|/_"];
    if painter.is_sketch() {
        if area.lines() >= SKETCH.len() {
            painter.sketch(area.centre(), &SKETCH, painter.theme.text);
        }
        return;
    }
    if !painter.has_pixels() {
        let material = |letter| match letter {
            b'c' => CLOTH,
            b'g' => GOLD,
            b'p' => IVORY,
            _ => TURF,
        };
        return silhouette::stamp(painter, &PORTRAITS, area, material);
    }
    painter.placed(area, at(80.0, 100.0), |painter| {
        let light = [(0.0, TURF.shine), (1.0, TURF.deep)];
        painter.figure(
            "M0 96 q10 -16 30 -15 q32 0 50 15 q-40 7 -80 0z",
            Brush::linear(at(20.0, 80.0), at(40.0, 104.0), light),
        );
        painter.figure("M48 90 l-3 -10 l5 6 l2 -11 l2 11 l5 -6 l-3 11z M6 93 l-3 -8 l5 4 l2 -8 l1 9z", TURF.base);
        fly(painter, &IVORY, 4.0);
    });
}

/// In a box of 80 by 100.
fn fly(painter: &mut Painter, pole: &Ramp, thickness: f32) {
    const PENNANT: &str = "M20 14 C34 6 42 22 54 22 C64 22 70 24 78 31 C68 34 64 44 52 44 C40 44 34 46 20 54z";
    let staff = Area::around(at(19.0, 50.0), thickness, 80.0);
    painter.glow(Area::around(at(28.0, 90.0), 36.0, 9.0), Rgb::BLACK.alpha(0.35));
    let folds = [(0.0, 0.45), (0.2, 0.85), (0.45, 0.35), (0.7, 0.75), (1.0, 0.45)];
    painter.trace(PENNANT, thickness * 0.3, CLOTH.deep);
    painter.figure(
        PENNANT,
        Brush::linear(at(20.0, 30.0), at(78.0, 42.0), folds.map(|(place, light)| (place, CLOTH.lit(light)))),
    );
    let round = [(0.2, pole.shine), (1.0, pole.lit(0.15))];
    painter.round_rect(staff, 2.0, Brush::linear(staff.corner(), staff.point(1.0, 0.0), round));
    let light = Area::around(at(17.5, 6.5), 13.0, 13.0);
    painter.disc(at(19.0, 8.0), 4.6, Brush::radial(light, [(0.0, GOLD.shine), (0.5, GOLD.base), (1.0, GOLD.deep)]));
}
