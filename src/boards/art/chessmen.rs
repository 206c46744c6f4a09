//! Chess pieces. Letters: `o` the outline, then `d`, `s`, `b`, `l` from deep shade to light; `y` gold and `r` a ruby.

use crate::draw::{Area, Painter, Ramp, Rgb, Sprite, at};

pub const IVORY: Ramp = Ramp::hex([0x8a7f86, 0xc4bab4, 0xf1eadb, 0xffffff]);

const ROOK_SMALL: Sprite =
    Sprite::new(&["ooooooo", "olobobo", "ollbbso", ".odddo.", ".olbso.", ".olbso.", "ollbbso", "olbbsdo", ".ooooo."]);

const ROOK_MEDIUM: Sprite = Sprite::new(&[
    "oooo.oo.oooo",
    "olloobloobso",
    "olloobloobso",
    "olllbbbbbsso",
    ".osssdddddo.",
    "..ollbbbso..",
    "..ollbbbso..",
    "..ollbbbso..",
    "..ollbbbso..",
    ".olllbbbsso.",
    ".osssdddddo.",
    "ollllbbbbsso",
    "ollbbbbsssdo",
    ".oooooooooo.",
]);

const ROOK_LARGE: Sprite = Sprite::new(&[
    ".oooo.oooo.oooo.",
    ".ollo.olbo.osso.",
    ".ollooolbooosso.",
    ".olllllbbbbbsso.",
    ".olllbbbbbbssso.",
    "..ossssddddddo..",
    "...ollbbbbsso...",
    "...ollbbbbsso...",
    "...ollbddbsso...",
    "...ollbddbsso...",
    "...ollbbbbsso...",
    "...ollbbbbsso...",
    "..olllbbbbssso..",
    "..olllbbbbssso..",
    ".ossssddddddddo.",
    ".ollllbbbbbssso.",
    "olllllbbbbbbssso",
    "ollllbbbbbbsssdo",
    "osssssssdddddddo",
    ".oooooooooooooo.",
]);

pub const ROOKS: [Sprite; 4] = [ROOK_SMALL, ROOK_MEDIUM, ROOK_LARGE, ROOK_MEDIUM.times(2)];

const QUEEN_SMALL: Sprite =
    Sprite::new(&["y..y..y", "yoyyyoy", "oyyryyo", ".odddo.", ".olbso.", ".olbso.", "ollbbso", ".ooooo."]);

const QUEEN_MEDIUM: Sprite = Sprite::new(&[
    "y...y...y",
    "yo.oyo.oy",
    "yyoyyyoyy",
    "oyyyryyyo",
    ".oyyyyyo.",
    ".osddddo.",
    "..olbso..",
    "..olbso..",
    "..olbso..",
    ".ollbbso.",
    ".osddddo.",
    "olllbbsso",
    ".ooooooo.",
]);

const QUEEN_LARGE: Sprite = Sprite::new(&[
    "......ooo......",
    "ooo...oyo...ooo",
    "oyo..oyyyo..oyo",
    "oyyo.oyyyo.oyyo",
    "oyyyoyyyyyoyyyo",
    ".oyyyyyryyyyyo.",
    ".oyryyrrryyryo.",
    "..oyyyyyyyyyo..",
    "..ossddddddso..",
    "...ollbbbsso...",
    "....ollbbso....",
    "....ollbbso....",
    "....ollbbso....",
    "...olllbbsso...",
    "...ollbbbsso...",
    "..osssddddddo..",
    ".ollllbbbbbsso.",
    "ollllbbbbbsssdo",
    "ossssssdddddddo",
    ".ooooooooooooo.",
]);

pub const QUEENS: [Sprite; 4] = [QUEEN_SMALL, QUEEN_MEDIUM, QUEEN_LARGE, QUEEN_MEDIUM.times(2)];

/// Stands a piece on a square, as large as the square's width allows. It may overhang the square behind.
pub fn stand(painter: &mut Painter, sizes: &[Sprite], square: Area, ramp: &Ramp) {
    let sprite = Sprite::fitting(sizes, square.w, square.h * 2.0);
    let foot = square.shifted(at(0.0, -(square.h * 0.14).floor()));
    // In a small picture there may be no room above the top row, and the piece then keeps its head.
    let foot = foot.shifted(at(0.0, (painter.clip_area().y + sprite.height() - foot.bottom()).max(0.0)));
    painter.shadow(Area::around(foot.point(0.6, 1.0) - at(0.0, 1.0), sprite.width() + 3.0, sprite.width() * 0.45));
    painter.erase_text(Area::around(
        foot.point(0.5, 1.0) - at(0.0, sprite.height() / 2.0),
        sprite.width() - 2.0,
        sprite.height() - 2.0,
    ));
    sprite.stand(painter, foot, false, |letter| match letter {
        b'o' => Some(Rgb::hex(0x241a26)),
        b'y' => Some(ramp.base.mix(Rgb::hex(0xffc21f), 0.9)),
        b'r' => Some(Rgb::hex(0xe02a44)),
        b'd' => Some(ramp.deep),
        b's' => Some(ramp.shade),
        b'b' => Some(ramp.base),
        b'l' => Some(ramp.shine),
        _ => None,
    });
}

/// How far the piece for squares of this size rises above its square.
pub fn overhang(sizes: &[Sprite], w: f32, h: f32) -> f32 {
    Sprite::fitting(sizes, w, h * 2.0).height() + (h * 0.14).floor() - h
}
