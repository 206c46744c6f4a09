//! What several boards are made of.

use crate::draw::{Ramp, Rgb};

pub const BONE: Ramp = Ramp::hex([0x7d735f, 0xc2b69a, 0xf1e8d2, 0xfffdf5]);
pub const BRASS: Ramp = Ramp::hex([0x4d3410, 0x9a7026, 0xd9ab4a, 0xfff0b8]);
pub const GOLD: Ramp = Ramp::hex([0x7a4a06, 0xd18f14, 0xffc933, 0xfff4b8]);
pub const WOOD: Ramp = Ramp::hex([0x35200f, 0x6b4222, 0x9d6a3a, 0xd9ab70]);

pub const ENAMEL: Rgb = Rgb::hex(0x141a2c);
pub const SLATE: Rgb = Rgb::hex(0x1c2b29);

/// For writing on a dark material.
pub const CHALK: Rgb = Rgb::hex(0xf8f1dc);
/// For writing on a light one.
pub const PRINT: Rgb = Rgb::hex(0x221d33);

/// A material that is not shaded.
pub fn unshaded(colour: Rgb) -> Ramp {
    Ramp { deep: colour, shade: colour, base: colour, shine: colour }
}
