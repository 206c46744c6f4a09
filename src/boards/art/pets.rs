//! Kittens and puppies, sitting and facing the player.
//!
//! Letters: `f` fur, `l` its light side, `s` its shade, `d` stripes or ears, `w` white, `e` an eye, `g` its glint or
//! iris, `p` pink, `n` a nose, `c` a collar.

use crate::draw::{Area, Paint, Painter, Ramp, Rgb, Sprite};

const KITTEN_SMALL: Sprite = Sprite::new(&[
    "l.....f.", "lp...pf.", "llfdfff.", "lefffef.", "ffwpwfs.", ".sfwfs.f", ".lfwff.f", ".lfwffs.", ".ww.ww..",
]);

const KITTEN_MEDIUM: Sprite = Sprite::new(&[
    ".l.......f...",
    ".ll.....ff...",
    ".lpl...fpf...",
    ".lllfdffff...",
    "llfffdffffs..",
    "lfgefffgefs..",
    "lfeefffeefs..",
    "dffwwpwwffd..",
    ".sffwwwffs..l",
    "..lssssss...f",
    "..lfwwwffs..d",
    ".lffwwwfffs.f",
    ".lfsfwfsffss.",
    ".swwsfswws...",
]);

const KITTEN_LARGE: Sprite = Sprite::new(&[
    ".ll.........ff....",
    ".lll.......fff....",
    ".lppl.....fppf....",
    ".lpplllfffpppf....",
    ".lllldfdfdffff....",
    "lllffdfdfdffffs...",
    "llfffffffffffss...",
    "lffgeefffgeeffs...",
    "dffeeefffeeeffd...",
    "lffeeefffeeeffs...",
    "ddfffwwpwwfffdd...",
    ".sffwwswswwffs..ll",
    "..ssfwwwwwfss...ff",
    "...lssssssss....dd",
    "..llfwwwwwffs...ff",
    "..dffwwwwwffd...dd",
    ".llfffwwwffffs.ffs",
    ".ddfsffwffsfddffs.",
    ".lffsffsffsfffss..",
    "..sswwwswwwsss....",
]);

const PUPPY_SMALL: Sprite = Sprite::new(&[
    "..llff..", "ddlfffdd", "ddeffedd", "ddwwwwdd", "d.wnnw.d", "..fppf..", "..cccc.f", ".lfwwffs", ".ww..ww.",
]);

const PUPPY_MEDIUM: Sprite = Sprite::new(&[
    "....llfff....",
    ".ddllfwfffdd.",
    "dddlffwfffddd",
    "dddgefwfgeddd",
    "dddeefwfeeddd",
    "dddfwwwwwfddd",
    "dd.wwnnnww.dd",
    ".d.wwwnwww.d.",
    "....wwpww....",
    "...cccpccc..l",
    "...lfwwwfs..f",
    "..lffwwwffs.f",
    ".llfsfwfsfss.",
    ".swww.s.wwws.",
]);

const PUPPY_LARGE: Sprite = Sprite::new(&[
    "......lllfff......",
    "..dddllfwwfffddd..",
    ".ddddlffwwfffdddd.",
    "dddddlffwwfffddddd",
    "ddddlgeewwgeefdddd",
    "ddddleeewweeefdddd",
    "ddddleeewweeesdddd",
    "ddddffwwwwwwfsdddd",
    "ddd.fwwnnnnwws.ddd",
    ".dd.wwwnnnnwww.dd.",
    "....wwwwnnwwww....",
    ".....wsswwssw.....",
    "......wwppww....l.",
    ".....cccppccc...lf",
    "....llfwppwffs..ff",
    "....lffwwwwffs..fs",
    "...llffwwwwfffs.fs",
    "..llfsffwwffsfsss.",
    "..lffsffssffsffs..",
    "..swwwww..wwwwws..",
]);

pub const KITTENS: [Sprite; 5] =
    [KITTEN_SMALL, KITTEN_MEDIUM, KITTEN_LARGE, KITTEN_MEDIUM.times(2), KITTEN_LARGE.times(2)];
pub const PUPPIES: [Sprite; 5] = [PUPPY_SMALL, PUPPY_MEDIUM, PUPPY_LARGE, PUPPY_MEDIUM.times(2), PUPPY_LARGE.times(2)];

const KITTEN_COATS: [Ramp; 3] = [
    Ramp::hex([0xb85a1c, 0xcf7526, 0xf59e3c, 0xffc470]),
    Ramp::hex([0x616a85, 0x7f89a3, 0xa9b2c8, 0xd3d9e6]),
    Ramp::hex([0xc98a4a, 0xdcab6c, 0xf7d49a, 0xffebc4]),
];

const PUPPY_COATS: [Ramp; 3] = [
    Ramp::hex([0x7a4522, 0xa8703a, 0xd39a58, 0xf0c184]),
    Ramp::hex([0x8a5a36, 0xc4b5a0, 0xe8dcc8, 0xfaf3e6]),
    Ramp::hex([0xa86a24, 0xc9933c, 0xecbb5e, 0xffdb8e]),
];

fn palette(coat: &Ramp, collar: Rgb) -> impl Fn(u8) -> Option<Rgb> {
    move |letter| match letter {
        b'f' => Some(coat.base),
        b'l' => Some(coat.shine),
        b's' => Some(coat.shade),
        b'd' => Some(coat.deep),
        b'w' | b'g' => Some(Rgb::hex(0xfffaf2)),
        b'e' | b'n' => Some(Rgb::hex(0x1d1624)),
        b'p' => Some(Rgb::hex(0xff7f98)),
        b'c' => Some(collar),
        _ => None,
    }
}

pub fn kitten(painter: &mut Painter, area: Area, seed: u64, mirrored: bool) {
    let coat = &KITTEN_COATS[(seed % 3) as usize];
    Sprite::fitting(&KITTENS, area.w, area.h).stand(painter, area, mirrored, palette(coat, coat.base));
}

pub fn puppy(painter: &mut Painter, area: Area, seed: u64, mirrored: bool) {
    let collar = Rgb::hex([0xe03c48, 0x3f8cf0][(seed % 2) as usize]);
    let coat = &PUPPY_COATS[((seed + seed / 3) % 3) as usize];
    Sprite::fitting(&PUPPIES, area.w, area.h).stand(painter, area, mirrored, palette(coat, collar));
}

/// Just a head with ears, where there is no room for more.
pub fn face(painter: &mut Painter, area: Area, is_kitten: bool) {
    let coat = if is_kitten { &KITTEN_COATS[0] } else { &PUPPY_COATS[0] };
    painter.ellipse(area, coat.base);
    for side in [0.1, 0.9] {
        let ear = Area::around(area.point(side, if is_kitten { 0.15 } else { 0.45 }), 1.0, area.h * 0.4);
        painter.fill(ear, if is_kitten { coat.shine } else { coat.deep });
        painter.speck(area.point(0.25 + side * 0.5, 0.45), Rgb::BLACK.alpha(f32::from(area.w >= 4.0)));
    }
}

pub fn paw_print(painter: &mut Painter, area: Area, paint: Paint) {
    painter.ellipse(Area::around(area.point(0.5, 0.72), area.w * 0.45, area.h * 0.3), paint);
    for (across, down) in [(0.2, 0.48), (0.5, 0.36), (0.8, 0.48)] {
        painter.disc(area.point(across, down), area.w * 0.11, paint);
    }
}
