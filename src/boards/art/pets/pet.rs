//! One pet, and its colours.

use crate::draw::{Ramp, Rgb};

pub const WHITE: Rgb = Rgb::hex(0xfffaf2);
pub const DARK: Rgb = Rgb::hex(0x241826);
pub const PINK: Rgb = Rgb::hex(0xff7f98);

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
    pub(super) fn coat(self) -> &'static Ramp {
        let coats: &[Ramp] = if self.is_kitten { &KITTEN_COATS } else { &PUPPY_COATS };
        &coats[self.seed as usize % coats.len()]
    }

    pub(super) fn collar(self) -> Rgb {
        COLLARS[self.seed as usize % COLLARS.len()]
    }
}
