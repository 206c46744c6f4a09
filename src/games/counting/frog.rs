//! The frog that hops along the number track.

use crate::draw::{Area, Painter, Rgb, Sprite, at};

const SMALL: Sprite = Sprite::new(&[
    ".ww...ww.",
    ".weglgew.",
    ".ggggggg.",
    "gdpdddpdg",
    ".sgyyygs.",
    "gsgyyygsg",
    "gsgsysgsg",
    "ll.l.l.ll",
]);

const MEDIUM: Sprite = Sprite::new(&[
    "..lll...ggg..",
    ".lwwwl.gwwwg.",
    ".lweeglgeewg.",
    ".lweegggeewg.",
    "llgggggggggss",
    "lpdgggggggdps",
    ".ggdddddddgs.",
    "..sgyyyyygs..",
    "lgsgyyyyygsgs",
    "lgsgsyyysgsgs",
    ".gsgssyssgsg.",
    "lllll...lllll",
]);

const FROGS: [Sprite; 4] = [SMALL, MEDIUM, SMALL.times(2), MEDIUM.times(2)];

/// Sits on the bottom edge of the area.
pub fn frog(painter: &mut Painter, area: Area) {
    let sprite = Sprite::fitting(&FROGS, area.w, area.h);
    for side in [at(-1.0, 0.0), at(1.0, 0.0), at(0.0, -1.0), at(0.0, 1.0)] {
        sprite.stand(painter, area.shifted(side), false, |letter| (letter != b'.').then_some(Rgb::hex(0x0c2418)));
    }
    sprite.stand(painter, area, false, |letter| {
        Some(Rgb::hex(match letter {
            b'l' => 0xb6f25c,
            b'g' => 0x74d13a,
            b's' => 0x3f9a2e,
            b'd' => 0x1f5a24,
            b'y' => 0xf6f2b0,
            b'p' => 0xff9aa8,
            b'w' => 0xffffff,
            b'e' => 0x14121e,
            _ => return None,
        }))
    });
}
