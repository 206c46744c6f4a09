//! The pets in cells.
//!
//! Letters: `f` fur, `l` its light side, `s` its shade, `d` stripes or ears, `w` white, `e` an eye, `g` its glint, `p`
//! pink, `n` a nose, `c` a collar. The dots of the fine, head and tiny sprites are quadrants, placed so that each cell
//! has two colours when the pet stands on a line.

use super::pet::{DARK, PINK, Pet, WHITE};
use crate::draw::{Area, Output, Painter, Point, Sprite, at};

#[rustfmt::skip]
const KITTEN_FINE: Sprite = Sprite::quadrants(&[
    ".ff..........ff.",
    ".fppff....ffppf.",
    ".fppffffffffppf.",
    ".ffffffffffffff.",
    "ffffeeffffeeffff",
    "ffffffwppwffffff",
    "..ffffwwwwffff..",
    "....ffwwwwff...d",
    "....ffwwwwff..dd",
    "...ffffffffff.ff",
    "...fwwfssfwwfff.",
]);

#[rustfmt::skip]
const PUPPY_FINE: Sprite = Sprite::quadrants(&[
    "....ffffffff....",
    ".dddffffffffddd.",
    "ddddffffffffdddd",
    "dddffffffffffddd",
    "dddfeeffffeefddd",
    "ddffffwnnwffffdd",
    "..ffwwwwwwwwff..",
    "....ffwppwff...f",
    "....ffwwwwff..ff",
    "...ffffffffff.f.",
    "...fwwfssfwwfff.",
]);

#[rustfmt::skip]
const KITTEN_HEAD: Sprite = Sprite::quadrants(&[
    "fff......fff",
    "fpffffffffpf",
    "fffeffffefff",
    "ffffwppwffff",
    "..ffwwwwff..",
]);

#[rustfmt::skip]
const PUPPY_HEAD: Sprite = Sprite::quadrants(&[
    "..ffffffff..",
    "ddfffwwfffdd",
    "ddfefwwfefdd",
    "ddwwwnnwwwdd",
    "d..wwwwww..d",
]);

const KITTEN_TINY: Sprite = Sprite::quadrants(&["ff....ff", "ffeffeff", ".ffffff."]);
const PUPPY_TINY: Sprite = Sprite::quadrants(&[".ffffff.", "ddeffedd", "d.fnnf.d"]);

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

/// A kitten, and a puppy of the same size.
type Pair = (Sprite, Sprite);

/// From large to small.
fn pairs(output: Output) -> [Pair; 7] {
    [
        (KITTEN_LARGE.times(2), PUPPY_LARGE.times(2)),
        (KITTEN_MEDIUM.times(2), PUPPY_MEDIUM.times(2)),
        (KITTEN_LARGE, PUPPY_LARGE),
        (KITTEN_MEDIUM, PUPPY_MEDIUM),
        if output.dot().x >= 1.0 { (KITTEN_SMALL, PUPPY_SMALL) } else { (KITTEN_FINE, PUPPY_FINE) },
        (KITTEN_HEAD, PUPPY_HEAD),
        (KITTEN_TINY, PUPPY_TINY),
    ]
}

pub fn sizes(output: Output) -> [Point; 7] {
    pairs(output).map(|pair| pair.0.size())
}

pub fn paint(painter: &mut Painter, area: Area, pet: Pet) {
    let (coat, fits) = (pet.coat(), |pair: &Pair| pair.0.size().x <= area.w + 0.1 && pair.0.size().y <= area.h + 0.1);
    let Some((kitten, puppy)) = pairs(painter.output).into_iter().find(fits) else {
        return painter.fill(area, coat.base);
    };
    let palette = |letter| match letter {
        b'f' => Some(coat.base),
        b'l' => Some(coat.shine),
        b's' => Some(coat.shade),
        b'd' => Some(coat.deep),
        b'w' | b'g' => Some(WHITE),
        b'e' | b'n' => Some(DARK),
        b'p' => Some(PINK),
        b'c' => Some(pet.collar()),
        _ => None,
    };
    let sprite = if pet.is_kitten { kitten } else { puppy }.mirrored_if(pet.is_mirrored);
    let corner = area.point(0.5, 1.0) - at(sprite.size().x / 2.0, sprite.size().y);
    sprite.paint(painter, corner.round(), palette);
}
